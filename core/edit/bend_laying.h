#pragma once

#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {

/// Puts `nodes` and new roads between them in the place of a bend's own, and returns the new legs, the outer two
/// included. The first node keeps its id. What used the old legs is the caller's to reroute.
Route replaceNodes(Document& document, const BendChain& bend, std::vector<Node> nodes, bool oneBend);

/// Makes `bend` of `before` into `curve` in `after`, with as many nodes as its turn needs. Its first node keeps its id.
void layBend(const Document& before, Document& after, const BendChain& bend, const Curve& curve);

} // namespace chicane
