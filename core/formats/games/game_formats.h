#pragma once

#include "core/formats/format.h"

namespace chicane {

/// What leaves for a game; see docs/exporting.md.
std::vector<Format> gameFormats();

} // namespace chicane
