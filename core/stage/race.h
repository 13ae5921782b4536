#pragma once

#include "core/stage/stage_spans.h"

namespace chicane {

/// From the start gate to the finish gate, or without them from one end of the stage to the other.
inline Range raceOn(const StagePath& path, const std::vector<SpanOnStage>& spans)
{
    Range race{0, path.length()};
    // Driven in reverse, the finish is the start.
    const auto isGateOf = [](const SpanOnStage& met, SpanKind kind, SpanKind inReverse) {
        return met.span->kind == (met.against ? inReverse : kind);
    };
    for (const SpanOnStage& met : spans) {
        if (isGateOf(met, SpanKind::Start, SpanKind::Finish))
            race.min = met.distances.min;
    }
    const auto end = std::find_if(spans.begin(), spans.end(), [&](const SpanOnStage& met) {
        return isGateOf(met, SpanKind::Finish, SpanKind::Start) && met.distances.min > race.min;
    });
    if (end != spans.end() && !path.repeats())
        race.max = end->distances.min;
    return race;
}

} // namespace chicane
