#pragma once

#include "core/base/range.h"
#include "core/model/document.h"

namespace chicane {

constexpr Range townRoadCounts{50, 1'000'000};

/// A town of exactly so many roads, with several types, every kind of crossing, a bridge, buildings and one stage.
/// The same seed gives the same town, and a larger town has the smaller one in its south-west.
Document generateTown(int roadCount, std::uint64_t seed);

} // namespace chicane
