#include "core/tools/span_marks.h"

#include "core/network/scenery.h"
#include "core/tools/picking.h"
#include "core/tools/span_lanes.h"

namespace chicane {
namespace {

Vec2 pixelBeside(const PlanContext& context, const SpanPiece& piece, double along, double side, double fromEdge)
{
    const RoadShape& road = *context.editor.network().shape(piece.road);
    return context.camera.toScreen(
        {road.line.poseAt(along).toPlan({side * (road.width.valueAt(along) / 2 + fromEdge), 0}),
         road.height.valueAt(along)});
}

/// From the road's edge to a span's near side and its far one.
Range acrossOf(const Span& span, const SpanPiece& piece, double along)
{
    if (isWater(span.kind))
        return waterAcross(span, piece, along);
    if (span.kind == SpanKind::ClosedLane)
        return {-closedWidth(span, piece.runAt(along), piece.runLength), 0};
    return {span.gap, span.gap + (fieldsOf(span.kind).testFlag(SpanField::Width) ? span.width : 0)};
}

} // namespace

std::vector<SpanHandle> spanHandles(const PlanContext& context)
{
    const Document& document = context.editor.document();
    const Scenery& scenery = context.editor.network().scenery();
    const auto handleOf = [&](SpanId id, bool isStart) {
        const SpanPiece& piece = isStart ? scenery.piecesOf(id).front() : scenery.piecesOf(id).back();
        return SpanHandle{id, isStart, pixelBeside(context, piece, piece.alongAt(isStart ? 0 : piece.runLength), 0, 0)};
    };
    std::vector<SpanHandle> handles;
    if (!context.picks(PlanKind::Spans))
        return handles;
    const LayerChoice layers = context.layers();
    for (const RoadId road : scenery.roadsReaching(context.areaUnder(context.camera.frame()))) {
        for (const SpanPiece& piece : scenery.piecesOn(road)) {
            if (const Span& span = document[piece.span]; document.isMarker(span) && layers.shows(span.layer))
                handles.push_back(handleOf(span.id, false));
        }
    }
    for (const SpanId id : idsIn<Span>(context.editor.selection())) {
        if (!document.isMarker(document[id]))
            handles.insert(handles.end(), {handleOf(id, true), handleOf(id, false)});
    }
    return handles;
}

std::optional<SpanHandle> spanHandleAt(const PlanContext& context, Vec2 pixel)
{
    return nearestOf(spanHandles(context), [&](const SpanHandle& handle) { return norm(handle.pixel - pixel); });
}

std::optional<SpanId> spanAt(const PlanContext& context, Vec2 pixel)
{
    const Network& network = context.editor.network();
    if (const std::optional<SpanId> rule = planterAt(context, pixel))
        return rule;
    const Vec2 point = context.groundAt(pixel).at;
    const double slack = grabPixels / 2 / context.camera.scale;
    std::optional<SpanId> found;
    for (const RoadId id : network.scenery().roadsReaching(Bounds::around(point, slack))) {
        const Projection at = network.shape(id)->project(point);
        const double fromEdge = at.gap - network.shape(id)->width.valueAt(at.distance) / 2;
        for (const SpanPiece& piece : network.scenery().piecesOn(id)) {
            const Span& span = network.document()[piece.span];
            const Range across = acrossOf(span, piece, at.distance);
            if (fieldsOf(span.kind).testFlag(SpanField::Texture) && context.picks(span.id) &&
                piece.isOn(span, at.offset) && piece.along.contains(at.distance) &&
                at.gap - std::abs(at.offset) < slack &&
                Range{across.min - slack, across.max + slack}.contains(fromEdge))
                found = span.id;
        }
    }
    return found;
}

void markSpan(Overlay& overlay, const PlanContext& context, SpanId id, Ink ink)
{
    const Network& network = context.editor.network();
    const Span& span = network.document()[id];
    const Bounds inView = context.areaUnder(context.camera.frame()).grown(reachOf(network.document(), span));
    const double outside = 2 / context.camera.scale;
    for (const SpanPiece& piece : network.scenery().piecesOf(id)) {
        if (!network.shape(piece.road)->bounds.overlaps(inView))
            continue;
        const int steps = std::clamp(int(piece.along.size() * context.camera.scale / 6), 1, 200);
        for (const double side : {-1, 1}) {
            Overlay::Line near{{}, ink};
            Overlay::Line far{{}, ink, Overlay::Stroke::Dashed};
            for (int step = 0; step <= steps && piece.isOn(span, side); ++step) {
                const double along = mix(piece.along.min, piece.along.max, double(step) / steps);
                const Range across = acrossOf(span, piece, along);
                near.points.push_back(pixelBeside(context, piece, along, side, across.min + outside));
                if (across.size() > 2 * outside)
                    far.points.push_back(pixelBeside(context, piece, along, side, across.max));
            }
            overlay.lines.insert(overlay.lines.end(), {near, far});
        }
    }
}

void markSpanHandles(Overlay& overlay, const PlanContext& context)
{
    const Document& document = context.editor.document();
    for (const SpanHandle& handle : spanHandles(context)) {
        const bool selected = context.editor.selection().contains(handle.span);
        overlay.handles.push_back({handle.pixel, Overlay::Shape::Circle, Ink::Selected});
        if (!selected)
            overlay.handles.back().colour = colourOf(document, document[handle.span]);
        if (selected && !handle.isStart)
            overlay.labels.push_back(
                {handle.pixel + Vec2{10, -12}, titleOf(document, document[handle.span]), Ink::Selected});
    }
}

} // namespace chicane
