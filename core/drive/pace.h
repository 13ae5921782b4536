#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// About how long a good driver takes over the stage from a standing start, on an empty road.
double drivingSeconds(const Document& document, const StagePath& path);

} // namespace chicane
