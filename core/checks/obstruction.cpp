#include "core/checks/obstruction.h"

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

Bounds boundsAround(const Polygon<Vec2>& outline)
{
    Bounds bounds;
    for (const Vec2 point : outline)
        bounds.include(point);
    return bounds;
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

    const Document& document = network.document();
    if (prop.collisionWidth(document) <= 0)
        return {};
    Polygon<Vec2> outline = outlineInRoadTerms(document, prop, road);
    outline = clipped(outline, [&](Vec2 point) { return point.y + beyond; });
    outline = clipped(outline, [&](Vec2 point) { return road.line.length() + beyond - point.y; });
    if (outline.isEmpty())
        return {};
    const auto [min, max] = boundsAround(outline);
    const Obstruction found{prop.owner, {min.y, max.y}, {min.x, max.x}};
    if (found.depthIn(road) <= 0 || !isAtCarHeight(document, prop, road, found.middle()))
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

Document withObjectsMovedOff(const Network& network, const QList<RecordId>& records, RoadId roadId)
{
    constexpr double spare = 0.5;
    const RoadShape& road = *network.shape(roadId);
    Document result = network.document();
    for (const ObjectId id : idsIn<Object>(RecordSet(records.begin(), records.end()))) {
        const Object& object = network.document()[id];
        Bounds taken;
        for (const Prop& prop : propsOf(network, object))
            taken.include(boundsAround(outlineInRoadTerms(result, prop, road)));
        const double edge = road.width.valueAt(taken.centre().y) / 2 + spare;
        const double shift = taken.centre().x >= 0 ? edge - taken.min.x : -edge - taken.max.x;
        const Vec2 from = network.footing(id).position;
        const Vec2 to = from + rightOf(road.line.poseAt(road.project(from).distance).ahead()) * shift;
        result.put(object.place ? standingAt(network, object, to) : standingFree(network, object, to));
    }
    return result;
}

} // namespace chicane
