#pragma once

#include "core/formats/format.h"
#include "core/stage/stage_path.h"

namespace chicane {

/// The stage to write. One that is empty or in pieces is refused: half a stage in a game is worse than none.
Result<StagePath> wholePathOf(const ExportSource& source);

} // namespace chicane
