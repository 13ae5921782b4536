#pragma once

#include "core/model/document.h"

// How roads connect, leaving out those that are not drawn.

namespace chicane {

/// What imports allow at one node. Working out a crossing takes the cube of its arms.
constexpr qsizetype mostArms = 64;

/// False for a road of no length, and for one that joins the same two nodes as an earlier road.
bool isDrawn(const Document& document, RoadId road);

Document::Arms drawnArms(const Document& document, NodeId node);

/// From the leg's first node to its last.
Vec2 chordOf(const Document& document, Leg leg);

/// The same, but from and to the mouth of any crossing at its ends: the line that its straight lies on.
Vec2 spanOf(const Document& document, Leg leg);

/// The leg that leads on from `leg`, if it ends at a node with two arms.
std::optional<Leg> legAfter(const Document& document, Leg leg);

/// All the legs from one free end or crossing to the next that `leg` is among, in its direction.
/// A ring starts with `leg`.
Route chainThrough(const Document& document, Leg leg);

/// Smaller turns than this, in radians, count as straight on.
constexpr double leastTurn = 1e-7;

/// One bend in the order of travel: a single corner, or several that roads marked `insideBend` tie together.
struct BendChain {
    Route legs;          ///< The leg in, those between the nodes, and the leg out.
    QList<NodeId> nodes; ///< One fewer than the legs.
    QList<double> turns; ///< At each node.

    double turn() const;
};

/// The bend that `leg` ends in, if it ends at a node with two arms.
std::optional<BendChain> bendAfter(const Document& document, Leg leg);
std::optional<BendChain> bendAt(const Document& document, NodeId node);

} // namespace chicane
