#pragma once

#include "core/formats/format.h"
#include "core/formats/routes/osm_streets.h"

namespace chicane {

/// Fits the streets, whose places are on the plan, and adds them with their junctions, bridges and tunnels.
Status addStreets(Import& import, const OsmWays& map, const std::vector<Street>& streets,
                  std::optional<double> tolerance, const Progress& progress);

} // namespace chicane
