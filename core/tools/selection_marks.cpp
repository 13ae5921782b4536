#include "core/tools/selection_marks.h"

#include "core/base/parallel.h"
#include "core/render/plan_sketch.h"
#include "core/tools/plan_marks.h"

namespace chicane {
namespace {

/// So many can be marked one by one within a frame.
constexpr qsizetype mostMarkedSingly = 500;

const PlanStrokes& selectionStrokes(const Editor& editor)
{
    return editor.sketch()->selection(editor.network(), editor.sharedSelection());
}

void paintOver(QImage& image, const BandPainter& painter)
{
    constexpr int rows = 16;
    auto* pixels = reinterpret_cast<Pixel*>(image.bits());
    parallelFor((image.height() + rows - 1) / rows, [&](int band) {
        const int first = band * rows;
        painter.paint({first, std::min(image.height(), first + rows), image.width(),
                       pixels + std::ptrdiff_t(first) * image.width()});
    });
}

} // namespace

void traceSelection(Overlay& overlay, const PlanContext& context, Vec2 shift, Ink ink)
{
    const auto draw = [&context, shift](QImage& image, QRgb colour) {
        const double ratio = image.devicePixelRatio();
        const PlanCamera camera = context.camera.magnified(ratio);
        const Projector view = camera.projector(heightsOf(context.editor.network()));
        const PlanStrokes::Pen pen{.colour = colour, .width = 2.5 * ratio, .shift = shift};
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
    if (std::ssize(selection) <= mostMarkedSingly) {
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
        traceSelection(overlay, context, {}, Ink::Selected);
    }
    markThose(idsIn<ProfilePoint>(selection));
    markThose(idsIn<Span>(selection));
}

} // namespace chicane
