#pragma once

#include "core/base/progress.h"
#include "core/formats/sage/map_file.h"
#include "core/network/network.h"

// The land of a map, to and from a project's.

namespace chicane::sage {

Terrain terrainOf(const HeightMap& heights);

/// A map in the making.
struct MapDraft {
    MapFile map;
    Vec2 shift = {};          ///< In metres, from the project's plan to the map's.
    qsizetype clipped = 0;    ///< Heights that lie outside what a map can hold.
    bool onOtherGrid = false; ///< The project's height grid is no longer of its map's size.
    QSet<QString> sourceRoadNames = {};
};

/// The map that the project came from, with the project's heights; or else a new one, big enough for all of it,
/// whose land carries the roads at their heights.
Result<MapDraft> draftWithLand(const Network& network, const Progress& progress);

} // namespace chicane::sage
