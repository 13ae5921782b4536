#pragma once

#include "core/tools/picking.h"

namespace chicane {

/// Moves the selection by `grabbed`, which is what snaps. A road's free end joins a node or road that it is dropped on.
std::unique_ptr<Gesture> dragSelection(PlanContext& context, const RecordId& grabbed, const Pointer& pointer);

/// Selects what a box holds; a click on nothing clears the selection.
std::unique_ptr<Gesture> dragSelectionBox(PlanContext& context, const Pointer& pointer);

std::unique_ptr<Gesture> dragReference(PlanContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> dragView(PlanContext& context, const Pointer& pointer);

} // namespace chicane
