#pragma once

#include "core/tools/plan_context.h"

namespace chicane {

/// Marks each record, or traces them all in one go where too many are in view for that.
void markSelection(Overlay& overlay, const PlanContext& context);

/// Traces the selection as if it were moved, turned and scaled as `move` does with each point.
void traceSelection(Overlay& overlay, const PlanContext& context, const std::function<Vec2(Vec2)>& move, Ink ink);

} // namespace chicane
