#include "core/tools/picking.h"

#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/render/plan_scene.h"

namespace chicane {
namespace {

/// The candidate with the smallest `pixelsAway`, if that is within reach. Later ones lie on top, and win a tie.
template <class List>
auto nearestOf(const List& candidates, const auto& pixelsAway)
{
    std::optional<typename List::value_type> nearest;
    double least = grabPixels;
    for (const auto& candidate : candidates) {
        if (const double away = pixelsAway(candidate); away <= least) {
            least = away;
            nearest = candidate;
        }
    }
    return nearest;
}

Bounds planAround(const PlanCamera& camera, Vec2 pixel)
{
    return Bounds::around(camera.toPlan(pixel), grabPixels / camera.scale);
}

} // namespace

std::optional<NodeId> nodeAt(const PlanContext& context, Vec2 pixel)
{
    const Network& network = context.editor.network();
    return nearestOf(network.nodesIn(planAround(context.camera, pixel)), [&](NodeId node) {
        return norm(context.camera.toScreen(network.document()[node].position) - pixel);
    });
}

std::optional<ObjectId> objectAt(const PlanContext& context, Vec2 pixel)
{
    const Network& network = context.editor.network();
    const PlanCamera& camera = context.camera;
    return nearestOf(network.objectsIn(planSpriteReach(planAround(camera, pixel), camera)), [&](ObjectId id) {
        // From the line up the middle of its picture, in units that make a third of its height the reach.
        const double height = planSpriteHeight(network.document(), network.document()[id], camera);
        const Vec2 foot = camera.toScreen(network.footing(id).position);
        const Vec2 top = foot - Vec2{0, 0.7 * height};
        return norm(mix(foot, top, nearestFraction(foot, top, pixel)) - pixel) * grabPixels / std::max(4.0, height / 3);
    });
}

std::optional<RoadHit> roadAt(const PlanContext& context, Vec2 pixel)
{
    return context.editor.network().nearestRoad(context.camera.toPlan(pixel), grabPixels / 2 / context.camera.scale);
}

std::optional<RecordId> recordAt(const PlanContext& context, Vec2 pixel)
{
    if (const auto node = nodeAt(context, pixel))
        return *node;
    const std::optional<RoadHit> road = roadAt(context, pixel);
    const std::optional<ObjectId> object = objectAt(context, pixel);
    const Network& network = context.editor.network();
    // Seen from afar, a road is lined with objects that would otherwise take every click.
    const bool roadIsNearer = road && object &&
                              network.shape(road->road)->ribs.front().halfWidth * context.camera.scale < grabPixels &&
                              road->at.gap < norm(network.footing(*object).position - context.camera.toPlan(pixel));
    if (object && !roadIsNearer)
        return *object;
    return road ? std::optional<RecordId>(road->road) : std::nullopt;
}

RecordSet recordsIn(const PlanContext& context, const Bounds& pixels)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    const Bounds area = Bounds::between(context.camera.toPlan(pixels.min), context.camera.toPlan(pixels.max));
    RecordSet records;
    for (const NodeId node : network.nodesIn(area)) {
        records.insert(node);
        for (const RoadId arm : document.armsOf(node)) {
            if (records.contains(document[arm].otherEnd(node)))
                records.insert(arm);
        }
    }
    for (const ObjectId object : network.objectsIn(area))
        records.insert(object);
    return records;
}

std::vector<SizeHandle> sizeHandles(const PlanContext& context)
{
    const Document& document = context.editor.document();
    const QList<NodeId> selected = idsIn<Node>(context.editor.selection());
    const std::optional<BendChain> bend = selected.isEmpty() ? std::nullopt : bendAt(document, selected.front());
    if (!bend || selected.size() > bend->nodes.size())
        return {};

    Surveyor surveyor(document);
    Vec2 pivot;
    for (const NodeId node : bend->nodes)
        pivot += document[node].position / double(bend->nodes.size());
    std::vector<SizeHandle> handles;
    for (const auto& [node, outwards] : {std::pair(bend->nodes.front(), bend->legs.front().turned()),
                                         std::pair(bend->nodes.back(), bend->legs.back())}) {
        // A sharp angle gets handles too, a hair's breadth out, from which a curve can be pulled.
        if (const std::optional<CornerShape> corner = surveyor.corner(node)) {
            const double reach = std::max(corner->tangentAlong(outwards.road), 1e-3);
            handles.push_back({node, document[node].position + unit(spanOf(document, outwards)) * reach, pivot,
                               document[node].corner.size * corner->scale});
        }
    }
    return handles;
}

Vec2 pixelOf(const SizeHandle& handle, const PlanCamera& camera)
{
    constexpr double leastPixels = 2 * grabPixels;
    const Vec2 pivot = camera.toScreen(handle.pivot);
    const Vec2 reach = camera.toScreen(handle.position) - pivot;
    return pivot + unit(reach) * std::max(norm(reach), leastPixels);
}

std::optional<SizeHandle> sizeHandleAt(const PlanContext& context, Vec2 pixel)
{
    return nearestOf(sizeHandles(context),
                     [&](const SizeHandle& handle) { return norm(pixelOf(handle, context.camera) - pixel); });
}

bool cameraAt(const PlanContext& context, Vec2 pixel)
{
    const StagePath& path = context.editor.path();
    return !path.empty() &&
           norm(context.camera.toScreen(path.sample(context.editor.playhead()).pose.position) - pixel) <= grabPixels;
}

double nearestOnStage(const StagePath& path, Vec2 point)
{
    double distance = 0;
    double least = std::numeric_limits<double>::infinity();
    for (const Stretch& stretch : path.stretches()) {
        if (!stretch.shape->bounds.grown(least).contains(point))
            continue;
        const Projection at = stretch.shape->project(point);
        const double onStage = stretch.toStage(at.distance);
        if (at.gap < least && Range{stretch.start - 1e-6, stretch.end() + 1e-6}.contains(onStage)) {
            least = at.gap;
            distance = onStage;
        }
    }
    return distance;
}

} // namespace chicane
