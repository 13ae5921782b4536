#include "core/edit/routing.h"

#include "core/network/topology.h"

#include <QHash>

#include <queue>

namespace chicane {

bool mayDrive(const Document& document, Leg leg)
{
    const QList<LaneDirection>& lanes = document[document[leg.road].type].lanes;
    return lanes.isEmpty() || lanes.contains(leg.reversed ? LaneDirection::Backward : LaneDirection::Forward);
}

std::optional<Route> shortestRoute(const Document& document, NodeId from, NodeId to, std::optional<Leg> notFirst)
{
    // A*, with the straight line for its estimate.
    struct Arrival {
        double length = 0;
        Leg by;
    };
    using Candidate = std::pair<double, NodeId>;
    QHash<NodeId, Arrival> best{{from, {}}};
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    for (open.emplace(0, from); !open.empty() && open.top().second != to;) {
        const NodeId node = open.top().second;
        open.pop();
        for (const RoadId arm : document.armsOf(node)) {
            const Leg leg = document.leaving(node, arm);
            const NodeId next = document.endOf(leg);
            const double length = best[node].length + norm(chordOf(document, leg));
            if (leg == notFirst || !mayDrive(document, leg) || (best.contains(next) && best[next].length <= length))
                continue;
            best.insert(next, {length, leg});
            open.emplace(length + norm(document[to].position - document[next].position), next);
        }
    }
    if (open.empty())
        return {};
    Route route;
    for (NodeId node = to; node != from; node = document.startOf(route.front()))
        route.prepend(best[node].by);
    return route;
}

Route withGapsBridged(const Document& document, const Route& route, bool closed)
{
    Route whole;
    for (qsizetype i = 0; i < route.size(); ++i) {
        whole.append(route[i]);
        if (i + 1 < route.size() || closed)
            whole += shortestRoute(document, document.endOf(route[i]), document.startOf(route[(i + 1) % route.size()]),
                                   route[i].turned())
                         .value_or(Route());
    }
    return whole;
}

} // namespace chicane
