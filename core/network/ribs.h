#pragma once

#include "core/network/road_shape.h"

namespace chicane {

/// Cross-sections for a shape whose centre line, height and width are set.
std::vector<Rib> layRibs(const RoadShape& shape, double vergeWidth);

} // namespace chicane
