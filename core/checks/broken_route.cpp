// A stage whose route, or one of whose branches, has a gap.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/edit/routing.h"
#include "core/stage/forks.h"

namespace chicane {
namespace {

/// On the road by which the stage comes to the node, so that the place has a distance.
Finding::Site siteOfBreak(const CheckContext& context, const Stage& stage, NodeId node)
{
    for (const Route& route : QList<Route>{stage.route} + stage.branches) {
        for (const Leg leg : route) {
            if (context.document().endOf(leg) == node)
                return context.siteOn(leg.road, leg.reversed ? 0 : context.network().shape(leg.road)->line.length());
        }
    }
    return context.siteAt(node);
}

bool leadsTo(const Document& document, const Route& route, NodeId node)
{
    return std::any_of(route.begin(), route.end(), [&](Leg leg) { return document.endOf(leg) == node; });
}

void findBreaks(const CheckContext& context, const Stage& stage, Findings& found)
{
    const Document& document = context.document();
    const QList<Route> routes = QList<Route>{stage.route} + stage.branches;
    for (const NodeId node : breaksIn(document, stage)) {
        const bool isGap = std::any_of(routes.begin(), routes.end(),
                                       [&](const Route& route) { return leadsTo(document, route, node); });
        found.push_back({.message = isGap ? Text::tr("The route breaks off here")
                                          : Text::tr("A branch begins here, where the stage never comes"),
                         .culprits = {node},
                         .site = siteOfBreak(context, stage, node),
                         .severity = Finding::Severity::Error,
                         .stage = stage.id,
                         .fix = isGap ? Text::tr("Route round the gap") : QString()});
    }
}

Result<Document> routeRoundGaps(const Network& network, const Finding& finding)
{
    const Document& before = network.document();
    Document document = before;
    document.change(finding.stage, [&](Stage& stage) {
        stage.forEachRoute([&](Route& route) { route = withGapsBridged(before, route, false); });
    });
    if (breaksIn(document, document[finding.stage]).contains(std::get<NodeId>(finding.culprits.front())))
        return failure(Text::tr("No road leads across the gap. Draw one, or join the two ends"));
    return document;
}

} // namespace

CheckRule brokenRouteRule()
{
    return {.id = "broken-route", .title = Text::tr("Broken route"), .onStage = findBreaks, .fix = routeRoundGaps};
}

} // namespace chicane
