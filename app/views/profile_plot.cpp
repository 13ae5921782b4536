#include "app/views/profile_plot.h"

#include "app/views/theme.h"
#include "core/base/text.h"

namespace chicane {
namespace {

using Lane = ProfilePlot::Lane;

/// Even steps, and each bend's ends and middle, so that a bend narrower than a step still shows.
QList<double> sampleDistances(const std::vector<Bend>& bends, Range distances, int samples)
{
    QList<double> at;
    for (int i = 0; i <= samples; ++i)
        at.append(mix(distances.min, distances.max, double(i) / samples));
    for (const Bend& bend : bends) {
        constexpr double hair = 1e-4;
        const bool crowded = std::ssize(bends) > samples && bend.length() < distances.size() / samples;
        const double middle = (bend.start + bend.end) / 2;
        for (const double distance : {bend.start - hair, bend.start + hair, middle, bend.end - hair, bend.end + hair}) {
            if (distances.contains(distance) && (!crowded || distance == middle))
                at.append(distance);
        }
    }
    std::sort(at.begin(), at.end());
    return at;
}

Range rangeFor(Lane lane, const QList<double>& values)
{
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    const Range span = values.isEmpty() ? Range() : Range{*low, *high};
    if (lane == Lane::Curvature) {
        const double reach = 1.15 * std::max({-span.min, span.max, 5.0});
        return {-reach, reach};
    }
    if (lane == Lane::Width)
        return {0, std::max(span.max * 1.5, 12.0)};
    const double margin = std::max(span.size() * 0.22, (16 - span.size()) / 2);
    return {span.min - margin, span.max + margin};
}

} // namespace

ProfilePlot::ProfilePlot()
    : m_plot({{Text::tr("Curve, 1/km"), Theme::curve, 3},
              {Text::tr("Height, m"), Theme::stage, 4},
              {Text::tr("Width"), Theme::dimText, 2.6}})
{
}

void ProfilePlot::show(const StagePath& path, const std::vector<Bend>& bends, Range distances, int samples,
                       bool rescale)
{
    const Range onStage{distances.min, std::min(distances.max, path.length())};
    const QList<double> at = path.empty() ? QList<double>() : sampleDistances(bends, onStage, samples);
    std::array<QList<double>, lanes.size()> values;
    for (const double distance : at) {
        const Stretch& stretch = path.stretchAt(distance);
        values[size_t(Lane::Curvature)].append(1000 * stretch.curvatureAt(distance));
        values[size_t(Lane::Height)].append(stretch.heightAt(distance));
        values[size_t(Lane::Width)].append(stretch.widthAt(distance));
    }
    const std::array colours{Theme::curve(), Theme::stage(), Theme::dimText()};
    // Qt is slow to fill under a line that zigzags this much, and the line then covers the area anyway.
    const bool zigzags =
        std::ranges::count_if(bends, [&](const Bend& bend) { return distances.contains(bend.start); }) > samples / 2;
    m_plot.start(distances);
    for (const Lane lane : lanes) {
        m_plot.add(int(lane), at, values[size_t(lane)], colours[size_t(lane)],
                   lane == Lane::Curvature && zigzags ? LanePlot::Style::Plain : LanePlot::Style::Filled);
        if (rescale)
            m_plot.setValues(int(lane), rangeFor(lane, values[size_t(lane)]));
    }
}

void ProfilePlot::addSafeSpeed(const Document& document, const StagePath& path, Range distances, int samples)
{
    if (path.empty())
        return;
    const SafeSpeedLine safe = safeSpeedLine(document, path, distances, samples);
    m_plot.addAside(int(Lane::Curvature), safe.distances, safe.speeds, Theme::accent(), safe.top,
                    Text::tr("Safe speed, 0 to %1 km/h").arg(std::lround(safe.top)));
}

ProfilePlot::Lane ProfilePlot::laneAt(double y) const
{
    return *std::find_if(lanes.begin(), lanes.end() - 1, [&](Lane lane) { return y <= areaOf(lane).max.y + 3; });
}

} // namespace chicane
