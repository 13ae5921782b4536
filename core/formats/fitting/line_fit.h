#pragma once

#include "core/base/progress.h"
#include "core/formats/fitting/polyline.h"

#include <array>

namespace chicane {

struct LineToFit {
    const Polyline& line;
    std::vector<double> tolerances; ///< For each of its points.
    std::vector<double> pins = {};  ///< Rising distances along it at which there must be a node.
    /// Between two points far apart, the road may leave their chord by this share of its length.
    double chordSlack = 0;
    std::array<double, 2> leads = {}; ///< How much of each end a crossing will take, and so must be straight.
};

struct FittedCorner {
    Vec2 position; ///< To the centimetre.
    double radius = 0;
    double along = 0; ///< Where on the source line the middle of its arc lies.
};

/// Finds few corners whose straights and arcs pass every point of a line within its tolerance.
///
/// An open line keeps its ends, which are the first and last corners. The corners of a closed one begin with the last
/// before its first point, whose `along` is then negative. The line must have some length. Fails only when cancelled.
Result<std::vector<FittedCorner>> fitLine(const LineToFit& source, const Progress& progress = {});

} // namespace chicane
