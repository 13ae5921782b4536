#include "core/tools/picking.h"

#include "core/network/sage_units.h"
#include "core/network/scenery.h"

namespace chicane {
namespace {

constexpr double outOfReach = 2 * grabPixels;

/// Where the pixel meets a road's surface, or the plane of it nearby.
Projection projectPixel(const PlanCamera& camera, const RoadShape& road, Vec2 pixel)
{
    Projection at = road.project(camera.toPlan(pixel, road.ribs.front().height));
    for (int refinement = 0; refinement < (camera.isometric() ? 4 : 0); ++refinement)
        at = road.project(camera.toPlan(pixel, road.height.valueAt(at.distance)));
    return at;
}

bool onBuilding(const PlanContext& context, const Prop& prop, Vec2 pixel)
{
    const ObjectType& type = context.editor.document()[prop.type];
    const double base = context.pointOf(prop).z;
    constexpr int floors = 12;
    for (int floor = 0; floor <= floors; ++floor) {
        const Vec2 local = Pose{prop.footing.position, prop.footing.heading}.toLocal(
            context.camera.toPlan(pixel, base + type.height * prop.scale * floor / floors));
        if (std::abs(local.x) <= type.block->width * prop.scale / 2 &&
            std::abs(local.y) <= type.block->depth * prop.scale / 2)
            return true;
    }
    return false;
}

double pixelsFrom(const PlanContext& context, const Projector& projector, const Prop& prop, Vec2 pixel)
{
    const ObjectType& type = context.editor.document()[prop.type];
    if (type.block)
        return onBuilding(context, prop, pixel) ? grabPixels : outOfReach;
    // From the line up the middle of its picture, in units that make a third of its height the reach.
    const double height = spriteHeight(type.height * prop.scale, projector, context.pointOf(prop));
    const Vec2 foot = context.pixelOf(prop);
    const Vec2 top = foot - Vec2{0, 0.7 * height};
    return norm(mix(foot, top, nearestFraction(foot, top, pixel)) - pixel) * grabPixels / std::max(4.0, height / 3);
}

template <class Owner>
std::optional<Id<Owner>> ownerOfPropAt(const PlanContext& context, Vec2 pixel)
{
    if (context.camera.scale < leastScaleForObjects)
        return {};
    const Projector projector = context.camera.projector();
    const Bounds area =
        context.areaUnder(Bounds::around(pixel, grabPixels)).grown(objectReach(context.editor.document(), projector));
    std::vector<Prop> props;
    context.editor.network().scenery().forEachPropIn(area, context.layers(), [&](const Prop& prop) {
        if (std::holds_alternative<Id<Owner>>(prop.owner) && context.picks(prop.owner))
            props.push_back(prop);
    });
    std::stable_sort(props.begin(), props.end(),
                     [&](const Prop& a, const Prop& b) { return context.pixelOf(a).y < context.pixelOf(b).y; });
    const std::optional<Prop> nearest =
        nearestOf(props, [&](const Prop& prop) { return pixelsFrom(context, projector, prop, pixel); });
    return nearest ? std::optional(std::get<Id<Owner>>(nearest->owner)) : std::nullopt;
}

/// The straight way to the pointer, where angles snap, meets the road here rather than at the point under the pointer.
double alongSnappedLine(const PlanContext& context, const RoadShape& road, double distance, const Pointer& pointer,
                        Vec2 anchor)
{
    const Pose there = road.line.poseAt(distance);
    const Vec2 way = directionOf(context.snappedAngle(headingOf(there.position - anchor), pointer));
    const double sine = cross(there.ahead(), way);
    return std::abs(sine) < 0.2
               ? distance
               : std::clamp(distance + cross(anchor - there.position, way) / sine, 0.0, road.line.length());
}

} // namespace

std::optional<NodeId> nodeAt(const PlanContext& context, Vec2 pixel)
{
    if (!context.picks(PlanKind::Nodes))
        return {};
    return nearestOf(context.editor.network().nodesIn(context.areaUnder(Bounds::around(pixel, grabPixels))),
                     [&](NodeId node) { return norm(context.pixelOf(node) - pixel); });
}

std::optional<ObjectId> objectAt(const PlanContext& context, Vec2 pixel)
{
    return ownerOfPropAt<Object>(context, pixel);
}

std::optional<SpanId> planterAt(const PlanContext& context, Vec2 pixel)
{
    return ownerOfPropAt<Span>(context, pixel);
}

std::optional<RoadHit> roadAt(const PlanContext& context, Vec2 pixel)
{
    const Network& network = context.editor.network();
    const double reach = grabPixels / 2 / context.camera.scale;
    std::optional<RoadHit> best;
    std::tuple<bool, double, double> bestRank;
    for (const RoadId id : context.picks(PlanKind::Roads)
                               ? network.roadsIn(context.areaUnder(Bounds::around(pixel, grabPixels)))
                               : QList<RoadId>()) {
        const RoadShape& road = *network.shape(id);
        const Projection at = projectPixel(context.camera, road, pixel);
        const double fromEdge = at.gap - road.width.valueAt(at.distance) / 2;
        // A road that the pointer is on comes first, then the upper of two, then the nearer.
        const std::tuple rank(fromEdge <= 0, fromEdge <= 0 ? std::round(road.height.valueAt(at.distance) / 3) : 0,
                              -fromEdge);
        if (road.drawn && fromEdge <= reach && (!best || rank > bestRank)) {
            best = {id, at};
            bestRank = rank;
        }
    }
    return best;
}

std::optional<RecordId> recordAt(const PlanContext& context, Vec2 pixel)
{
    if (const auto node = nodeAt(context, pixel))
        return *node;
    const std::optional<RoadHit> road = roadAt(context, pixel);
    const std::optional<ObjectId> object = objectAt(context, pixel);
    // Seen from afar, a road is lined with objects that would otherwise take every click.
    const double scale = context.camera.scale;
    const bool roadIsNearer = road && object &&
                              context.editor.network().shape(road->road)->ribs.front().halfWidth * scale < grabPixels &&
                              road->at.gap * scale < norm(context.pixelOf(*object) - pixel);
    if (object && !roadIsNearer)
        return *object;
    return road ? std::optional<RecordId>(road->road) : std::nullopt;
}

RecordSet recordsIn(const PlanContext& context, const Bounds& pixels)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    const Bounds area = context.areaUnder(pixels);
    std::vector<RecordId> records;
    QSet<NodeId> inside;
    for (const NodeId node : network.nodesIn(area)) {
        if (!pixels.contains(context.pixelOf(node)))
            continue;
        inside.insert(node);
        records.emplace_back(node);
        for (const RoadId arm : document.armsOf(node)) {
            if (inside.contains(document[arm].otherEnd(node)))
                records.emplace_back(arm);
        }
    }
    for (const ObjectId object : network.objectsIn(area)) {
        if (pixels.contains(context.pixelOf(object)))
            records.emplace_back(object);
    }
    return context.pickable(records);
}

