#pragma once

#include "core/network/pieces.h"
#include "core/sage/layout.h"

// The project as SAGE itself would build it. Its result depends on the order of the roads, so it is worked out whole.

namespace chicane {

/// Edges and types are numbered in the document's order. Bridges are left out.
sage::Layout layOutAsSage(const Document& document);

/// Every piece, in the order in which SAGE draws them.
std::vector<Sheet> sheetsAsSage(const Document& document);

} // namespace chicane
