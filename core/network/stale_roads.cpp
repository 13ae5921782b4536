#include "core/network/stale_roads.h"

#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

template <class Record>
std::vector<Id<Record>> changed(const Document& before, const Document& after)
{
    return after.all<Record>().changesSince(before.all<Record>());
}

QSet<RoadId> directlyChangedRoads(const Document& before, const Document& after)
{
    const std::vector<RoadId> edited = changed<Road>(before, after);
    QSet<RoadId> roads(edited.begin(), edited.end());
    for (const PointId id : changed<ProfilePoint>(before, after)) {
        for (const ProfilePoint* point : {before.find(id), after.find(id)}) {
            if (point)
                roads.insert(point->place.road);
        }
    }
    const bool all =
        before.settings().asSage != after.settings().asSage || before.settings().terrain != after.settings().terrain;
    if (const std::vector<RoadTypeId> types = changed<RoadType>(before, after); all || !types.empty()) {
        for (const Road& road : after.all<Road>()) {
            if (all || std::binary_search(types.begin(), types.end(), road.type))
                roads.insert(road.id);
        }
    }
    return roads;
}

/// Adds the arms of `nodes`, and of all nodes within the surveyor's reach of them.
void spreadFrom(const Document& document, QList<NodeId> nodes, QSet<RoadId>& roads)
{
    QSet<NodeId> visited;
    for (int step = 0; step <= Surveyor::reachInRoads; ++step) {
        QList<NodeId> further;
        while (!nodes.isEmpty()) {
            const NodeId node = nodes.takeLast();
            if (visited.contains(node))
                continue;
            visited.insert(node);
            // A crossing feels only its own neighbours, so it stops what comes from further off.
            if (step > 1 && drawnArms(document, node).size() >= 3)
                continue;
            for (const RoadId id : document.armsOf(node)) {
                const Road& road = document[id];
                roads.insert(id);
                (road.insideBend ? nodes : further).append(road.otherEnd(node));
            }
        }
        nodes = further;
    }
}

} // namespace

QSet<RoadId> staleRoads(const Document& before, const Document& after)
{
    QSet<RoadId> roads = directlyChangedRoads(before, after);
    if (before.all<Road>().empty())
        return roads;

    const std::vector<NodeId> edited = changed<Node>(before, after);
    QList<NodeId> nodes(edited.begin(), edited.end());
    for (const RoadId id : std::as_const(roads)) {
        for (const Road* road : {before.find(id), after.find(id)}) {
            if (road)
                nodes.append({road->from, road->to});
        }
    }
    spreadFrom(after, nodes, roads);
    return roads;
}

} // namespace chicane
