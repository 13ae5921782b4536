#pragma once

#include "core/model/records.h"

// Bundled art in place of the game's, chosen by what a name says. The game's models are never read.

namespace chicane::sage {

/// With the size that stock types of such a name have. Markings, pavements and rails have no lanes.
RoadType standInForRoad(const QString& name);
RoadType standInForBridge(const QString& name);
ObjectType standInForObject(const QString& name);

/// Whether objects of this name are sounds, effects or marks, which have no body.
bool isEffect(const QString& name);

Asset standInForGround(const QString& name);

/// The stock texture that is most like a bundled atlas.
QString stockTextureLike(const Asset& atlas);

} // namespace chicane::sage
