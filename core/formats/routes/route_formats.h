#pragma once

#include "core/formats/format.h"

namespace chicane {

/// GPX, GeoJSON, centre-line tables, SVG paths and OpenStreetMap.
std::vector<Format> routeFormats();

} // namespace chicane
