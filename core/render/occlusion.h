#pragma once

#include "core/render/spans.h"

#include <span>

namespace chicane {

/// Takes a band's runs in painter's order. Leaves in `shown`, last first, the parts that no later run paints over.
void dropHiddenRuns(std::span<const PixelRun> runs, std::vector<PixelRun>& shown);

} // namespace chicane
