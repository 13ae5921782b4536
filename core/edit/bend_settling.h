#pragma once

#include "core/network/topology.h"

namespace chicane {

/// The bend at this node, if it spans several nodes.
std::optional<BendChain> longBendAt(const Document& document, NodeId node);

/// Lays out afresh the bends of several nodes at or beside `changed`, so that each is one smooth curve again.
///
/// A bend behaves like a pulley with the road for a belt: it keeps its middle and its size, and takes whatever turn
/// lets its legs meet its neighbours. One that cannot is left as it is. The two documents have the same roads.
void settleBends(const Document& before, Document& after, const QList<NodeId>& changed);

} // namespace chicane
