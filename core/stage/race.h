#pragma once

#include "core/stage/stage_spans.h"

namespace chicane {

/// From the start gate to the finish gate, or without them from one end of the stage to the other. A lap has no
/// finish, and one that runs against its start gate is timed from its start line.
Range raceOn(const Document& document, const StagePath& path, const std::vector<SpanOnStage>& spans);

} // namespace chicane
