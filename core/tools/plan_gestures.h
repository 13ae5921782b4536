#pragma once

#include "core/tools/picking.h"

namespace chicane {

/// Moves the selection by `grabbed`, which is what snaps.
std::unique_ptr<Gesture> dragSelection(PlanContext& context, const RecordId& grabbed, const Pointer& pointer);

std::unique_ptr<Gesture> dragSizeHandle(PlanContext& context, const SizeHandle& handle, const Pointer& pointer);

/// Selects what a box holds; a click on nothing clears the selection.
std::unique_ptr<Gesture> dragSelectionBox(PlanContext& context, const Pointer& pointer);

std::unique_ptr<Gesture> dragView(PlanContext& context, const Pointer& pointer);

} // namespace chicane
