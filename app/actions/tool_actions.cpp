#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void addTool(Workspace& workspace, const ToolKind& kind)
{
    PlanTools& plan = workspace.plan();
    workspace.actions()->add({.id = "tool." + kind.id,
                              .text = kind.title,
                              .icon = kind.icon,
                              .keys = {kind.key},
                              .run = [&plan, id = kind.id] { plan.use(id); },
                              .checked = [&plan, id = kind.id] { return plan.toolId() == id; }});
}

void addSnap(Workspace& workspace, const QString& id, const QString& text, const QString& icon, const QString& key,
             bool& on)
{
    workspace.actions()->add({.id = "snap." + id,
                              .text = text,
                              .icon = icon,
                              .keys = {key},
                              .run = [&on] { on = !on; },
                              .checked = [&on] { return on; },
                              .duringGestures = true});
}

} // namespace

void addToolActions(Workspace& workspace)
{
    for (const ToolKind& kind : toolKinds())
        addTool(workspace, kind);

    PlanContext& context = workspace.plan().context();
    addSnap(workspace, "grid", Text::tr("Snap to the grid"), "grid_4x4", "G", context.snapToGrid);
    addSnap(workspace, "angle", Text::tr("Snap to 15°"), "square_foot", "Shift+G", context.snapToAngle);
}

} // namespace chicane
