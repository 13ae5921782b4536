#pragma once

#include "core/edit/drawing.h"
#include "core/tools/plan_tool.h"

namespace chicane {

/// Draws roads by clicks, showing the next one and its crossings as the pointer moves. Each click after the first is
/// one undo step.
///
/// A road drawn from a stage's loose end lengthens that stage, and one drawn apart from all others begins a new stage.
class DrawTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void doubleClick(const Pointer&) override { finish(); }
    bool finish() override;
    void draw(Overlay& overlay) const override;

private:
    std::optional<Spot> anchor() const;
    /// Adds the road to a stage if it should be, and returns the stage to show.
    StageId addToStage(DrawnRoad& drawn) const;
    /// The error has no message if there is nothing to say.
    Result<DrawnRoad> showRoadTo(const Pointer& pointer);

    std::vector<Spot> m_clicked; ///< Undo takes nodes away, and drawing then goes on from the last that is left.
    std::optional<Spot> m_target;
    QList<NodeId> m_touched;
    std::optional<Draft> m_draft;
};

} // namespace chicane
