#pragma once

#include "core/formats/format.h"

namespace chicane {

/// Gives road types the sizes and textures that the game's files have for their names. The game's other types are
/// added if `files.roads` is given, or if the project came from a map.
Result<Import> withGameFiles(Import import, const GameFiles& files, const Progress& progress = {});

} // namespace chicane
