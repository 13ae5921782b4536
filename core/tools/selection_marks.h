#pragma once

#include "core/tools/plan_context.h"

namespace chicane {

/// Marks each record, or traces them all in one go where too many are in view for that.
void markSelection(Overlay& overlay, const PlanContext& context);

/// Traces the selection as if it were moved by `shift`.
void traceSelection(Overlay& overlay, const PlanContext& context, Vec2 shift, Ink ink);

} // namespace chicane
