#pragma once

#include "core/sage/atlas.h"

#include <vector>

namespace chicane::sage {

struct PointFlags {
    bool angled = false;
    bool tight = false;
    bool cap = false;

    bool operator==(const PointFlags&) const = default;
};

struct Edge {
    size_t type = 0;
    std::array<Vec2, 2> points;
    std::array<PointFlags, 2> flags;
};

/// Roads as a map lists them. The order of both lists affects the result. Edges meet only where points are equal.
struct Plan {
    std::vector<TypeSize> types;
    std::vector<Edge> edges;
};

} // namespace chicane::sage
