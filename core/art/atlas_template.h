#pragma once

#include "core/base/result.h"
#include "core/model/records.h"

// A picture to paint over: each piece's road in grey, with its outline, its joints and the type's lanes.

namespace chicane {

QByteArray templateSvg(const RoadType& type, int side);

/// Writes SVG to a path that ends in ".svg", and otherwise PNG.
Status saveTemplate(const RoadType& type, int side, const QString& path);

} // namespace chicane
