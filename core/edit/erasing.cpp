#include "core/edit/erasing.h"

#include "core/base/text.h"
#include "core/edit/bend_settling.h"
#include "core/edit/nodes.h"
#include "core/edit/roads.h"
#include "core/edit/spans.h"
#include "core/model/each_record.h"

#include <QSet>

namespace chicane {
namespace {

Route withoutRoads(const Document& document, Route route, const QSet<RoadId>& roads)
{
    const auto gone = [&](Leg leg) { return roads.contains(leg.road); };
    const auto cuts = [&](Leg leg) { return gone(leg) && document.startOf(leg) != document.endOf(leg); };
    // A loop that is cut open starts after the cut, and so stays in one piece.
    if (document.isLoop(route))
        std::rotate(route.begin(), std::find_if(route.begin(), route.end(), cuts), route.end());
    route.removeIf(gone);
    return route;
}

void eraseRoads(Document& document, const QSet<RoadId>& roads)
{
    if (roads.isEmpty())
        return;
    const Document before = document;
    for (const Stage& stage : before.all<Stage>())
        document.change(stage.id, [&](Stage& own) {
            own.forEachRoute([&](Route& route) { route = withoutRoads(before, route, roads); });
            own.branches.removeAll(Route());
            if (own.start && roads.contains(own.start->road))
                own.start.reset();
        });
    for (const SpanId id : spansOnAny(before, roads)) {
        if (const auto left = keptOn(before[id].extent, [&](RoadId road) { return !roads.contains(road); }))
            document.change(id, [&](Span& span) { span.extent = *left; });
        else
            document.remove(id);
    }
    for (const RoadId road : roads) {
        for (const ObjectId object : before.objectsOn(road))
            document.remove(object);
        for (const PointId point : before.pointsOn(road))
            document.remove(point);
        document.remove(road);
        for (const NodeId end : {before[road].from, before[road].to}) {
            if (document.armsOf(end).isEmpty())
                document.remove(end);
        }
    }
}

void eraseNodes(Document& document, const QList<NodeId>& nodes)
{
    for (const NodeId node : nodes) {
        if (!document.find(node))
            continue;
        if (const std::optional<Document> closedUp = dissolveNode(document, node)) {
            document = *closedUp;
            continue;
        }
        const Document::Arms& arms = document.armsOf(node);
        eraseRoads(document, {arms.begin(), arms.end()});
        document.remove(node);
    }
}

template <class Type>
Status eraseUnused(Document& document, const QList<Id<Type>>& types)
{
    const Document before = document;
    for (const Id<Type> type : types)
        document.remove(type);
    for (const Id<Type> type : types) {
        if (!recordsNaming(document, type).empty())
            return failure(Text::tr("%1 is still in use").arg(quoted(before[type].name)));
    }
    return {};
}

/// What was on the layer goes with it.
void eraseLayer(Document& document, LayerId layer)
{
    const Document before = document;
    const auto eraseFrom = [&](const auto& table) {
        for (const auto& record : table) {
            if (record.layer == layer)
                document.remove(record.id);
        }
    };
    eraseFrom(before.all<Object>());
    eraseFrom(before.all<Span>());
    for (const Stage& stage : before.all<Stage>())
        document.change(stage.id, [&](Stage& own) { own.show(layer, false); });
    document.remove(layer);
}

/// The nodes next to `nodes` that are part of long bends, which will have to swing to a new neighbour.
QList<NodeId> longBendsBeside(const Document& document, const QList<NodeId>& nodes)
{
    QList<NodeId> beside;
    for (const NodeId node : nodes) {
        for (const RoadId arm : document.armsOf(node)) {
            if (const NodeId next = document[arm].otherEnd(node); longBendAt(document, next))
                beside.append(next);
        }
    }
    return beside;
}

} // namespace

Result<Document> erase(const Document& document, const RecordSet& records)
{
    Document result = document;
    for (const ObjectId object : idsIn<Object>(records))
        result.remove(object);
    for (const PointId point : idsIn<ProfilePoint>(records))
        result.remove(point);
    for (const StageId stage : idsIn<Stage>(records))
        result.remove(stage);
    for (const SpanId span : idsIn<Span>(records))
        result.remove(span);
    for (const LayerId layer : idsIn<Layer>(records))
        eraseLayer(result, layer);

    const QList<NodeId> nodes = withWholeBends(document, idsIn<Node>(records));
    const QList<RoadId> roads = idsIn<Road>(records);
    eraseRoads(result, {roads.begin(), roads.end()});
    eraseNodes(result, nodes);
    settleBends(Document(result), result, longBendsBeside(document, nodes));

    return eraseUnused(result, idsIn<RoadType>(records))
        .and_then([&] { return eraseUnused(result, idsIn<ObjectType>(records)); })
        .and_then([&] { return eraseUnused(result, idsIn<Environment>(records)); })
        .and_then([&] { return eraseUnused(result, idsIn<CustomKind>(records)); })
        .map([&] { return result; });
}

} // namespace chicane
