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
    spec.duringGestures = true;
    workspace.actions()->add(std::move(spec));
}

void addCameraActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    PlanTools& plan = workspace.plan();
    const PlanCamera& camera = plan.context().camera;
    const auto addMove = [&](ActionSpec spec, const std::function<void(PlanCamera&)>& move) {
        spec.run = [&plan, move] { plan.moveCamera(move); };
        spec.duringGestures = true;
        actions.add(std::move(spec));
    };
    const auto zoom = [](double factor) {
        return [factor](PlanCamera& own) { own.zoomAt(own.frame().centre(), factor); };
    };
    const auto turn = [](double angle) { return [angle](PlanCamera& own) { own.rotation += angle; }; };
    const auto deepen = [](double step) {
        return [step](PlanCamera& own) {
            own.perspective = PlanCamera::perspectives.clamp(roundTo(own.perspective + step, 0.1));
        };
    };
    const auto isometric = [&] { return camera.isometric(); };

    actions.add({"view.fit", Text::tr("Fit everything"), "fit_screen", {"F"}, [&] {
                     plan.fitAll();
                     emit workspace.fitRequested();
                 }});
    addMove({"view.zoomIn", Text::tr("Zoom in"), "zoom_in", {"+", "="}, {}}, zoom(1.5));
    addMove({"view.zoomOut", Text::tr("Zoom out"), "zoom_out", {"-"}, {}}, zoom(1 / 1.5));
    actions.add({"view.isometric",
                 Text::tr("Isometric view"),
                 "view_in_ar",
                 {"I"},
                 [&] { plan.setIsometric(!camera.isometric()); },
                 {},
                 isometric});
    addMove({"view.turnLeft", Text::tr("Turn the view left"), "rotate_left", {"Q"}, {}, isometric}, turn(-15));
    addMove({"view.turnRight", Text::tr("Turn the view right"), "rotate_right", {"E"}, {}, isometric}, turn(15));
    addMove({"view.lessPerspective", Text::tr("Less perspective"), "crop_square", {"["}, {}, isometric}, deepen(-0.1));
    addMove({"view.morePerspective", Text::tr("More perspective"), "vrpano", {"]"}, {}, isometric}, deepen(0.1));
}

void addFrameActions(Workspace& workspace)
{
    using Device = PreviewFrame::Device;
    const auto addDevice = [&](Device device, const QString& id, const QString& text, const QString& icon) {
        const auto choose = [&workspace, device] {
            workspace.frame.device = device;
            emit workspace.viewOptionsChanged();
        };
        workspace.actions()->add({.id = "frame." + id,
                                  .text = text,
                                  .icon = icon,
                                  .keys = {},
                                  .run = choose,
                                  .checked = [&workspace, device] { return workspace.frame.device == device; },
                                  .duringGestures = true});
    };
    addDevice(Device::Pane, "pane", Text::tr("Fill the pane"), "fullscreen");
    addDevice(Device::Wide, "wide", Text::tr("16:9"), "crop_16_9");
    addDevice(Device::Standard, "standard", Text::tr("4:3"), "crop_5_4");
    addDevice(Device::PhonePortrait, "portrait", Text::tr("Phone, portrait"), "stay_current_portrait");
    addDevice(Device::PhoneLandscape, "landscape", Text::tr("Phone, landscape"), "stay_current_landscape");
    addViewOption(workspace, {"retro.toggle", Text::tr("Retro resolution"), "blur_on", {}, {}}, workspace.frame.retro);
}

void addKindActions(Workspace& workspace, PlanKind kind, const QString& id, const QString& show, const QString& lock)
{
    PlanContext& context = workspace.plan().context();
    const auto toggle = [&workspace, &context, kind](std::set<PlanKind>& kinds) {
        if (kinds.erase(kind) == 0)
            kinds.insert(kind);
        // What cannot be picked must not be moved or deleted along with something else.
        context.editor.select(context.pickable(context.editor.selection()));
        emit workspace.viewOptionsChanged();
    };
    workspace.actions()->add({"show." + id,
                              show,
                              "visibility",
                              {},
                              [&context, toggle] { toggle(context.hidden); },
                              {},
                              [&context, kind] { return context.shows(kind); }});
    workspace.actions()->add({"lock." + id,
                              lock,
                              "lock",
                              {},
                              [&context, toggle] { toggle(context.locked); },
                              {},
                              [&context, kind] { return context.locked.contains(kind); }});
}

} // namespace

void addViewActions(Workspace& workspace)
{
    addCameraActions(workspace);
    addViewOption(workspace, {"view.grid", Text::tr("Show the grid"), "grid_on", {"Ctrl+G"}, {}},
                  workspace.plan().context().showsGrid);
    addViewOption(workspace, {"view.wireframe", Text::tr("Wireframe"), "polyline", {"Z"}, {}}, workspace.wireframe);
    addViewOption(workspace, {"view.trueProjection", Text::tr("True projection"), "3d_rotation", {"T"}, {}},
                  workspace.trueProjection);
    addViewOption(workspace, {"view.largePreview", Text::tr("Large preview"), "open_in_full", {"P"}, {}},
                  workspace.largePreview);
    addViewOption(workspace, {"view.frameTimes", Text::tr("Frame times"), "speed", {}, {}}, workspace.frameTimes);

    addFrameActions(workspace);

    addKindActions(workspace, PlanKind::Nodes, "nodes", Text::tr("Show nodes"), Text::tr("Lock nodes"));
    addKindActions(workspace, PlanKind::Roads, "roads", Text::tr("Show roads"), Text::tr("Lock roads"));
    addKindActions(workspace, PlanKind::Objects, "objects", Text::tr("Show objects"), Text::tr("Lock objects"));
    addKindActions(workspace, PlanKind::Buildings, "buildings", Text::tr("Show buildings"), Text::tr("Lock buildings"));
    addKindActions(workspace, PlanKind::Spans, "spans", Text::tr("Show span handles"), Text::tr("Lock span handles"));
    addKindActions(workspace, PlanKind::Reference, "reference", Text::tr("Show the reference image"),
                   Text::tr("Lock the reference image"));
}

} // namespace chicane
