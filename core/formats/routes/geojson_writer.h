#pragma once

#include "core/formats/format.h"

namespace chicane {

/// Every road, as a line for each run of like roads between crossings; see docs/real-roads.md.
Result<QByteArray> writeGeoJson(const ExportSource& source);
QStringList geoJsonLosses(const ExportSource& source);

} // namespace chicane
