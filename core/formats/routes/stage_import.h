#pragma once

#include "core/formats/format.h"
#include "core/formats/routes/source_lines.h"

namespace chicane {

/// A project with a stage for each line.
Result<Import> stagesFrom(SourceLines source, const FitOptions& options, const Progress& progress = {});

} // namespace chicane
