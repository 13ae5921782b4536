#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace chicane::sage {

/// A cap of one type lying on a straight of another. Both are indices of types, in the order of their definition.
struct Join {
    size_t capped = 0;
    size_t joined = 0;
};

/// All the types, first drawn first. Later definitions start lower; each join in turn lifts the capped type to the
/// top, and above it the types that have joined it.
std::vector<size_t> drawOrder(size_t typeCount, std::span<const Join> joins);

} // namespace chicane::sage
