#pragma once

#include "core/render/spans.h"

namespace chicane {

/// Appends the parts of the band's spans at `index` that are not plainly transparent. Most of a sprite is, and most
/// of the rest hides what is behind it.
void addFilledRuns(const Spans& spans, int index, std::vector<PixelRun>& runs);

} // namespace chicane
