#pragma once

#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {

/// Makes `bend` of `before` into `curve` in `after`, with as many nodes as its turn needs. Its first node keeps its id.
void layBend(const Document& before, Document& after, const BendChain& bend, const Curve& curve);

} // namespace chicane
