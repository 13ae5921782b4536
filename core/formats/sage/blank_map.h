#pragma once

#include "core/formats/sage/map_file.h"

namespace chicane::sage {

/// The sample that WorldBuilder fills a new map with.
constexpr quint16 blankMapSample = 16;

/// A level map without objects, in the chunk versions that both Generals and Zero Hour read. Sizes are in samples,
/// and include the border. A credit goes into WorldInfo.
MapFile blankMap(int columns, int rows, int border, const QString& credit = {});

/// A new object, with the properties that WorldBuilder gives one.
MapObject blankObject(NameTable& names);

} // namespace chicane::sage
