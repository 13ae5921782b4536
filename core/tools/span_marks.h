#pragma once

#include "core/tools/plan_context.h"

// Spans and markers on the plan.

namespace chicane {

struct SpanHandle {
    SpanId span;
    bool isStart = false;
    Vec2 pixel;
};

/// Every marker in view, and both ends of each selected span.
std::vector<SpanHandle> spanHandles(const PlanContext& context);
std::optional<SpanHandle> spanHandleAt(const PlanContext& context, Vec2 pixel);

/// The span that planted what is at a pixel, or whose water or rail is there.
std::optional<SpanId> spanAt(const PlanContext& context, Vec2 pixel);

/// Outlines the ground that a span takes up.
void markSpan(Overlay& overlay, const PlanContext& context, SpanId id, Ink ink);
void markSpanHandles(Overlay& overlay, const PlanContext& context);

} // namespace chicane
