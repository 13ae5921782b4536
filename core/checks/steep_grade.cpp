// A road that climbs or falls too steeply.

#include "core/base/text.h"
#include "core/checks/check_context.h"

namespace chicane {
namespace {

constexpr Threshold steepestGrade{
    "steepestGrade",
    25,
    {1, 1000},
    QT_TRANSLATE_NOOP("chicane::Text", "Steepest grade"),
    QT_TRANSLATE_NOOP("chicane::Text", "%"),
    QT_TRANSLATE_NOOP("chicane::Text", "The most that a road may rise or fall over 10 m")};

void findSteepGrade(const CheckContext& context, const RoadShape& road, Findings& found)
{
    // Measured over two cars' lengths, so that a bump is no hill.
    constexpr double usualRun = 10;
    constexpr double leastRise = 0.5;
    constexpr double mostSteps = 4096;
    const std::vector<Spline::Key>& keys = road.height.keys();
    const double run = std::min(usualRun, road.line.length());
    double steepest = 0;
    double at = 0;
    for (size_t key = 1; key < keys.size(); ++key) {
        const double apart = keys[key].distance - keys[key - 1].distance;
        const int steps =
            keys[key].value == keys[key - 1].value ? 0 : int(std::clamp(std::ceil(apart / 2), 1.0, mostSteps));
        for (int i = 0; i < steps; ++i) {
            const double middle = keys[key - 1].distance + apart * (i + 0.5) / steps;
            const double from = std::clamp(middle - run / 2, 0.0, road.line.length() - run);
            const double rise = std::abs(road.height.valueAt(from + run) - road.height.valueAt(from));
            if (rise > steepest) {
                steepest = rise;
                at = from + run / 2;
            }
        }
    }
    const double grade = 100 * steepest / run;
    if (steepest >= leastRise && grade > context.valueOf(steepestGrade))
        found.push_back({Text::tr("The grade reaches %1%").arg(roundedNumber(std::ceil(grade), 0)),
                         {road.id},
                         context.siteOn(road.id, at)});
}

} // namespace

CheckRule steepGradeRule()
{
    return {
        .id = "steep-grade", .title = Text::tr("Steep grade"), .thresholds = {steepestGrade}, .onRoad = findSteepGrade};
}

} // namespace chicane
