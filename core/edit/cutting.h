#pragma once

#include "core/edit/roads.h"
#include "core/network/network.h"

// Finding where a line on the plan meets roads, and putting nodes there.

namespace chicane {

/// A place for a road to end: a node that exists, a point on a road, or open ground.
struct Spot {
    Vec2 position;
    double height = 0;
    NodeId node = {};
    RoadId road = {};
};

/// Close to a crossing or to the road's end, the spot is that node.
Spot spotOn(const Document& document, const RoadShape& road, double distance);

/// Where the roads in `area` pass from one side of a line to the other. `side` is its signed distance from a point.
/// A bridge is passed under, except on its ramps.
std::vector<Spot> spotsWhereRoadsCross(const Network& network, const Bounds& area,
                                       const std::function<double(Vec2)>& side);

/// Makes a node at each spot that is not one yet, splitting roads as needed, and returns them all in order.
QList<NodeId> makeNodesAt(Document& document, const std::vector<Spot>& spots);

} // namespace chicane
