#pragma once

#include "core/formats/sage/map_terrain.h"

namespace chicane::sage {

constexpr QByteArrayView waypointTypeName = "*Waypoints/Waypoint";
constexpr QByteArrayView stockBridgeName = "ConcreteTwoLane";

/// Brings the map's objects and waypoint links into line with the project. What has not changed stays as it was,
/// and where it was.
Status placeObjects(MapDraft& draft, const Network& network, const Progress& progress);

/// As definitionNames(), but a name that the source map had stays, even if no INI file could define it.
QHash<RoadTypeId, QString> roadNamesIn(const MapDraft& draft, const Document& document);

/// The type of Bridge that a road is written as. SAGE's bridges are straight and rest on the land at both ends, so
/// other bridges have none, and lie on the ground.
std::optional<QByteArray> bridgeNameOf(const Network& network, const Road& road);

} // namespace chicane::sage
