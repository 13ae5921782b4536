// A crest that hides the road beyond it, from a driver who could not stop in what can be seen.

#include "core/base/text.h"
#include "core/checks/stage_run.h"

namespace chicane {
namespace {

constexpr Threshold hazardHeight{
    "hazardHeight",
    1,
    {0, 10},
    QT_TRANSLATE_NOOP("chicane::Text", "Hazard height"),
    QT_TRANSLATE_NOOP("chicane::Text", "m"),
    QT_TRANSLATE_NOOP("chicane::Text", "The height of what the stage's camera must be able to see over a crest")};

struct HiddenRoad {
    qsizetype crest = 0;
    double seen = 0;
};

/// Walks ahead of the eye, and keeps the steepest slope to the road so far: whatever is below that is hidden.
std::optional<HiddenRoad> hiddenFrom(const StageRun& run, qsizetype eye, double needed, double hazard)
{
    // By the last tenth of a stop, the car has lost most of its speed.
    constexpr double atSpeed = 0.9;
    const double eyeHeight = run.mark(eye).at.height + run.stage().camera.height;
    const qsizetype last =
        std::min(eye + qsizetype(atSpeed * needed / run.step()), run.markCount() * (run.path().closed() ? 2 : 1) - 1);
    double horizon = -std::numeric_limits<double>::infinity();
    qsizetype crest = eye;
    for (qsizetype i = eye + 1; i <= last; ++i) {
        const double ahead = double(i - eye) * run.step();
        const double rise = run.mark(i).at.height - eyeHeight;
        if (rise + hazard < horizon * ahead)
            return HiddenRoad{crest, ahead - run.step()};
        if (rise > horizon * ahead) {
            horizon = rise / ahead;
            crest = i;
        }
    }
    return {};
}

/// The node or the height point that is nearest along the road.
RecordId heightKeyNear(const CheckContext& context, const Finding::Site& site)
{
    const Document& document = context.document();
    const CentreLine& line = context.network().shape(site.road)->line;
    std::pair<double, RecordId> nearest{site.along, document[site.road].from};
    nearest = std::min(nearest, {line.length() - site.along, document[site.road].to});
    for (const PointId id : document.pointsOn(site.road)) {
        if (document[id].quantity == Quantity::Height)
            nearest = std::min(nearest, {std::abs(line.distanceOf(document[id].place) - site.along), id});
    }
    return nearest.second;
}

void findBlindCrests(const CheckContext& context, const StageRun& run, Findings& found)
{
    const double hazard = context.valueOf(hazardHeight);
    std::optional<HiddenRoad> worst;
    double worstNeeded = 0;
    for (qsizetype eye = 0; eye <= run.markCount(); ++eye) {
        const double needed = eye < run.markCount() ? run.stoppingDistance(run.mark(eye)) : 0;
        const std::optional<HiddenRoad> hidden = needed > 0 ? hiddenFrom(run, eye, needed, hazard) : std::nullopt;
        if (hidden && (!worst || needed - hidden->seen > worstNeeded - worst->seen)) {
            worst = hidden;
            worstNeeded = needed;
        }
        if (hidden || !worst)
            continue;
        const Finding::Site site = run.siteAt(run.mark(worst->crest).distance);
        found.push_back({.message = Text::tr("A crest leaves %1 m of sight, and stopping takes %2 m")
                                        .arg(roundedNumber(worst->seen, 0), roundedNumber(worstNeeded, 0)),
                         .culprits = {heightKeyNear(context, site)},
                         .site = site,
                         .stage = run.stage().id});
        worst.reset();
    }
}

} // namespace

CheckRule blindCrestRule()
{
    return {.id = "blind-crest",
            .title = Text::tr("Blind crest"),
            .thresholds = {reactionTime, hazardHeight},
            .onRun = findBlindCrests};
}

} // namespace chicane
