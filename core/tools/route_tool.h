#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// Makes a stage from waypoints clicked on the network, by the shortest way between them. Each is one undo step.
class RouteTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void doubleClick(const Pointer&) override { finish(); }
    bool finish() override;
    void draw(Overlay& overlay) const override;

protected:
    /// The route that is being laid.
    struct Target {
        StageId stage;
        std::optional<qsizetype> branch; ///< None for the stage's main route.
    };

    /// Where a route from this node goes. Its stage or branch need not exist yet.
    virtual Result<Target> targetFrom(NodeId first) const;
    bool begun() const { return editor().committed().find(m_first) != nullptr; }

private:
    std::optional<NodeId> waypointAt(Vec2 pixel) const;
    Status showRouteTo(NodeId waypoint);

    NodeId m_first;
    Target m_target;
    StageId m_shownStage;
    std::optional<NodeId> m_hovered;
    std::optional<Draft> m_draft;
};

/// The same for another way through the stage, from a crossing that the stage passes.
class ForkTool : public RouteTool {
public:
    using RouteTool::RouteTool;

    QString hint() const override;

protected:
    Result<Target> targetFrom(NodeId first) const override;
};

} // namespace chicane
