#include "core/checks/obstruction.h"

#include "core/base/text.h"
#include "core/edit/objects.h"
#include "core/geometry/clipping.h"
#include "core/network/scenery.h"

namespace chicane {
namespace {

/// x is to the right and y along the road, which runs straight on past its ends.
Vec2 inRoadTerms(const RoadShape& road, Vec2 point)
{
    const double along = road.project(point).distance;
    return road.line.poseAt(along).toLocal(point) + Vec2{0, along};
}

/// The same shape that a car meets: a building's footprint, or a shallow bar across the road.
Polygon<Vec2> outlineInRoadTerms(const Document& document, const Prop& prop, const RoadShape& road)
{
    Polygon<Vec2> outline;
    if (const std::optional<Block>& block = document[prop.type].block) {
        const std::array<Vec2, 4> corners = footprintOf(prop.footing, *block, prop.scale);
        for (size_t i = 0; i < corners.size(); ++i)
            outline << inRoadTerms(road, corners[i]) << inRoadTerms(road, mix(corners[i], corners[(i + 1) % 4], 0.5));
        return outline;
    }
    const Vec2 middle = inRoadTerms(road, prop.footing.position);
    const double halfWidth = prop.collisionWidth(document) / 2;
    const Vec2 half{halfWidth, std::min(halfWidth, 0.5)};
    return {middle - half, middle + Vec2{half.x, -half.y}, middle + half, middle + Vec2{-half.x, half.y}};
}

/// None if the prop is not solid, or lies wholly past the road's ends.
std::optional<Obstruction> placeBeside(const Document& document, const Prop& prop, const RoadShape& road, double beyond)
{
    if (!road.drawn || prop.collisionWidth(document) <= 0)
        return {};
    Polygon<Vec2> outline = outlineInRoadTerms(document, prop, road);
    outline = clipped(outline, [&](Vec2 point) { return point.y + beyond; });
    outline = clipped(outline, [&](Vec2 point) { return road.line.length() + beyond - point.y; });
    Bounds taken;
    for (const Vec2 point : outline)
        taken.include(point);
    if (taken.empty())
        return {};
    return Obstruction{prop.owner, {taken.min.y, taken.max.y}, {taken.min.x, taken.max.x}};
}

bool isClearAfter(const Network& network, const Object& object, Vec2 step)
{
    constexpr double spare = 0.3;
    const Bounds area = solidBoundsOf(network, object).grown(spare);
    for (const RoadId id : network.roadsIn({area.min + step, area.max + step})) {
        const RoadShape& road = *network.shape(id);
        for (Prop prop : propsOf(network, object)) {
            prop.footing.position += step;
            const std::optional<Obstruction> place = placeBeside(network.document(), prop, road, spare);
            if (place && place->depthIn(road) > -spare)
                return false;
        }
    }
    return true;
}

/// The shortest step that leaves it on no road at all. Of equal steps, one to the side comes first.
std::optional<Vec2> stepOffTheRoads(const Network& network, const Object& object)
{
    constexpr int rings = 70;
    const Footing footing = network.footing(object.id);
    const double side = footing.heading - footing.turn + std::copysign(pi / 2, object.offset);
    for (int ring = 1; ring <= rings; ++ring) {
        const double distance = ring * (0.25 + 0.01 * ring);
        for (const double turn : {0, 180, 90, -90, 45, -45, 135, -135}) {
            if (const Vec2 step = directionOf(side + radians(turn)) * distance; isClearAfter(network, object, step))
                return step;
        }
    }
    return {};
}

/// The ground rises to meet every road but a bridge.
bool isAtCarHeight(const Document& document, const Prop& prop, const RoadShape& road, double along)
{
    constexpr double carHeight = 1.5;
    if (!prop.footing.roadHeight && road.bridge)
        return false;
    const double surface = road.height.valueAt(along);
    const double foot = prop.footing.roadHeight.value_or(surface) + prop.lift - surface;
    return foot < carHeight && foot + document[prop.type].height * prop.scale > 0;
}

} // namespace

double Obstruction::depthIn(const RoadShape& road) const
{
    const double half = road.width.valueAt(middle()) / 2;
    return std::min(half - across.min, across.max + half);
}

Bounds solidBoundsOf(const Network& network, const Object& object)
{
    Bounds bounds;
    for (const Prop& prop : propsOf(network, object)) {
        const double width = prop.collisionWidth(network.document());
        const std::optional<Block>& block = network.document()[prop.type].block;
        if (width > 0)
            bounds.include(Bounds::around(prop.footing.position,
                                          (block ? std::hypot(block->width, block->depth) * prop.scale : width) / 2));
    }
    return bounds;
}

std::optional<Obstruction> obstructionBy(const Network& network, const Prop& prop, const RoadShape& road, double beyond)
{
    const std::optional<Obstruction> found = placeBeside(network.document(), prop, road, beyond);
    if (!found || found->depthIn(road) <= 0 || !isAtCarHeight(network.document(), prop, road, found->middle()))
        return {};
    return found;
}

std::vector<Obstruction> closuresOn(const Network& network, const RoadShape& road, const LayerChoice& layers)
{
    std::vector<Obstruction> closures;
    for (const SpanPiece& piece : network.scenery().piecesOn(road.id)) {
        const Span& span = network.document()[piece.span];
        const double taper = taperOf(piece.runLength);
        const Range run{std::max(piece.runStart, taper), std::min(piece.runEnd(), piece.runLength - taper)};
        if (span.kind != SpanKind::ClosedLane || !layers.shows(span.layer) || run.size() <= 0)
            continue;
        const double first = piece.alongAt(run.min);
        const double last = piece.alongAt(run.max);
        const Range along{std::min(first, last), std::max(first, last)};
        const double half = road.width.valueAt((first + last) / 2) / 2;
        if (piece.isOn(span, -1))
            closures.push_back({span.id, along, {-half, span.width - half}});
        if (piece.isOn(span, 1))
            closures.push_back({span.id, along, {half - span.width, half}});
    }
    return closures;
}

Result<Document> withObjectsMovedOff(const Network& network, const QList<RecordId>& records)
{
    Document result = network.document();
    for (const ObjectId id : idsIn<Object>(RecordSet(records.begin(), records.end()))) {
        const Object& object = network.document()[id];
        const std::optional<Vec2> step = stepOffTheRoads(network, object);
        if (!step)
            return failure(Text::tr("There is no free ground nearby for %1").arg(quoted(result[object.type].name)));
        // By way of the open ground, so that a building keeps its bearing beside another road.
        const Vec2 to = network.footing(id).position + *step;
        const Object free = standingFree(network, object, to);
        result.put(object.place ? standingAt(network, free, to) : free);
    }
    return result;
}

} // namespace chicane
