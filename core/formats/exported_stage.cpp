#include "core/formats/exported_stage.h"

#include "core/base/text.h"

namespace chicane {

Result<StagePath> wholePathOf(const ExportSource& source)
{
    const Stage* stage = source.document.find(source.stage);
    if (!stage)
        return failure(Text::tr("the project has no stage to write"));
    StagePath path(source.document, source.stage);
    if (const Node* gap = source.document.find(path.brokenAt()))
        return failure(
            Text::tr("the stage %1 has a gap after (%2, %3)")
                .arg(quoted(stage->name), roundedNumber(gap->position.x, 1), roundedNumber(gap->position.y, 1)));
    if (path.empty())
        return failure(Text::tr("the stage %1 has no road").arg(quoted(stage->name)));
    return path;
}

Result<StagePath> pathIfRouted(const ExportSource& source)
{
    const Stage* stage = source.document.find(source.stage);
    return stage && !stage->route.isEmpty() ? wholePathOf(source) : StagePath();
}

Result<std::vector<MetreSample>> everyMetreOf(const StagePath& path, const Progress& progress)
{
    constexpr double mostKilometres = 2000;
    constexpr double lastDecimal = 1e-4;
    if (path.length() > mostKilometres * 1000)
        return failure(Text::tr("the stage is longer than the limit of %1 km for samples").arg(mostKilometres));
    const double firstHeading = roundTo(degrees(path.sample(0).pose.heading), 1e-6);
    const double wholeTurns = 2 * pi * std::floor(firstHeading / 360);
    const auto wholeMetres = qsizetype(std::ceil(path.length() - lastDecimal));
    std::vector<MetreSample> samples;
    for (qsizetype metre = 0; metre <= wholeMetres; ++metre) {
        if (const Status wanted = progress.report(metre, wholeMetres); !wanted)
            return failure(wanted.error());
        const double distance = metre < wholeMetres ? double(metre) : path.length();
        samples.push_back({path.sample(distance), distance});
        samples.back().pose.heading -= wholeTurns;
    }
    return samples;
}

} // namespace chicane
