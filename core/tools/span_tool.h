#pragma once

#include "core/edit/spans.h"
#include "core/tools/plan_tool.h"

namespace chicane {

/// Lays the rule, span or marker that is chosen in the library along a road.
class SpanTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

private:
    std::optional<Vec2> m_start;
};

/// Adds a span of the context's preset and selects it. A click leaves it over `clicked`; a drag has `reshape` make it
/// anew from its last shape for each place of the pointer.
std::unique_ptr<Gesture> laySpan(PlanContext& context, const Extent& clicked,
                                 std::function<Span(Span last, const Pointer& pointer)> reshape);

/// A drag of the end of a selected span, or of any marker, if there is one at the pointer.
std::unique_ptr<Gesture> dragSpanEnd(PlanContext& context, const Pointer& pointer);

} // namespace chicane
