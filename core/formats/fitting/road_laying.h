#pragma once

#include "core/formats/fitting/line_fit.h"
#include "core/formats/fitting/line_profile.h"
#include "core/network/surveyor.h"

// Putting a fitted line into a document.

namespace chicane {

/// How near to its source points a road of this width passes, unless the user says otherwise.
inline double defaultTolerance(double width)
{
    return std::clamp(width / 4, 0.05, 2.0);
}

struct LaidLine {
    Route route;                ///< In the direction of the source line.
    std::vector<double> alongs; ///< Where on the source line each leg starts, and the last one ends.

    double middleOf(qsizetype leg) const { return (alongs[size_t(leg)] + alongs[size_t(leg) + 1]) / 2; }
};

/// Adds a road between two nodes, for the part of the source line around `along`. Returns it as driven from the first.
using RoadMaker = std::function<Leg(NodeId from, NodeId to, double along)>;

/// `ends` are nodes to use for an open line's first and last corners, in place of new ones.
LaidLine layCorners(Document& document, const Polyline& line, const std::vector<FittedCorner>& corners,
                    const RoadMaker& addRoad, std::array<NodeId, 2> ends = {});

/// Gives the line's nodes their heights or widths, and adds as few points between them as keep close to the profile.
void layProfile(Document& document, Surveyor& plan, const LaidLine& laid, Quantity quantity,
                const LineProfile& profile);

/// The furthest that a point of the line lies from the part of the road that was fitted to it.
double deviationOf(Surveyor& plan, const LaidLine& laid, const Polyline& line);

} // namespace chicane
