#include "core/edit/joining.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/edit/cutting.h"
#include "core/edit/erasing.h"
#include "core/edit/rerouting.h"
#include "core/edit/spans.h"
#include "core/edit/stages.h"
#include "core/edit/transforming.h"
#include "core/model/catalogue.h"
#include "core/model/visiting.h"
#include "core/network/topology.h"

#include <QSet>

namespace chicane {
namespace {

void moveEnd(Document& document, RoadId id, NodeId from, NodeId to)
{
    document.change(id, [&](Road& road) {
        road.from = road.from == from ? to : road.from;
        road.to = road.to == from ? to : road.to;
    });
}

/// `arms` all end at `node`, and go on sharing the new one.
void detachAt(Document& document, NodeId node, const QList<RoadId>& arms)
{
    constexpr double drawnBack = 8;
    Node own = document[node];
    const Vec2 chord = chordOf(document, document.leaving(node, arms.front()));
    own.position = roundTo(own.position + unit(chord) * std::min(drawnBack, norm(chord) / 3), 0.001);
    const NodeId fresh = document.add(own);
    for (const RoadId arm : arms)
        moveEnd(document, arm, node, fresh);
}

/// The nodes at which two of the roads, and no others, meet.
QList<NodeId> nodesBetween(const Document& document, const QList<RoadId>& roads)
{
    const QSet<RoadId> chosen(roads.begin(), roads.end());
    QList<NodeId> nodes;
    for (const RoadId road : roads) {
        for (const NodeId end : {document[road].from, document[road].to}) {
            const Document::Arms& arms = document.armsOf(end);
            if (arms.size() == 2 && arms[0] == road && chosen.contains(arms[1]))
                nodes.append(end);
        }
    }
    return nodes;
}

} // namespace

Document mergeNodes(const Document& document, const QList<NodeId>& nodes, NodeId target)
{
    Document result = document;
    for (const NodeId node : nodes) {
        if (node == target)
            continue;
        for (const RoadId arm : Document::Arms(result.armsOf(node)))
            moveEnd(result, arm, node, target);
        result.remove(node);
    }
    std::vector<RecordId> collapsed;
    for (const RoadId arm : result.armsOf(target)) {
        if (result[arm].from == result[arm].to)
            collapsed.emplace_back(arm);
    }
    return erase(result, collapsed).value();
}

Result<Document> mergeSelection(const Network& network, const RecordSet& selection)
{
    const QList<NodeId> nodes = nodesMovedWith(network.document(), selection);
    if (nodes.size() < 2)
        return failure(Text::tr("To merge, select two or more nodes"));
    Document result = network.document();
    result.change(nodes.front(), [&](Node& node) {
        node.position = roundTo(boundsOf(network, {nodes.begin(), nodes.end()}).centre(), 0.001);
    });
    return mergeNodes(result, nodes, nodes.front());
}

Document splitInHalf(const Network& network, const QList<RoadId>& roads)
{
    std::vector<Spot> middles;
    for (const RoadId road : roads) {
        const CentreLine& line = network.shape(road)->line;
        middles.push_back({line.poseAt(line.curves[0].length + line.curves[1].length / 2).position, 0, {}, road});
    }
    Document result = network.document();
    makeNodesAt(result, middles);
    return result;
}

Document detachRoads(const Document& document, const QList<RoadId>& roads)
{
    const QSet<RoadId> chosen(roads.begin(), roads.end());
    Document result = document;
    for (const RoadId road : roads) {
        for (const NodeId end : {document[road].from, document[road].to}) {
            QList<RoadId> arms(result.armsOf(end).begin(), result.armsOf(end).end());
            const qsizetype others = arms.removeIf([&](RoadId arm) { return !chosen.contains(arm); });
            if (others > 0 && !arms.isEmpty())
                detachAt(result, end, arms);
        }
    }
    return result;
}

Document detachArms(const Document& document, const QList<NodeId>& nodes)
{
    Document result = document;
    for (const NodeId node : nodes) {
        const Document::Arms& arms = document.armsOf(node);
        for (qsizetype i = 1; i < arms.size(); ++i)
            detachAt(result, node, {arms[i]});
    }
    return result;
}

Document reverseRoads(const Document& document, const QList<RoadId>& roads)
{
    const auto turn = [](Place& place) { place.from = place.from == RoadEnd::Start ? RoadEnd::End : RoadEnd::Start; };
    Document result = document;
    for (const RoadId id : roads) {
        result.change(id, [](Road& road) {
            std::swap(road.from, road.to);
            std::swap(road.start, road.end);
        });
        for (const PointId point : document.pointsOn(id))
            result.change(point, [&](ProfilePoint& own) { turn(own.place); });
        for (const ObjectId object : document.objectsOn(id)) {
            result.change(object, [&](Object& own) {
                turn(*own.place);
                own.offset = -own.offset;
            });
        }
    }
    const QSet<RoadId> chosen(roads.begin(), roads.end());
    const auto follow = [&](auto& record) {
        forEachValue(record, Overloaded{[&](Leg& leg) { leg.reversed = leg.reversed != chosen.contains(leg.road); },
                                        [&](Place& place) {
                                            if (chosen.contains(place.road))
                                                turn(place);
                                        }});
    };
    for (const Stage& stage : document.all<Stage>())
        result.change(stage.id, follow);
    for (const SpanId span : spansOnAny(document, roads))
        result.change(span, follow);
    return result;
}

Result<Document> join(const Document& document, const RecordSet& selection, const RoadType& type)
{
    const QList<NodeId> nodes = idsIn<Node>(selection);
    const QList<RoadId> roads = idsIn<Road>(selection);
    Document result = document;
    if (nodes.size() == 2 && roads.isEmpty()) {
        const RoadTypeId adopted = adopt(result, type);
        return connectNodes(result, nodes[0], nodes[1], adopted).map([&](Made<Road> road) {
            for (const Stage& stage : document.all<Stage>()) {
                if (!stage.route.isEmpty())
                    road.document = extendStage(road.document, stage.id, road.id).value_or(road.document);
            }
            return road.document;
        });
    }
    for (const NodeId node : roads.isEmpty() ? nodes : nodesBetween(document, roads))
        result = dissolveNode(result, node).value_or(result);
    if (result.sameRecordsAs(document))
        return failure(Text::tr("To join, select two nodes, or roads that follow each other"));
    return result;
}

} // namespace chicane
