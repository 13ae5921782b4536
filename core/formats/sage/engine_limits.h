#pragma once

#include "core/formats/sage/map_terrain.h"

namespace chicane::sage {

/// A line for each of the stock game's limits that the map passes. The game leaves out the excess without a word.
QStringList passedLimits(const MapDraft& draft, const Document& document);

} // namespace chicane::sage
