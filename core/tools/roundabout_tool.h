#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Lays a roundabout: a click gives one of the last size, and a drag from its middle sets the size.
class RoundaboutTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

private:
    class Sizing;

    std::optional<Vec3> m_centre;
    double m_radius = 20;
};

} // namespace chicane
