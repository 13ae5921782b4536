#pragma once

#include "core/network/road_shape.h"

namespace chicane {

/// Cross-sections for a shape whose other members are set.
std::vector<Rib> layRibs(const RoadShape& shape);

} // namespace chicane
