#include "core/stage/race.h"

namespace chicane {

Range raceOn(const Document& document, const StagePath& path, const std::vector<SpanOnStage>& spans)
{
    Range race{0, path.length()};
    std::vector<double> ends;
    for (const SpanOnStage& met : spans) {
        const SpanKind laid = met.span->kind;
        if (laid != SpanKind::Start && laid != SpanKind::Finish)
            continue;
        // A start that is met from behind, as on the way back, is an end.
        const bool starts = asMetBy(document, path.stage(), *met.span).kind == SpanKind::Start;
        if (starts && met.against == (laid == SpanKind::Finish))
            race.min = met.distances.min;
        else
            ends.push_back(met.distances.min);
    }
    if (const auto end = std::upper_bound(ends.begin(), ends.end(), race.min); end != ends.end() && !path.repeats())
        race.max = *end;
    return race;
}

} // namespace chicane
