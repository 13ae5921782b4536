#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/spline.h"
#include "core/model/records.h"

#include <array>
#include <vector>

namespace chicane {

/// A road's path on the plan, from the middle of one corner to the middle of the next.
struct CentreLine {
    std::array<Curve, 3>
        curves; ///< Half a corner, a straight, half a corner. At a crossing, from the node to the mouth.

    bool operator==(const CentreLine&) const = default;

    double length() const { return curves[0].length + curves[1].length + curves[2].length; }
    Pose poseAt(double distance) const;
    double headingAt(double distance) const;
    double curvatureAt(double distance) const;

    /// Anchors a distance to the end whose bend it is nearer to.
    Place placeAt(RoadId road, double distance) const;
    double distanceOf(const Place& place) const;
};

/// A cross-section of a road.
struct Rib {
    double distance = 0;
    Vec2 centre;
    Vec2 right; ///< Of length 1, except on a mitre.
    double height = 0;
    double halfWidth = 0;
    double skew = 0; ///< How far along the road each metre of offset lies.
    Range reach{-std::numeric_limits<double>::infinity(),
                std::numeric_limits<double>::infinity()}; ///< The offsets past which the inside of a tight corner would
                                                          ///< fold over.

    bool operator==(const Rib&) const = default;

    Vec2 at(double offset) const { return centre + right * reach.clamp(offset); }
};

/// Where a point on the plan lies in relation to a road.
struct Projection {
    double distance = 0;
    double offset = 0; ///< To the right.
    double gap = 0;    ///< From the centre line; more than the offset only beyond the road's ends.
};

/// What a road's end runs into.
enum class Ending {
    Plain,
    Mouth,  ///< A crossing, which covers that end's piece of centre line. The ribs stop short of it.
    Wedges, ///< A curve that atlas wedges pave. The ribs go on, for the verges.
};

/// All that is derived for one road. Distances run along its centre line in its own direction.
struct RoadShape {
    RoadId id;
    RoadTypeId type;
    bool drawn = true;
    bool bridge = false;
    double vergeWidth = 0; ///< Of the wider verge.
    std::array<Ending, 2> endings{};
    CentreLine line;
    Spline lift;   ///< The height that its nodes and points give.
    Spline height; ///< With any terrain added.
    Spline width;
    std::vector<Rib> ribs; ///< Close enough together to be joined by straight edges.
    Bounds bounds;         ///< With the verges and what is at its nodes.

    bool operator==(const RoadShape&) const = default;

    const Spline& profile(Quantity quantity) const { return quantity == Quantity::Height ? height : width; }
    Projection project(Vec2 point) const;
};

} // namespace chicane
