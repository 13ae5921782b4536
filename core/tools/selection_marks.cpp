#include "core/tools/selection_marks.h"

#include "core/render/plan_sketch.h"
#include "core/render/rasteriser.h"
#include "core/tools/plan_marks.h"

namespace chicane {
namespace {

/// So many can be marked one by one within a frame.
constexpr qsizetype mostMarkedSingly = 500;

const PlanStrokes& selectionStrokes(const Editor& editor)
{
    return editor.sketch()->selection(editor.network(), editor.selection());
}

/// Shows each point where `view` shows the place that it is moved to.
Projector seeingMoved(Projector view, const std::function<Vec2(Vec2)>& move)
{
    // Far apart, as a move may round its results.
    constexpr double reach = 1000;
    const Vec2 origin = move({});
    const Vec2 east = (move({reach, 0}) - origin) / reach;
    const Vec2 north = (move({0, reach}) - origin) / reach;
    for (Projector::Form* form : {&view.x, &view.y, &view.depth, &view.towardsViewer})
        *form = {{dot(form->plan, east), dot(form->plan, north)}, form->up, (*form)({origin})};

    const Bounds seen = std::exchange(view.area, {});
    for (const Vec2 corner : {seen.min, seen.max, Vec2{seen.min.x, seen.max.y}, Vec2{seen.max.x, seen.min.y}})
        view.area.include(Vec2{dot(corner - origin, east), dot(corner - origin, north)} / dot(east, east));
    return view;
}

} // namespace

void traceSelection(Overlay& overlay, const PlanContext& context, const std::function<Vec2(Vec2)>& move, Ink ink)
{
    const auto draw = [&context, move](QImage& image, QRgb colour) {
        const double ratio = image.devicePixelRatio();
        const PlanCamera camera = context.camera.magnified(ratio);
        const Projector view = seeingMoved(camera.projector(heightsOf(context.editor.network())), move);
        const PlanStrokes::Pen pen{.colour = colour, .width = 2.5 * ratio};
        paintOver(image, *selectionStrokes(context.editor).draw(view, camera.frame(), pen).painter);
    };
    overlay.tracings.push_back({ink, draw});
}

void markSelection(Overlay& overlay, const PlanContext& context)
{
    const Editor& editor = context.editor;
    const RecordSet& selection = editor.selection();
    const auto markThose = [&](const auto& records) {
        for (const RecordId record : records) {
            if (selection.contains(record))
                markRecord(overlay, context, record, Ink::Selected);
        }
    };
    if (selection.size() <= mostMarkedSingly) {
        markThose(selection);
        return;
    }
    const Bounds area = context.areaUnder(context.camera.frame().grown(2 * grabPixels));
    const bool fewNear = selectionStrokes(editor).countIn(area) <= 4 * mostMarkedSingly;
    if (fewNear && editor.sketch()->roads().countIn(area) <= 4 * mostMarkedSingly) {
        markThose(editor.network().nodesIn(area));
        markThose(editor.network().roadsIn(area));
        markThose(editor.network().objectsIn(area));
    } else {
        traceSelection(overlay, context, std::identity(), Ink::Selected);
    }
    markThose(idsIn<ProfilePoint>(selection));
    markThose(idsIn<Span>(selection));
}

} // namespace chicane
