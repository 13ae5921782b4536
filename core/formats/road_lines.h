#pragma once

#include "core/base/progress.h"
#include "core/network/road_shape.h"

// Roads as plain lines, for pictures that need neither their surfaces nor their heights.

namespace chicane {

class Document;

struct RoadLine {
    RoadId road;
    double length = 0;
    std::vector<Vec2> points;
};

/// From its start to its end, never further than a few centimetres from the curve.
std::vector<Vec2> pointsAlong(const CentreLine& line);

/// Of the roads that are drawn.
Result<std::vector<RoadLine>> roadLinesOf(const Document& document, const Progress& progress);

} // namespace chicane
