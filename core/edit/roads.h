#pragma once

#include "core/base/result.h"
#include "core/network/network.h"
#include "core/network/surveyor.h"

namespace chicane {

/// The outcome of an edit that makes a record.
template <class Record>
struct Made {
    Document document;
    Id<Record> id;
};

/// Joins two nodes, unless they are one or are joined already.
Result<Made<Road>> connectNodes(const Document& document, NodeId from, NodeId to, RoadTypeId type);

/// Those that have changed, and those whose node has moved from under them.
QList<RoadId> roadsTouched(const Document& before, const Document& after);

/// The heading decides where a bend loops over itself. Those of the roads that do not exist are passed over; one must.
RoadHit nearestAmong(Surveyor& surveyor, const QList<RoadId>& roads, const Pose& place);

/// Puts a node on a road's centre line. The road keeps its course, its heights and its objects' places:
/// in a curve, the corner becomes one arc before the node and one after it.
Made<Node> splitRoad(const Document& document, RoadId road, double distance);

/// Removes a node with two arms and makes one road of them. Fails where that would double an existing road.
std::optional<Document> dissolveNode(const Document& document, NodeId node);

} // namespace chicane
