#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/tools/draw_tool.h"
#include "core/tools/measure_tool.h"
#include "core/tools/place_tool.h"
#include "core/tools/roundabout_tool.h"
#include "core/tools/route_tool.h"
#include "core/tools/span_tool.h"
#include "core/tools/transform_tool.h"

namespace chicane {
namespace {

template <class Tool>
void addTool(Workspace& workspace, const QString& id, const QString& text, const QString& icon, const QString& key)
{
    PlanTools& plan = workspace.plan();
    plan.add<Tool>(id);
    workspace.actions()->add({.id = "tool." + id,
                              .text = text,
                              .icon = icon,
                              .keys = {key},
                              .run = [&plan, id] { plan.use(id); },
                              .checked = [&plan, id] { return plan.toolId() == id; }});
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
    addTool<SelectTool>(workspace, "select", Text::tr("Select and move"), "near_me", "V");
    addTool<TransformTool>(workspace, "transform", Text::tr("Rotate and scale"), "transform", "Shift+V");
    addTool<DrawTool>(workspace, "draw", Text::tr("Draw road"), "edit_road", "R");
    addTool<RoundaboutTool>(workspace, "roundabout", Text::tr("Roundabout"), "roundabout_left", "C");
    addTool<PlaceTool>(workspace, "place", Text::tr("Place objects"), "park", "O");
    addTool<SpanTool>(workspace, "span", Text::tr("Lay rules and spans"), "forest", "N");
    addTool<RouteTool>(workspace, "route", Text::tr("Route a stage"), "route", "U");
    addTool<ForkTool>(workspace, "fork", Text::tr("Fork the stage"), "alt_route", "Y");
    addTool<MeasureTool>(workspace, "measure", Text::tr("Measure"), "straighten", "M");

    PlanContext& context = workspace.plan().context();
    addSnap(workspace, "grid", Text::tr("Snap to the grid"), "grid_4x4", "G", context.snapToGrid);
    addSnap(workspace, "angle", Text::tr("Snap to 15°"), "square_foot", "Shift+G", context.snapToAngle);
}

} // namespace chicane
