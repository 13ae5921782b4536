#pragma once

#include "core/network/junction.h"

#include <vector>

namespace chicane {

/// For each node, in their order, its junction if it has one. They are built on all cores.
std::vector<std::optional<Junction>> allJunctions(const Document& document);

} // namespace chicane
