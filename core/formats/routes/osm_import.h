#pragma once

#include "core/formats/format.h"
#include "core/formats/osm/osm_file.h"

namespace chicane {

/// A network of the file's drivable ways, with a stage along its main roads; see docs/real-roads.md.
Result<Import> readOpenStreetMap(const ImportSource& source, OsmEncoding encoding);

} // namespace chicane
