#pragma once

#include "core/network/junction.h"

// The outline of a crossing. It can be seen whole from the node, so a fan of triangles fills it without folding.

namespace chicane {

using Kerb = std::vector<Vec2>;

/// From a mouth's left corner round to the next mouth's right corner. Where the two arms still overlap at a
/// mouth, it is only part of the way, or empty.
Kerb kerbAfter(const Junction& junction, qsizetype mouth);

/// The far sides of the triangles that fill the crossing from its node, each running counter-clockwise.
std::vector<std::array<Vec2, 2>> fanOf(const Junction& junction);

} // namespace chicane
