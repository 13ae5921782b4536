#pragma once

#include "core/geometry/vec2.h"

#include <QVarLengthArray>

namespace chicane {

template <class Point>
using Polygon = QVarLengthArray<Point, 8>;

/// The part of a convex polygon where `inside`, which must be linear, is not negative.
template <class Point>
Polygon<Point> clipped(const Polygon<Point>& polygon, const auto& inside)
{
    Polygon<Point> kept;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const Point& from = polygon[i];
        const Point& to = polygon[(i + 1) % polygon.size()];
        const double here = inside(from);
        const double there = inside(to);
        if (here >= 0)
            kept.append(from);
        // Always from the inner end, so that polygons that share the edge get the very same point.
        if (here >= 0 && there < 0)
            kept.append(mix(from, to, here / (here - there)));
        else if (here < 0 && there >= 0)
            kept.append(mix(to, from, there / (there - here)));
    }
    return kept;
}

} // namespace chicane
