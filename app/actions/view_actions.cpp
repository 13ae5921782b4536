#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void addViewOption(Workspace& workspace, ActionSpec spec, bool& on)
{
    spec.run = [&] {
        on = !on;
        emit workspace.viewOptionsChanged();
    };
    spec.checked = [&] { return on; };
    workspace.actions()->add(std::move(spec));
}

} // namespace

void addViewActions(Workspace& workspace)
{
    constexpr double zoomStep = 1.5;
    ActionRegistry& actions = *workspace.actions();
    PlanTools& plan = workspace.plan();
    actions.add({"view.fit", Text::tr("Fit everything"), "fit_screen", {"F"}, [&] {
                     plan.fitAll();
                     emit workspace.fitRequested();
                 }});
    actions.add({"view.zoomIn", Text::tr("Zoom in"), "zoom_in", {"+", "="}, [&] { plan.zoom(zoomStep); }});
    actions.add({"view.zoomOut", Text::tr("Zoom out"), "zoom_out", {"-"}, [&] { plan.zoom(1 / zoomStep); }});
    actions.add({.id = "view.grid",
                 .text = Text::tr("Show the grid"),
                 .icon = "grid_on",
                 .keys = {"Ctrl+G"},
                 .run = [&] { plan.setShowsGrid(!plan.showsGrid()); },
                 .checked = [&] { return plan.showsGrid(); }});
    addViewOption(workspace, {"view.wireframe", Text::tr("Wireframe"), "polyline", {"Z"}, {}}, workspace.wireframe);
    addViewOption(workspace, {"view.largePreview", Text::tr("Large preview"), "open_in_full", {"P"}, {}},
                  workspace.largePreview);
    actions.add({"help.keys", Text::tr("Keys and mouse"), "keyboard", {"F1"}, [&] { emit workspace.keysRequested(); }});
}

} // namespace chicane
