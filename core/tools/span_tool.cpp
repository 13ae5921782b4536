#include "core/tools/span_tool.h"

#include "core/base/text.h"
#include "core/tools/picking.h"
#include "core/tools/span_marks.h"

namespace chicane {
namespace {

class SpanGesture : public Gesture {
public:
    using Reshape = std::function<Span(Span, const Pointer&)>;

    /// `add` puts the span into the document, if it is not there yet, and returns it.
    SpanGesture(Editor& editor, const QString& label, const std::function<SpanId(Document&)>& add, Reshape reshape)
        : m_draft(editor, label), m_document(m_draft.base()), m_span(add(m_document)), m_reshape(std::move(reshape))
    {
        m_draft.show(m_document);
        editor.select({m_span});
    }

    void move(const Pointer& pointer) override
    {
        m_document.put(m_reshape(m_document[m_span], pointer));
        m_draft.show(m_document);
    }

    void finish() override { m_draft.commit(); }

private:
    Draft m_draft;
    Document m_document;
    SpanId m_span;
    Reshape m_reshape;
};

/// Spans are laid beside roads as much as on them, so the pointer need not be near.
std::optional<RoadHit> roadNear(const PlanContext& context, Vec2 pixel)
{
    constexpr double reachPixels = 60;
    if (const std::optional<RoadHit> hit = roadAt(context, pixel))
        return hit;
    return context.editor.network().nearestRoad(context.groundAt(pixel).at, reachPixels / context.camera.scale);
}

Extent extentAt(const Network& network, const RoadHit& hit, bool reversed)
{
    const Place place = network.shape(hit.road)->line.placeAt(hit.road, roundTo(hit.at.distance, 0.1));
    return {{{hit.road, reversed}}, place, place};
}

/// A marker goes to the pointer, the stage's way where it can; a span's end is led there.
Span followingPointer(const PlanContext& context, Span span, const Pointer& pointer)
{
    const Editor& editor = context.editor;
    const std::optional<RoadHit> hit = roadNear(context, pointer.at);
    if (!hit)
        return span;
    if (!editor.document().isMarker(span))
        return withEndAt(editor.network(), span, hit->road, roundTo(hit->at.distance, 0.1));
    const std::optional<double> onStage = editor.path().distanceOf(hit->road, hit->at.distance);
    span.extent = extentAt(editor.network(), *hit, onStage && editor.path().stretchAt(*onStage).reversed);
    return span;
}

} // namespace

std::unique_ptr<Gesture> laySpan(PlanContext& context, const Extent& clicked,
                                 std::function<Span(Span, const Pointer&)> reshape)
{
    const auto add = [&](Document& document) {
        Span span = spanFrom(document, context.spanPreset, clicked);
        span.layer = context.currentLayer();
        return document.add(span);
    };
    return std::make_unique<SpanGesture>(context.editor, Text::tr("Add %1").arg(context.spanPreset.title()), add,
                                         std::move(reshape));
}

std::unique_ptr<Gesture> dragSpanEnd(PlanContext& context, const Pointer& pointer)
{
    const std::optional<SpanHandle> handle = spanHandleAt(context, pointer.at);
    if (!handle)
        return nullptr;
    return std::make_unique<SpanGesture>(
        context.editor, Text::tr("Move span"), [&](Document&) { return handle->span; },
        [&context, isStart = handle->isStart](const Span& span, const Pointer& now) {
            return isStart ? turnedRound(followingPointer(context, turnedRound(span), now))
                           : followingPointer(context, span, now);
        });
}

QString SpanTool::hint() const
{
    const QString name = context().spanPreset.title();
    if (context().spanPreset.isMarker())
        return Text::tr("%1: click on a road, or in the lanes under the profile · Escape ends").arg(name);
    return Text::tr("%1: drag along a road or in the lanes under the profile · Double-click it in the library for the "
                    "whole stage")
        .arg(name);
}

void SpanTool::hover(std::optional<Pointer> pointer)
{
    m_start.reset();
    if (const std::optional<RoadHit> hit = pointer ? roadNear(context(), pointer->at) : std::nullopt) {
        const RoadShape& road = *editor().network().shape(hit->road);
        m_start =
            camera().toScreen({road.line.poseAt(hit->at.distance).position, road.height.valueAt(hit->at.distance)});
    }
}

std::unique_ptr<Gesture> SpanTool::press(const Pointer& pointer)
{
    if (std::unique_ptr<Gesture> drag = dragSpanEnd(context(), pointer))
        return drag;
    const std::optional<RoadHit> hit = roadNear(context(), pointer.at);
    if (!hit)
        return nullptr;
    m_start.reset();
    const StagePath& path = editor().path();
    const std::optional<double> onStage = path.distanceOf(hit->road, hit->at.distance);
    const bool reversed = onStage && path.stretchAt(*onStage).reversed;
    const Extent start = extentAt(editor().network(), *hit, reversed);
    Extent clicked = start;
    const double length = context().spanPreset.length;
    if (onStage) {
        clicked = extentOnStage(path, {roundTo(*onStage, 0.1), roundTo(*onStage, 0.1) + length});
        editor().reveal(*onStage);
    } else {
        const CentreLine& line = editor().network().shape(hit->road)->line;
        clicked.end = line.placeAt(hit->road, std::min(line.length(), hit->at.distance + length));
    }

    // What goes on one side only goes on the side that was pressed.
    Side& side = context().spanPreset.span.side;
    if (side != Side::Both)
        side = (hit->at.offset > 0) != reversed ? Side::Right : Side::Left;
    return laySpan(context(), clicked, [this, start, begun = false](Span span, const Pointer& now) mutable {
        span.extent = std::exchange(begun, true) ? span.extent : start;
        return followingPointer(context(), span, now);
    });
}

void SpanTool::draw(Overlay& overlay) const
{
    if (m_start)
        overlay.handles.push_back({*m_start, Overlay::Shape::Ring, Ink::Hovered});
}

ToolKind spanTool()
{
    return {.id = "span",
            .title = Text::tr("Lay rules and spans"),
            .icon = "forest",
            .key = "N",
            .make = makeTool<SpanTool>};
}

} // namespace chicane
