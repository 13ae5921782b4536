#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <limits>

namespace chicane {

/// An upright box; empty until it includes something.
struct Bounds {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max = -min;

    bool operator==(const Bounds&) const = default;

    static Bounds around(Vec2 centre, double reach) { return Bounds{centre, centre}.grown(reach); }
    static Bounds between(Vec2 a, Vec2 b) { return Bounds{a, a}.include(b); }

    bool empty() const { return min.x > max.x; }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }
    Bounds grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }

    double distanceTo(Vec2 p) const
    {
        return norm({std::max({min.x - p.x, 0.0, p.x - max.x}), std::max({min.y - p.y, 0.0, p.y - max.y})});
    }

    bool overlaps(const Bounds& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    Bounds& include(Vec2 point) { return include(Bounds{point, point}); }

    Bounds& include(const Bounds& other)
    {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
        return *this;
    }
};

} // namespace chicane
