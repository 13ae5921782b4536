#pragma once

#include "core/formats/format.h"
#include "core/formats/routes/source_lines.h"

// The readers of routes; see docs/real-roads.md.

namespace chicane {

/// A line for each track segment and each route.
Result<SourceLines> readGpx(const ImportSource& source);

/// Its lines or, if it has none, the outlines of its polygons.
Result<SourceLines> readGeoJson(const ImportSource& source);
bool isGeoJson(const QByteArray& bytes);

/// One line from a table of points, with or without heights and widths.
Result<SourceLines> readCentreLine(const ImportSource& source);
bool isCentreLine(const QByteArray& bytes);

/// Its stroked paths or, if it has none, the outlines of its filled ones. One user unit is a metre.
Result<SourceLines> readSvgPaths(const ImportSource& source);

} // namespace chicane
