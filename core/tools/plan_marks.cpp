#include "core/tools/plan_marks.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

/// More marks than this are a blur, and would slow the view.
constexpr qsizetype mostMarks = 3000;

using Shape = Overlay::Shape;
using Stroke = Overlay::Stroke;

void markNodes(Overlay& overlay, const PlanContext& context)
{
    const Document& document = context.editor.document();
    const QList<NodeId> nodes = context.editor.network().nodesIn(context.camera.visible());
    if (nodes.size() > mostMarks)
        return;
    for (const NodeId node : nodes) {
        const Vec2 at = context.camera.toScreen(document[node].position);
        overlay.handles.push_back({at, Shape::Square, Ink::Plain});
        // A corner's node lies off the road; its legs lead the eye there.
        for (const RoadId arm : document.armsOf(node)) {
            const CentreLine& line = context.editor.network().shape(arm)->line;
            const Vec2 tangent = line.curves[document[arm].from == node ? 1 : 2].start.position;
            if (norm(context.camera.toScreen(tangent) - at) > grabPixels)
                overlay.lines.push_back({{at, context.camera.toScreen(tangent)}, Ink::Guide, Stroke::Dashed});
        }
    }
}

void markStageEnds(Overlay& overlay, const PlanContext& context)
{
    const StagePath& path = context.editor.path();
    const auto addLine = [&](double distance, const QString& text, Ink ink) {
        const PathSample at = path.sample(distance);
        const double reach = at.width / 2 + 7 / context.camera.scale;
        const Vec2 left = context.camera.toScreen(at.pose.toPlan({-reach, 0}));
        const Vec2 right = context.camera.toScreen(at.pose.toPlan({reach, 0}));
        overlay.lines.push_back({{left, right}, ink});
        overlay.labels.push_back({(left.x > right.x ? left : right) + Vec2{6, 0}, text, ink});
    };
    addLine(0, Text::tr("Start"), Ink::Stage);
    if (path.brokenAt())
        addLine(path.length(), Text::tr("The stage breaks off here"), Ink::Warning);
    else if (!path.closed())
        addLine(path.length(), path.repeats() ? Text::tr("Wraps to the start") : Text::tr("Finish"), Ink::Stage);
}

void markCamera(Overlay& overlay, const PlanContext& context, double pictureAspect)
{
    const StageCamera& lens = context.editor.document()[context.editor.stage()].camera;
    const Pose eye = context.editor.path().sample(context.editor.playhead()).pose;
    const double halfAngle = std::atan(StageCamera::referenceRows * pictureAspect / 2 / lens.focalLength);
    const double reach = std::min(lens.drawDistance, 140 / context.camera.scale);
    const Vec2 at = context.camera.toScreen(eye.position);

    constexpr int steps = 24;
    Overlay::Line field{{at}, Ink::Camera, Stroke::Filled};
    for (int i = 0; i <= steps; ++i) {
        const double heading = eye.heading + mix(-halfAngle, halfAngle, double(i) / steps);
        field.points.push_back(context.camera.toScreen(eye.position + directionOf(heading) * reach));
    }
    overlay.lines.push_back(field);
    overlay.handles.push_back({at, Shape::Arrow, Ink::Camera, unit(context.camera.toScreen(eye.toPlan({0, 1})) - at)});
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
}

/// Both edges of a road between two distances on it, a little outside them.
void markEdges(Overlay& overlay, const PlanCamera& camera, const RoadShape& road, Range distances, Ink ink)
{
    if (!road.bounds.overlaps(camera.visible()))
        return;
    for (const double side : {-1, 1}) {
        Overlay::Line edge{{}, ink};
        for (const Rib& rib : road.ribs) {
            if (distances.contains(rib.distance))
                edge.points.push_back(camera.toScreen(rib.at(side * (rib.halfWidth + 1.5 / camera.scale))));
        }
        overlay.lines.push_back(edge);
    }
}

} // namespace

void markRecord(Overlay& overlay, const PlanContext& context, const RecordId& record, Ink ink)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    const PlanCamera& camera = context.camera;
    const auto addHandle = [&](Vec2 position, Shape shape) {
        if (camera.visible().contains(position))
            overlay.handles.push_back({camera.toScreen(position), shape, ink});
    };
    const auto markNode = [&](NodeId node) {
        addHandle(document[node].position, Shape::Square);
        for (const RoadId arm : document.armsOf(node)) {
            constexpr double rounding = 1e-6;
            const RoadShape& road = *network.shape(arm);
            const double length = road.line.length();
            const Range curve = document[arm].from == node
                                    ? Range{0, road.line.curves[0].length + rounding}
                                    : Range{length - road.line.curves[2].length - rounding, length + rounding};
            markEdges(overlay, camera, road, curve, ink);
        }
    };
    const auto markPoint = [&](PointId point) {
        const CentreLine& line = network.shape(document[point].place.road)->line;
        addHandle(line.poseAt(line.distanceOf(document[point].place)).position, Shape::Circle);
    };
    if (document.contains(record))
        std::visit(Overloaded{markNode, markPoint,
                              [&](RoadId road) {
                                  markEdges(overlay, camera, *network.shape(road), {0, 1e9}, ink);
                              },
                              [&](ObjectId object) { addHandle(network.footing(object).position, Shape::Ring); },
                              [](auto) {}},
                   record);
}

void markPlan(Overlay& overlay, const PlanContext& context, double pictureAspect)
{
    const bool hasStage = !context.editor.path().empty();
    if (hasStage)
        markStageEnds(overlay, context);
    markNodes(overlay, context);
    for (const RecordId& record : context.editor.selection()) {
        if (std::ssize(overlay.handles) + std::ssize(overlay.lines) < 4 * mostMarks)
            markRecord(overlay, context, record, Ink::Selected);
    }
    if (hasStage)
        markCamera(overlay, context, pictureAspect);
    markScale(overlay, context.camera);
}

} // namespace chicane
