#include "core/tools/plan_marks.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/network/topology.h"
#include "core/render/plan_sketch.h"
#include "core/tools/selection_marks.h"
#include "core/tools/span_marks.h"

namespace chicane {
namespace {

/// More marks than this are a blur, and would slow the view.
constexpr qsizetype mostMarks = 3000;

void markNodes(Overlay& overlay, const PlanContext& context)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    const Bounds area = context.areaUnder(context.camera.frame());
    // Listing the nodes only to find that they are too many would take longer than drawing the roads.
    PlanSketch& sketch = *context.editor.sketch();
    sketch.update(network);
    if (document.all<Node>().size() > mostMarks && sketch.roads().countIn(area) > 3 * mostMarks)
        return;
    const QList<NodeId> nodes = network.nodesIn(area);
    if (nodes.size() > mostMarks)
        return;
    const bool dense = nodes.size() > mostMarks / 10;
    for (const NodeId node : nodes) {
        const Vec2 at = context.pixelOf(node);
        // Handles packed closer than their own size would only hide the road.
        const Document::Arms& arms = document.armsOf(node);
        const auto crowded = [&](RoadId arm) {
            return norm(chordOf(document, {arm})) * context.camera.scale < (dense ? 4 : 1) * grabPixels;
        };
        if ((arms.size() > 1 || dense) && std::all_of(arms.begin(), arms.end(), crowded))
            continue;
        overlay.handles.push_back(
            {at, Overlay::Shape::Square, context.picks(PlanKind::Nodes) ? Ink::Plain : Ink::Guide});
        // A corner's node lies off the road; its legs lead the eye there.
        for (const RoadId arm : arms.size() == 2 ? arms : Document::Arms()) {
            const CentreLine& line = network.shape(arm)->line;
            const Vec2 tangent = context.camera.toScreen(
                {line.curves[document[arm].from == node ? 1 : 2].start.position, context.pointOf(node).z});
            if (norm(tangent - at) > grabPixels)
                overlay.lines.push_back({{at, tangent}, Ink::Guide, Overlay::Stroke::Dashed});
        }
    }
}

void markDirection(Overlay& overlay, const PlanContext& context, const RoadShape& road, double sign, Ink ink)
{
    constexpr double leastPixels = 30;
    const double middle = road.line.length() / 2;
    const Pose pose = road.line.poseAt(middle);
    const auto pixelAt = [&](double ahead) {
        return context.camera.toScreen({pose.toPlan({0, ahead}), road.height.valueAt(middle)});
    };
    const Vec2 forward = unit(pixelAt(sign) - pixelAt(0)) * 4;
    if (road.line.length() * context.camera.scale >= leastPixels && context.camera.frame().contains(pixelAt(0)))
        overlay.lines.push_back(
            {{pixelAt(0) - forward + leftOf(forward), pixelAt(0) + forward, pixelAt(0) - forward + rightOf(forward)},
             ink});
}

void markOneWayRoads(Overlay& overlay, const PlanContext& context)
{
    constexpr double leastScale = 0.5;
    const Network& network = context.editor.network();
    for (const RoadId id : context.camera.scale >= leastScale
                               ? network.roadsIn(context.areaUnder(context.camera.frame()))
                               : QList<RoadId>()) {
        const QList<LaneDirection>& lanes = network.document()[network.shape(id)->type].lanes;
        if (const bool forward = lanes.contains(LaneDirection::Forward);
            forward != lanes.contains(LaneDirection::Backward))
            markDirection(overlay, context, *network.shape(id), forward ? 1 : -1, Ink::Plain);
    }
}

void markScale(Overlay& overlay, const PlanCamera& camera)
{
    const double metres = camera.roundLength(60);
    const Vec2 left{14, camera.size.height() - 14};
    const Vec2 right = left + Vec2{metres * camera.scale, 0};
    const Vec2 tick{0, -5};
    overlay.lines.push_back({{left + tick, left, right, right + tick}, Ink::Plain});
    const QString text =
        metres < 1000 ? Text::tr("%1 m").arg(roundedNumber(metres, 2)) : Text::tr("%1 km").arg(metres / 1000);
    overlay.labels.push_back({right + Vec2{6, -3}, text});
    if (!camera.isometric())
        return;
    const Vec2 north =
        unit(camera.toScreen({camera.centre + Vec2{0, 1 / camera.scale}}) - camera.toScreen({camera.centre}));
    overlay.handles.push_back({{22, 22}, Overlay::Shape::Arrow, Ink::Plain, north});
    overlay.labels.push_back({{38, 22},
                              camera.perspective > 0
                                  ? Text::tr("North · perspective %1").arg(roundedNumber(camera.perspective, 1))
                                  : Text::tr("North")});
}

/// Both edges of a road between two distances on it, a little outside them.
void markEdges(Overlay& overlay, const PlanContext& context, const RoadShape& road, Range distances, Ink ink)
{
    const Projector view = context.camera.projector(heightsOf(context.editor.network()));
    if (!road.bounds.overlaps(view.area))
        return;
    for (const double side : {-1, 1}) {
        Overlay::Line edge{{}, ink};
        for (const Rib& rib : road.ribs) {
            if (distances.contains(rib.distance))
                edge.points.push_back(view.toScreen({rib.at(side * (rib.halfWidth + 1.5 / view.scale)), rib.height}));
        }
        overlay.lines.push_back(edge);
    }
}

void markProp(Overlay& overlay, const PlanContext& context, const Prop& prop, Ink ink)
{
    const ObjectType& type = context.editor.document()[prop.type];
    if (!context.camera.frame().grown(200).contains(context.pixelOf(prop)))
        return;
    if (!type.block) {
        overlay.handles.push_back({context.pixelOf(prop), Overlay::Shape::Ring, ink});
        return;
    }
    Overlay::Line roof{{}, ink, Overlay::Stroke::Filled};
    for (const Vec2 corner : footprintOf(prop.footing, *type.block, prop.scale))
        roof.points.push_back(context.camera.toScreen({corner, context.pointOf(prop).z + type.height * prop.scale}));
    overlay.lines.push_back(roof);
}

} // namespace

