#pragma once

#include "core/network/corner_kind.h"

#include <functional>

namespace chicane {

/// `nodes`, and all others that are part of the same bends.
QList<NodeId> withWholeBends(const Document& document, const QList<NodeId>& nodes);

/// Puts each node where `moved` says. Bends of several nodes move as one, and swing to meet their neighbours.
Document moveNodes(const Document& document, const QList<NodeId>& nodes, const std::function<Vec2(Vec2)>& moved);
Document moveNodes(const Document& document, const QList<NodeId>& nodes, Vec2 step);

/// Sets the corner of the whole bend that the node is part of.
Document setCorner(const Document& document, NodeId node, const Corner& corner);

/// Between an arc and an eased curve, the bend keeps its length. SAGE's kinds set the flags on the node's arms.
Document setCornerKind(const Document& document, NodeId node, CornerKind kind);

/// How far a corner of size 1 at this node reaches along its legs. The node must have two arms that turn.
double tangentPerSize(const Document& document, NodeId node);

/// The largest size that the bend can have without squeezing its neighbours.
double largestCornerSize(const Document& document, NodeId node);

} // namespace chicane
