// Two free ends so near each other that they were probably meant to be one node.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/edit/joining.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

constexpr Threshold endsApart{
    "endsApart",
    4,
    {0, 50},
    QT_TRANSLATE_NOOP("chicane::Text", "Ends apart"),
    QT_TRANSLATE_NOOP("chicane::Text", "m"),
    QT_TRANSLATE_NOOP("chicane::Text", "Two free ends that are nearer than this almost meet")};

/// The leg that leads to the node, if that is a free end. An end with a cap has been finished on purpose.
std::optional<Leg> legToFreeEnd(const Document& document, NodeId node)
{
    const Document::Arms arms = drawnArms(document, node);
    if (arms.size() != 1 || document[arms.front()].flagsAt(node).cap)
        return {};
    return document.leaving(node, arms.front()).turned();
}

void findNearEnds(const CheckContext& context, const Node& node, Findings& found)
{
    constexpr double otherLevel = 2;
    constexpr double sideBySide = radians(45);
    const Document& document = context.document();
    const Network& network = context.network();
    const std::optional<Leg> own = legToFreeEnd(document, node.id);
    if (!own)
        return;
    const double limit = context.valueOf(endsApart);
    for (const NodeId id : network.nodesIn(Bounds::around(node.position, limit))) {
        const std::optional<Leg> other = id > node.id ? legToFreeEnd(document, id) : std::nullopt;
        const double gap = norm(document[id].position - node.position);
        if (!other || other->road == own->road || gap >= limit ||
            std::abs(network.heightOf(id) - network.heightOf(node.id)) > otherLevel ||
            std::abs(turnBetween(chordOf(document, *own), chordOf(document, *other))) < sideBySide)
            continue;
        found.push_back({.message = Text::tr("Two ends are %1 m apart, and not joined").arg(roundedNumber(gap, 2)),
                         .culprits = {node.id, id},
                         .site = context.siteAt(node.id),
                         .fix = Text::tr("Join the ends")});
    }
}

Result<Document> joinNearEnds(const Network& network, const Finding& finding)
{
    return mergeSelection(network, {finding.culprits.begin(), finding.culprits.end()});
}

} // namespace

CheckRule looseEndsRule()
{
    return {.id = "loose-ends",
            .title = Text::tr("Ends that almost meet"),
            .thresholds = {endsApart},
            .onNode = findNearEnds,
            .fix = joinNearEnds};
}

} // namespace chicane
