#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Shows the length, bearing and rise of a dragged line. It changes nothing.
class MeasureTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer>) override {}
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool finish() override { return std::exchange(m_ends, {}).has_value(); }
    void draw(Overlay& overlay) const override;

private:
    QString reading() const;

    std::optional<std::array<Vec3, 2>> m_ends;
};

} // namespace chicane
