#pragma once

#include "core/edit/roads.h"
#include "core/network/network.h"

// Changing which roads meet.

namespace chicane {

/// Moves the arms of `nodes` to `target` and removes those nodes. Roads between any of them go too.
Document mergeNodes(const Document& document, const QList<NodeId>& nodes, NodeId target);

/// Merges the selected nodes, and the ends of the selected roads, at their middle.
Result<Document> mergeSelection(const Network& network, const RecordSet& selection);

/// Puts a node in the middle of each road's straight.
Document splitInHalf(const Network& network, const QList<RoadId>& roads);

/// Gives the roads ends of their own wherever they meet other roads, drawn back a little so that they can be told
/// apart.
Document detachRoads(const Document& document, const QList<RoadId>& roads);

/// The same for all but the first arm of each node.
Document detachArms(const Document& document, const QList<NodeId>& nodes);

/// Turns roads round. Stages, objects and heights stay as they are; one-way lanes and verges swap.
Document reverseRoads(const Document& document, const QList<RoadId>& roads);

/// What Join means for this selection: a road between two nodes, or one road of several that follow each other.
Result<Document> join(const Document& document, const RecordSet& selection, const RoadType& type);

} // namespace chicane
