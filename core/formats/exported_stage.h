#pragma once

#include "core/formats/format.h"
#include "core/stage/stage_path.h"

namespace chicane {

/// The stage to write. One that is empty or in pieces is refused: half a stage in a game is worse than none.
Result<StagePath> wholePathOf(const ExportSource& source);

/// The same for formats that show the whole network: without a stage, or with one that has no road, an empty path.
Result<StagePath> pathIfRouted(const ExportSource& source);

struct MetreSample : PathSample {
    double distance = 0;
};

/// And the end. Headings unwrap from a start between 0 and a whole turn.
Result<std::vector<MetreSample>> everyMetreOf(const StagePath& path, const Progress& progress = {});

} // namespace chicane
