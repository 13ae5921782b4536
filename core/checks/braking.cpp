// A bend that follows a faster one too closely for the driver to slow down between them.

#include "core/base/text.h"
#include "core/checks/stage_run.h"

namespace chicane {
namespace {

constexpr Threshold brakingUsed{
    "brakingUsed",
    60,
    {5, 100},
    QT_TRANSLATE_NOOP("chicane::Text", "Braking used"),
    QT_TRANSLATE_NOOP("chicane::Text", "%"),
    QT_TRANSLATE_NOOP("chicane::Text",
                      "The share of the vehicle's full braking that a driver can count on between bends")};
constexpr Threshold overspeed{
    "overspeed",
    20,
    {0, 500},
    QT_TRANSLATE_NOOP("chicane::Text", "Overspeed"),
    QT_TRANSLATE_NOOP("chicane::Text", "%"),
    QT_TRANSLATE_NOOP("chicane::Text", "How much too fast a driver may come to a bend, and still save it")};

/// The tightest part of a bend: all of an arc, or the middle of an eased curve.
struct Apex {
    const Bend* bend = nullptr;
    Range distances;
    double limit = 0;
};

/// Leaves out the bends that are gentle enough to brake in: those that could be twice as tight and still flat out.
std::vector<Apex> apexesOf(const StageRun& run)
{
    std::vector<Apex> apexes;
    for (const Bend& bend : run.bends()) {
        const double middle = (bend.start + bend.end) / 2;
        if (run.speedFor(2 * bend.peakCurvature, middle) >= run.speedFor(0, middle))
            continue;
        const double early = mix(bend.start, bend.end, 0.1);
        const bool even = std::abs(run.path().stretchAt(early).curvatureAt(early)) > 0.9 * std::abs(bend.peakCurvature);
        apexes.push_back({&bend, even ? Range{bend.start, bend.end} : Range{middle, middle},
                          run.speedFor(bend.peakCurvature, middle)});
    }
    return apexes;
}

void findLateBraking(const CheckContext& context, const StageRun& run, Findings& found)
{
    constexpr double carLength = 5;
    const std::vector<Apex> apexes = apexesOf(run);
    const double allowance = 1 + context.valueOf(overspeed) / 100;
    // A lap's last bend leads to its first, and the second lap is the one that is driven at speed.
    const size_t count = apexes.size() * (run.path().repeats() ? 2 : 1);
    double speed = 0;
    double from = 0;
    for (size_t i = 0; i < count; ++i) {
        const Apex& apex = apexes[i % apexes.size()];
        const double lap = i < apexes.size() ? 0 : run.path().length();
        const double room = std::max(0.0, lap + apex.distances.min - from);
        const double slowing = run.mark(run.indexAt(apex.distances.min)).braking * context.valueOf(brakingUsed) / 100;
        const auto toSlowTo = [&](double slower) { return (speed * speed - slower * slower) / (2 * slowing); };
        if (toSlowTo(apex.limit * allowance) > room + carLength)
            found.push_back(
                {.message = Text::tr("Slowing from %1 to %2 km/h takes %3 m, and the bend before leaves %4 m")
                                .arg(kilometresAnHour(speed), kilometresAnHour(apex.limit),
                                     roundedNumber(toSlowTo(apex.limit), 0), roundedNumber(room, 0)),
                 .culprits = {apex.bend->nodes.front()},
                 .site = run.siteAt(apex.distances.min),
                 .stage = run.stage().id});
        const double runUp = room + apex.distances.size();
        // With a pull that falls off as the square of the speed, what is left to gain decays exponentially.
        const double top = run.handling().topSpeed;
        const double lacking =
            (top * top - speed * speed) * std::exp(-2 * run.handling().acceleration * runUp / (top * top));
        speed = std::min(apex.limit, std::sqrt(std::max(0.0, top * top - lacking)));
        from = lap + apex.distances.max;
    }
}

} // namespace

CheckRule brakingRule()
{
    return {.id = "braking",
            .title = Text::tr("No room to brake"),
            .thresholds = {brakingUsed, overspeed},
            .onRun = findLateBraking};
}

} // namespace chicane
