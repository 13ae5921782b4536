#include "core/stage/forks.h"

#include "core/network/topology.h"

namespace chicane {
namespace {

/// The index of the leg that the branch is taken in place of; -1 if the route never comes to the branch.
qsizetype legReplacedBy(const Document& document, const Route& route, const Route& branch)
{
    for (qsizetype i = 1; i < route.size() && !branch.isEmpty(); ++i) {
        if (document.startOf(route[i]) == document.startOf(branch.front()))
            return i;
    }
    return -1;
}

Route withBranch(const Document& document, const Route& route, const Route& branch)
{
    const qsizetype leaves = legReplacedBy(document, route, branch);
    if (leaves < 0)
        return route;
    const auto rejoins = std::find_if(route.begin() + leaves, route.end(),
                                      [&](Leg leg) { return document.endOf(leg) == document.endOf(branch.back()); });
    return route.first(leaves) + branch + (rejoins == route.end() ? Route() : Route(rejoins + 1, route.end()));
}

/// The branch, and those that it leaves from.
BranchChoice wayOver(const Document& document, const Stage& stage, qsizetype branch,
                     const std::vector<BranchChoice>& earlier)
{
    for (BranchChoice way : earlier) {
        const Route without = routeTaking(document, stage, way);
        way.insert(branch);
        if (routeTaking(document, stage, way) != without)
            return way;
    }
    return {};
}

} // namespace

Route routeTaking(const Document& document, const Stage& stage, const BranchChoice& taken)
{
    Route route = stage.route;
    // A loop is driven from its start line, and its branches must be met in that order.
    if (stage.start && document.isLoop(route))
        std::rotate(route.begin(),
                    std::find_if(route.begin(), route.end(), [&](Leg leg) { return leg.road == stage.start->road; }),
                    route.end());
    for (const qsizetype branch : taken)
        route = withBranch(document, route, stage.branches.value(branch));
    return route;
}

QList<NodeId> breaksIn(const Document& document, const Stage& stage)
{
    QList<NodeId> breaks;
    QSet<NodeId> reached;
    const auto follow = [&](const Route& route) {
        for (qsizetype i = 0; i < route.size(); ++i) {
            reached.insert(document.endOf(route[i]));
            if (i + 1 < route.size() && document.endOf(route[i]) != document.startOf(route[i + 1]))
                breaks.append(document.endOf(route[i]));
        }
    };
    follow(stage.route);
    for (const Route& branch : stage.branches) {
        if (!branch.isEmpty() && !reached.contains(document.startOf(branch.front())))
            breaks.append(document.startOf(branch.front()));
        follow(branch);
    }
    return breaks;
}

std::vector<Fork> forksOf(const Document& document, const Stage& stage, const StagePath& path,
                          const BranchChoice& taken)
{
    std::vector<Fork> forks;
    for (qsizetype branch = 0; branch < stage.branches.size(); ++branch) {
        BranchChoice others = taken;
        others.erase(branch);
        const Route route = routeTaking(document, stage, others);
        const qsizetype leaves = legReplacedBy(document, route, stage.branches[branch]);
        if (leaves < 0)
            continue;
        const Leg in = route[leaves - 1];
        const auto stretch = std::find_if(path.stretches().rbegin(), path.stretches().rend(), [&](const Stretch& on) {
            return on.leg() == in && on.skipped + on.length >= on.line.length() - 1e-6;
        });
        if (stretch == path.stretches().rend())
            continue;
        const auto turnInto = [&](Leg out) { return turnBetween(chordOf(document, in), chordOf(document, out)); };
        forks.push_back({branch, stretch->end() - stretch->curveLength(2),
                         turnInto(stage.branches[branch].front()) > turnInto(route[leaves]) ? 1.0 : -1.0});
    }
    return forks;
}

std::vector<BranchChoice> waysThrough(const Document& document, const Stage& stage)
{
    if (stage.route.isEmpty())
        return {};
    std::vector<BranchChoice> ways(1);
    for (qsizetype branch = 0; branch < stage.branches.size(); ++branch) {
        if (BranchChoice way = wayOver(document, stage, branch, ways); !way.empty())
            ways.push_back(std::move(way));
    }
    return ways;
}

} // namespace chicane