void markRecord(Overlay& overlay, const PlanContext& context, const RecordId& record, Ink ink)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    const auto addHandle = [&](Vec2 pixel, Overlay::Shape shape) {
        if (context.camera.frame().contains(pixel))
            overlay.handles.push_back({pixel, shape, ink});
    };
    const auto markNode = [&](NodeId node) {
        addHandle(context.pixelOf(node), Overlay::Shape::Square);
        for (const RoadId arm : document.armsOf(node)) {
            constexpr double rounding = 1e-6;
            const RoadShape& road = *network.shape(arm);
            const double length = road.line.length();
            const Range curve = document[arm].from == node
                                    ? Range{0, road.line.curves[0].length + rounding}
                                    : Range{length - road.line.curves[2].length - rounding, length + rounding};
            markEdges(overlay, context, road, curve, ink);
        }
    };
    const auto markRoad = [&](RoadId road) {
        markEdges(overlay, context, *network.shape(road), {0, 1e9}, ink);
        markDirection(overlay, context, *network.shape(road), 1, ink);
    };
    const auto markPoint = [&](PointId point) {
        const RoadShape& road = *network.shape(document[point].place.road);
        const double distance = road.line.distanceOf(document[point].place);
        addHandle(context.camera.toScreen({road.line.poseAt(distance).position, road.height.valueAt(distance)}),
                  Overlay::Shape::Circle);
    };
    const auto markObject = [&](ObjectId object) {
        for (const Prop& prop : propsOf(network, document[object]))
            markProp(overlay, context, prop, ink);
    };
    if (document.contains(record))
        std::visit(Overloaded{markNode, markPoint, markRoad, markObject,
                              [&](SpanId span) { markSpan(overlay, context, span, ink); }, [](auto) {}},
                   record);
}

Overlay::Line ringAround(const PlanCamera& camera, const Vec3& centre, double radius)
{
    constexpr int steps = 48;
    Overlay::Line ring{{}, Ink::Selected, Overlay::Stroke::Dashed};
    for (int step = 0; step <= steps; ++step)
        ring.points.push_back(camera.toScreen({centre.at + directionOf(2 * pi * step / steps) * radius, centre.z}));
    return ring;
}

QString lengthAndBearing(Vec2 span)
{
    return Text::tr("%1 m · %2°")
        .arg(roundedNumber(norm(span), 1), roundedNumber(std::fmod(degrees(headingOf(span)) + 360, 360), 1));
}

QString crossingTitle(const Document& document, NodeId node)
{
    const std::optional<Junction> junction = junctionAt(document, node);
    if (!junction)
        return {};
    if (!junction->piece)
        return Text::tr("Patch, %1 arms").arg(junction->mouths.size());
    if (junction->piece->kind == sage::PieceKind::SymmetricY)
        return Text::tr("Symmetric Y");
    if (junction->piece->kind == sage::PieceKind::AsymmetricY)
        return Text::tr("Asymmetric Y");
    return Text::tr("%1 crossing").arg(crossingName(junction->piece->kind));
}

void markCrossings(Overlay& overlay, const PlanContext& context, const QList<NodeId>& nodes)
{
    const Document& document = context.editor.document();
    for (const NodeId node : nodes) {
        if (!document.find(node) || document.armsOf(node).size() < 3)
            continue;
        overlay.handles.push_back({context.pixelOf(node), Overlay::Shape::Ring, Ink::Selected});
        overlay.labels.push_back({context.pixelOf(node) + Vec2{12, 16}, crossingTitle(document, node), Ink::Selected});
    }
}

void markPlan(Overlay& overlay, const PlanContext& context, Outlook outlook)
{
    const bool hasStage = !context.editor.path().empty();
    if (hasStage)
        markStage(overlay, context);
    if (context.shows(PlanKind::Roads))
        markOneWayRoads(overlay, context);
    if (context.shows(PlanKind::Nodes))
        markNodes(overlay, context);
    markSelection(overlay, context);
    markSpanHandles(overlay, context);
    if (hasStage)
        markCamera(overlay, context, outlook);
    markScale(overlay, context.camera);
}

} // namespace chicane
