#pragma once

#include "core/model/catalogue.h"
#include "core/render/plan_camera.h"
#include "core/tools/gesture.h"

namespace chicane {

/// What all tools on the plan work with.
struct PlanContext {
    Editor& editor;
    PlanCamera camera = {};
    bool snapToGrid = false;
    bool snapToAngle = false;
    RoadType roadType = bundledRoadTypes().front();
    ObjectType objectType = bundledObjectTypes().front();

    /// Where a point goes once snapped. Angles are those of the line from `anchor`; Shift turns that snap on or off.
    Vec2 snapped(Vec2 point, const Pointer& pointer, std::optional<Vec2> anchor = {}) const;
};

/// Turns the pointer's doings on the plan into edits.
class PlanTool {
public:
    explicit PlanTool(PlanContext& context) : m_context(context) {}
    Q_DISABLE_COPY_MOVE(PlanTool)
    virtual ~PlanTool() = default;

    /// What the tool does now, for the status line.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    /// The pointer moved with no button down; none if it left the view.
    virtual void hover(std::optional<Pointer> pointer) = 0;
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer&) {}

    /// Ends whatever the tool has begun over several clicks. Returns whether there was any.
    virtual bool finish() { return false; }

    virtual void draw(Overlay&) const {}

protected:
    PlanContext& context() const { return m_context; }
    Editor& editor() const { return m_context.editor; }
    const PlanCamera& camera() const { return m_context.camera; }

private:
    PlanContext& m_context;
};

} // namespace chicane
