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

/// All of a type that geometry depends on. Between equals, the earlier type paves a crossing.
auto geometryOf(const Document& document, RoadTypeId id)
{
    const RoadType& type = document[id];
    return std::tuple(type.width, type.widthInTexture, type.left.width, type.right.width,
                      document.all<RoadType>().rankOf(id));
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
    for (const RoadId road : roadsReshapedFromAfar(before, after))
        roads.insert(road);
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

std::vector<RoadId> roadsReshapedFromAfar(const Document& before, const Document& after)
{
    const bool all =
        before.settings().asSage != after.settings().asSage || before.settings().terrain != after.settings().terrain;
    std::vector<RoadTypeId> types = changed<RoadType>(before, after);
    // The roads of a new type have changed themselves.
    std::erase_if(types, [&](RoadTypeId id) {
        return before.find(id) == nullptr || after.find(id) == nullptr ||
               geometryOf(before, id) == geometryOf(after, id);
    });
    std::vector<RoadId> roads;
    for (const Road& road : all || !types.empty() ? after.all<Road>() : Table<Road>()) {
        if (all || std::binary_search(types.begin(), types.end(), road.type))
            roads.push_back(road.id);
    }
    return roads;
}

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
