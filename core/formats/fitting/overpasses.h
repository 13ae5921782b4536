#pragma once

#include "core/formats/fitting/line_profile.h"

#include <array>
#include <functional>

// Finding where lines cross without meeting, and the ramps that take one over the other.

namespace chicane {

/// From one road's surface up to that of the road over it.
constexpr double overpassHeight = 6;

struct LinePlace {
    size_t line = 0;
    double along = 0;
};

/// A line between two numbered ends, which it may share with others.
struct LinkedLine {
    Polyline line;
    size_t from = 0;
    size_t to = 0;
    std::array<double, 2> levelEnds = {}; ///< How much of each end lies in a crossing, which cannot slope.
};

/// Each crossing of which `matters` holds for either side. A scribble that crosses itself millions of times is searched
/// only in part.
std::vector<std::pair<LinePlace, LinePlace>> crossingsOf(const std::vector<LinkedLine>& lines,
                                                         const std::function<bool(LinePlace)>& matters);

struct Lift {
    LinePlace place;
    double height = 0;
};

/// For each line, heights that meet the lifts and ramp back to 0, on through its ends; none if all are 0.
/// Lifts that are too close together for a ramp each give way by half.
std::vector<std::optional<LineProfile>> rampsFor(const std::vector<LinkedLine>& lines, const std::vector<Lift>& lifts);

} // namespace chicane
