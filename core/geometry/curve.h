#pragma once

#include "core/base/range.h"
#include "core/geometry/pose.h"

#include <vector>

namespace chicane {

enum class CurveKind {
    Eased, ///< Heading follows 3t² − 2t³, so curvature is 0 at both ends.
    Arc,   ///< Constant curvature; with no turn, a straight.
};

/// A piece of centre line, measured by the distance along it. One of no length is a sharp angle.
struct Curve {
    Pose start;
    double length = 0;
    double turn = 0;
    CurveKind kind = CurveKind::Arc;
    Range part{0, 1}; ///< The range of t that this piece covers of a whole bend.

    bool operator==(const Curve&) const = default;

    double headingAt(double distance) const;
    double curvatureAt(double distance) const;
    Pose poseAt(double distance) const;
    Pose end() const;

    /// Where `share` (0 to 1) of the turn is done.
    double distanceAtShare(double share) const;

    /// The piece between two shares of the turn.
    Curve between(double fromShare, double toShare) const;

    Curve reversed() const;
};

/// The lengths of the legs that touch a curve at its start and its end, up to where they meet.
struct Tangents {
    double in = 0;
    double out = 0;
};

/// The turn must lie strictly between 0 and a half turn, to either side.
Tangents tangentsOf(const Curve& curve);

/// How many nodes a bend spans: one for each 120° begun.
int nodeCountFor(double turn);

/// Where the legs meet that touch `curve` at `count` equal steps of heading.
std::vector<Vec2> cornersAround(const Curve& curve, int count);

} // namespace chicane
