#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Draws roads by clicks, showing the next one as the pointer moves. Each click after the first is one undo step.
///
/// A road drawn from a stage's loose end lengthens that stage, and one drawn on open ground begins a new stage.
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
    /// A node that exists, or the place for a new one.
    struct Spot {
        Vec2 position;
        NodeId node;
    };

    struct Drawn {
        Document document;
        StageId stage;
        NodeId end;
    };

    std::optional<Spot> anchor() const;
    Spot spotAt(const Pointer& pointer) const;
    Result<Drawn> drawRoad(const Document& base, const Spot& from, const Spot& to) const;
    Result<Drawn> showRoadTo(const Pointer& pointer);

    std::vector<Spot> m_clicked; ///< Undo takes nodes away, and drawing then goes on from the last that is left.
    std::optional<Spot> m_target;
    std::optional<Draft> m_draft;
    StageId m_stage; ///< The one shown when the draft began.
};

} // namespace chicane
