#pragma once

#include "core/formats/format.h"
#include "core/formats/sage/map_file.h"

namespace chicane::sage {

/// A project that embeds the map, and whose roads and objects each know the index of their first map object.
Result<Import> readMap(const ImportSource& source);

/// The roles, but with all that lies far off any map ignored too. What is ignored is only kept.
std::vector<Role> shownRolesOf(const std::vector<MapObject>& objects);

/// In metres above the ground.
double liftOf(const MapObject& object);

/// In degrees clockwise from north.
double compassHeadingOf(const MapObject& object);

} // namespace chicane::sage
