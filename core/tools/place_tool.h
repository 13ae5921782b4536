#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Places the object that is chosen in the library, showing it under the pointer first.
class PlaceTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

private:
    ObjectId showAt(const Pointer& pointer);

    std::optional<Draft> m_draft;
};

} // namespace chicane
