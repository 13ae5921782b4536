#include "core/edit/stages.h"

#include "core/base/text.h"
#include "core/edit/profile.h"
#include "core/model/catalogue.h"
#include "core/network/topology.h"

#include <QSet>

namespace chicane {
namespace {

/// `route` with the road added after a leg that ends at it and leads nowhere yet.
std::optional<Route> continuedBy(const Document& document, const Route& route, RoadId road)
{
    const Road& record = document[road];
    for (qsizetype i = route.size() - 1; i >= 0; --i) {
        const NodeId end = document.endOf(route[i]);
        const bool loose = document.startOf(route[(i + 1) % route.size()]) != end;
        if (!loose || (end != record.from && end != record.to))
            continue;
        Route added;
        std::optional<Leg> next = document.leaving(end, road);
        for (; next && !route.contains(*next) && !route.contains(next->turned()) && !added.startsWith(*next);
             next = legAfter(document, *next))
            added.append(*next);
        return route.first(i + 1) + added + route.sliced(i + 1);
    }
    return {};
}

} // namespace

Made<Stage> addStage(const Document& document, const Route& route, StageId like)
{
    Stage stage = document.find(like) ? document[like] : Stage();
    stage.name = freeName<Stage>(document, "Stage");
    stage.wraps = false;
    stage.route = route;
    stage.start.reset();
    stage.branches.clear();
    Document result = document;
    const StageId id = result.add(stage);
    return {result, id};
}

std::optional<Document> extendStage(const Document& document, StageId stage, const Route& legs)
{
    // From whichever end of them the stage meets.
    for (const Route& inOrder : {legs, reversed(legs)}) {
        std::optional<Document> longer = extendStage(document, stage, inOrder.front().road);
        if (!longer)
            continue;
        for (const Leg leg : inOrder.sliced(1)) {
            const Route& route = (*longer)[stage].route;
            if (!route.contains(leg) && !route.contains(leg.turned()))
                longer = extendStage(*longer, stage, leg.road).value_or(*longer);
        }
        return longer;
    }
    return {};
}

Result<Document> reverseStage(const Document& document, StageId stage)
{
    const Stage& record = document[stage];
    QSet<NodeId> passed;
    for (const Route& route : QList<Route>{record.route} + record.branches) {
        if (route != record.route && !route.isEmpty() && !passed.contains(document.endOf(route.back())))
            return failure(Text::tr(
                "A fork with a finish of its own cannot be driven backwards; delete it or lead it back first"));
        for (const Leg leg : route)
            passed << document.startOf(leg) << document.endOf(leg);
    }
    const StagePath path(document, stage);
    Document result = document;
    result.change(stage, [&](Stage& own) {
        own.forEachRoute([](Route& route) { route = reversed(route); });
        if (path.closed() && !own.start)
            own.start = placeOnStage(path, 0);
    });
    return result;
}

std::optional<Document> extendStage(const Document& document, StageId stage, RoadId road)
{
    const Route& route = document[stage].route;
    std::optional<Route> longer = route.isEmpty() ? chainThrough(document, {road}) : continuedBy(document, route, road);
    if (!longer) {
        longer = continuedBy(document, reversed(route), road);
        if (!longer)
            return {};
        longer = reversed(*longer);
    }
    Document result = document;
    result.change(stage, [&](Stage& own) { own.route = *longer; });
    return result;
}

} // namespace chicane