Spot spotAt(const PlanContext& context, const Pointer& pointer, const std::optional<Spot>& from)
{
    const Network& network = context.editor.network();
    const Document& document = network.document();
    if (const std::optional<NodeId> node = nodeAt(context, pointer.at))
        return {document[*node].position, document[*node].height, *node};
    if (const std::optional<RoadHit> hit = roadAt(context, pointer.at)) {
        const RoadShape& road = *network.shape(hit->road);
        const double under =
            road.project(context.snapped(road.line.poseAt(hit->at.distance).position, pointer)).distance;
        return spotOn(document, road, from ? alongSnappedLine(context, road, under, pointer, from->position) : under);
    }
    // Over terrain, heights are on top of it.
    const bool overTerrain = document.settings().terrain.has_value();
    const Vec3 point = from && !overTerrain ? Vec3{context.camera.toPlan(pointer.at, from->height), from->height}
                                            : context.groundAt(pointer.at);
    const double height = from ? from->height : overTerrain ? 0 : roundTo(point.z, 0.1);
    return {context.snapped(point.at, pointer, from ? std::optional(from->position) : std::nullopt), height};
}

Vec3 pointOf(const PlanContext& context, const Spot& spot)
{
    return {spot.position, spot.height + restingHeight(context.editor.document().settings(), spot.position, {})};
}

bool cameraAt(const PlanContext& context, Vec2 pixel)
{
    const StagePath& path = context.editor.path();
    if (path.empty())
        return false;
    const PathSample eye = path.sample(context.editor.playhead());
    return norm(context.camera.toScreen({eye.pose.position, eye.height}) - pixel) <= grabPixels;
}

double nearestOnStage(const PlanContext& context, Vec2 pixel)
{
    double distance = 0;
    double least = std::numeric_limits<double>::infinity();
    const Bounds under = context.areaUnder({pixel, pixel});
    for (const Stretch& stretch : context.editor.path().stretches()) {
        if (!stretch.shape->bounds.grown(least).overlaps(under))
            continue;
        const Projection at = projectPixel(context.camera, *stretch.shape, pixel);
        const double onStage = stretch.toStage(at.distance);
        if (at.gap < least && Range{stretch.start - 1e-6, stretch.end() + 1e-6}.contains(onStage)) {
            least = at.gap;
            distance = onStage;
        }
    }
    return distance;
}

} // namespace chicane
