#pragma once

#include "core/network/network.h"

namespace chicane {

/// Mirrors east and west, then scales and turns, all about a pivot.
struct Similarity {
    Vec2 pivot;
    double turn = 0; ///< In radians, clockwise.
    double scale = 1;
    bool mirrors = false;

    Vec2 operator()(Vec2 point) const;
    double heading(double degreesBefore) const;
};

/// The selected nodes, the ends of the selected roads, and the rest of any bend that they are part of.
QList<NodeId> nodesMovedWith(const Document& document, const RecordSet& selection);

/// The selected objects, less those on a road that moves, which go with that road.
QList<ObjectId> objectsMovedAlone(const Document& document, const RecordSet& selection);

/// The box around those nodes and the selected objects.
Bounds boundsOf(const Network& network, const RecordSet& selection);

/// Bends, and the places of what is on the roads, scale with them. Road widths and objects keep their size.
Document transformed(const Network& network, const RecordSet& selection, const Similarity& change);

} // namespace chicane
