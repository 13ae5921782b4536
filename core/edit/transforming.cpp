#include "core/edit/transforming.h"

#include "core/edit/bend_settling.h"
#include "core/edit/nodes.h"
#include "core/edit/objects.h"
#include "core/edit/spans.h"

namespace chicane {
namespace {

void transformWhatIsOn(Document& document, RoadId road, const Similarity& change)
{
    const auto scaled = [&](Place& place) { place.distance = roundTo(place.distance * change.scale, 0.001); };
    for (const PointId id : QList(document.pointsOn(road)))
        document.change(id, [&](ProfilePoint& point) { scaled(point.place); });
    for (const ObjectId id : QList(document.objectsOn(road))) {
        document.change(id, [&](Object& object) {
            scaled(*object.place);
            object.offset *= change.mirrors ? -1 : 1;
            object.heading *= change.mirrors ? -1 : 1;
        });
    }
}

void transformSpan(Span& span, const QSet<RoadId>& roads, const Similarity& change)
{
    for (Place* end : {&span.extent.start, &span.extent.end})
        end->distance = roads.contains(end->road) ? roundTo(end->distance * change.scale, 0.001) : end->distance;
    const Route& route = span.extent.route;
    if (change.mirrors && std::all_of(route.begin(), route.end(), [&](Leg leg) { return roads.contains(leg.road); }))
        span.side = opposite(span.side);
}

} // namespace

Vec2 Similarity::operator()(Vec2 point) const
{
    const Vec2 local = (point - pivot) * scale;
    return roundTo(Pose{pivot, turn}.toPlan({mirrors ? -local.x : local.x, local.y}), 1e-9);
}

double Similarity::heading(double degreesBefore) const
{
    return roundTo(std::remainder((mirrors ? -degreesBefore : degreesBefore) + degrees(turn), 360), 0.01);
}

QList<NodeId> nodesMovedWith(const Document& document, const RecordSet& selection)
{
    QList<NodeId> nodes = idsIn<Node>(selection);
    for (const RoadId road : idsIn<Road>(selection))
        nodes << document[road].from << document[road].to;
    return withWholeBends(document, nodes);
}

QList<ObjectId> objectsMovedAlone(const Document& document, const RecordSet& selection)
{
    const QList<NodeId> nodes = nodesMovedWith(document, selection);
    const QSet<NodeId> moving(nodes.begin(), nodes.end());
    QList<ObjectId> objects = idsIn<Object>(selection);
    objects.removeIf([&](ObjectId id) {
        const std::optional<Place>& place = document[id].place;
        return place && (moving.contains(document[place->road].from) || moving.contains(document[place->road].to));
    });
    return objects;
}

Bounds boundsOf(const Network& network, const RecordSet& selection)
{
    Bounds bounds;
    for (const NodeId node : nodesMovedWith(network.document(), selection))
        bounds.include(network.document()[node].position);
    for (const ObjectId object : idsIn<Object>(selection))
        bounds.include(network.footing(object).position);
    return bounds;
}

Document transformed(const Network& network, const RecordSet& selection, const Similarity& change)
{
    const Document& document = network.document();
    const QList<NodeId> nodes = nodesMovedWith(document, selection);
    const QSet<NodeId> moving(nodes.begin(), nodes.end());
    Document result = document;
    QSet<RoadId> moved;
    for (const NodeId id : nodes) {
        result.change(id, [&](Node& node) {
            node.position = change(node.position);
            node.corner.size = roundTo(node.corner.size * change.scale, 1e-9);
        });
        for (const RoadId arm : document.armsOf(id)) {
            if (document[arm].from == id && moving.contains(document[arm].to)) {
                transformWhatIsOn(result, arm, change);
                moved.insert(arm);
            }
        }
    }
    for (const SpanId id : spansOnAny(document, moved))
        result.change(id, [&](Span& span) { transformSpan(span, moved, change); });
    settleBends(Document(result), result, nodes);

    for (const ObjectId id : objectsMovedAlone(document, selection)) {
        Object object = document[id];
        const Vec2 position = change(network.footing(id).position);
        if (document[object.type].hasHeading())
            object.heading = change.heading(object.heading);
        // With roads on the move, there is no telling yet which one a free object would end up beside.
        if (object.place || nodes.isEmpty())
            object = standingAt(network, object, position);
        else
            object.position = position;
        result.put(object);
    }
    return result;
}

} // namespace chicane
