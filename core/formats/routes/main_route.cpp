#include "core/formats/routes/main_route.h"

#include "core/edit/routing.h"
#include "core/network/topology.h"

#include <QHash>
#include <QSet>

#include <queue>

namespace chicane {
namespace {

/// How much a metre of the road is worth driving: a main road's about 1, a lane's a fraction.
double appealOf(const Document& document, RoadId road)
{
    const RoadType& type = document[document[road].type];
    const bool oneWay = !mayDrive(document, {road, true});
    return std::pow(type.drawnWidth() / (oneWay ? 6.5 : 7.8), 3);
}

double worthOf(const Document& document, RoadId road)
{
    return norm(chordOf(document, {road})) * appealOf(document, road);
}

struct Drive {
    Route route;
    double worth = 0;
};

/// Of the easiest ways from `first` to every other road, the one most worth driving. Dijkstra's search, by legs so that
/// it can refuse a turn. Driving `backwards` finds the ways that lead to it.
Drive bestDriveFrom(const Document& document, Leg first, bool backwards, QSet<RoadId>& reached)
{
    constexpr double sharpestAtCrossing = radians(115);
    struct Step {
        Leg leg;
        qsizetype before = -1;
        double worth = 0;
    };
    std::vector<Step> steps{{first, -1, worthOf(document, first.road)}};
    using Open = std::pair<double, qsizetype>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    QSet<NodeId> passed;
    qsizetype best = 0;
    for (open.emplace(0, 0); !open.empty();) {
        const auto [cost, index] = open.top();
        open.pop();
        const Step step = steps[size_t(index)];
        const NodeId node = document.endOf(step.leg);
        if (passed.contains(node))
            continue;
        passed.insert(node);
        reached.insert(step.leg.road);
        if (step.worth > steps[size_t(best)].worth)
            best = index;
        const Document::Arms arms = node == document.startOf(first) ? Document::Arms() : drawnArms(document, node);
        for (const RoadId arm : arms) {
            const Leg leg = document.leaving(node, arm);
            const double turn = std::abs(turnBetween(chordOf(document, step.leg), chordOf(document, leg)));
            if (arm == step.leg.road || !mayDrive(document, backwards ? leg.turned() : leg) ||
                (arms.size() > 2 && turn > sharpestAtCrossing))
                continue;
            open.emplace(cost + norm(chordOf(document, leg)) / appealOf(document, arm), std::ssize(steps));
            steps.push_back({leg, index, step.worth + worthOf(document, arm)});
        }
    }
    Drive drive{{}, steps[size_t(best)].worth};
    for (qsizetype index = best; index >= 0; index = steps[size_t(index)].before)
        drive.route.prepend(steps[size_t(index)].leg);
    return drive;
}

} // namespace

Route mainRouteOf(const Document& document)
{
    constexpr int mostTries = 8;
    std::vector<std::pair<double, RoadId>> seeds;
    for (const Road& road : document.all<Road>())
        seeds.emplace_back(worthOf(document, road.id), road.id);
    std::sort(seeds.rbegin(), seeds.rend());

    // The far end of the best way to any road is a good place to start from, as in finding a tree's diameter.
    Drive best;
    QSet<RoadId> reached;
    int tries = 0;
    for (const auto& [worth, seed] : seeds) {
        if (reached.contains(seed))
            continue;
        const Leg start = bestDriveFrom(document, {seed, true}, true, reached).route.back().turned();
        if (Drive drive = bestDriveFrom(document, start, false, reached); drive.worth > best.worth)
            best = std::move(drive);
        if (++tries == mostTries)
            break;
    }
    return best.route;
}

} // namespace chicane
