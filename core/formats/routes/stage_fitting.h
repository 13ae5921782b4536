#pragma once

#include "core/formats/format.h"
#include "core/formats/routes/source_lines.h"

namespace chicane {

struct StageFitting {
    bool closed = false;
    bool exact = false; ///< As in SourceLines.
    std::optional<double> tolerance;
};

/// Adds a stage along a line on the plan, with its heights and widths, and a bridge wherever it crosses itself.
Status addFittedStage(Import& import, const SourceLine& source, const StageFitting& how, const Progress& progress);

} // namespace chicane
