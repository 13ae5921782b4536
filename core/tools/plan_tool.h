#pragma once

#include "core/tools/plan_context.h"

namespace chicane {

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

/// What the toolbar and the menus show of a tool, and how to make it.
struct ToolKind {
    QString id;
    QString title;
    QString icon; ///< A name in the Material icon font.
    QString key;
    std::unique_ptr<PlanTool> (*make)(PlanContext&);
};

template <class Tool>
std::unique_ptr<PlanTool> makeTool(PlanContext& context)
{
    return std::make_unique<Tool>(context);
}

/// In the toolbar's order.
std::vector<ToolKind> toolKinds();

} // namespace chicane
