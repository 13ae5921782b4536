#include "core/network/topology.h"

#include "core/network/corner_kind.h"
#include "core/network/junction.h"

#include <numeric>

namespace chicane {
namespace {

constexpr double shortestRoad = 1e-6;

double turnFrom(const Document& document, Leg in, Leg out)
{
    return turnBetween(spanOf(document, in), spanOf(document, out));
}

/// Follows `out`, which leaves a corner entered by `in`, to the next part of the same bend, and returns the leg
/// that leaves that. Parts belong together only while they are of one kind and turn the same way, which a road that
/// doubles straight back does not.
std::optional<Leg> legAfterNextPart(const Document& document, Leg in, Leg out)
{
    if (!document[out.road].insideBend || hasSageCorner(document, document.startOf(out)) ||
        hasSageCorner(document, document.endOf(out)))
        return {};
    const std::optional<Leg> next = legAfter(document, out);
    if (!next || document[document.startOf(out)].corner.kind != document[document.endOf(out)].corner.kind)
        return {};
    const double here = turnFrom(document, in, out);
    const double there = turnFrom(document, out, *next);
    const Range turning{leastTurn, pi - leastTurn};
    const bool sameWay = here * there > 0 && turning.contains(std::abs(here)) && turning.contains(std::abs(there));
    return sameWay ? next : std::nullopt;
}

/// Adds legs to the end of `legs` while the bend goes on. Fails on a bend that has no end.
bool extendBend(const Document& document, Route& legs)
{
    constexpr qsizetype mostLegs = 64;
    while (const auto next = legAfterNextPart(document, legs[legs.size() - 2], legs.back())) {
        if (legs.size() == mostLegs)
            return false;
        legs.append(*next);
    }
    return true;
}

} // namespace

bool isDrawn(const Document& document, RoadId road)
{
    if (norm(chordOf(document, {road})) < shortestRoad)
        return false;
    const Road& record = document[road];
    const Document::Arms& arms = document.armsOf(record.from);
    return std::none_of(arms.begin(), std::find(arms.begin(), arms.end(), road),
                        [&](RoadId earlier) { return document[earlier].otherEnd(record.from) == record.to; });
}

Document::Arms drawnArms(const Document& document, NodeId node)
{
    const Vec2 position = document[node].position;
    Document::Arms arms;
    QVarLengthArray<NodeId, 4> farEnds;
    for (const RoadId road : document.armsOf(node)) {
        const NodeId farEnd = document[road].otherEnd(node);
        if (farEnds.contains(farEnd) || norm(document[farEnd].position - position) < shortestRoad)
            continue;
        farEnds.append(farEnd);
        arms.append(road);
    }
    return arms;
}

Vec2 chordOf(const Document& document, Leg leg)
{
    const Road& road = document[leg.road];
    const Vec2 span = document[road.to].position - document[road.from].position;
    return leg.reversed ? -span : span;
}

Vec2 spanOf(const Document& document, Leg leg)
{
    const auto endAt = [&](NodeId node) {
        const std::optional<Junction> junction = junctionAt(document, node);
        return junction && isDrawn(document, leg.road) ? junction->mouthOf(leg.road).position : document[node].position;
    };
    return endAt(document.endOf(leg)) - endAt(document.startOf(leg));
}

std::optional<Leg> legAfter(const Document& document, Leg leg)
{
    const NodeId node = document.endOf(leg);
    const Document::Arms arms = drawnArms(document, node);
    if (arms.size() != 2 || !arms.contains(leg.road))
        return {};
    return document.leaving(node, arms[0] == leg.road ? arms[1] : arms[0]);
}

Route chainThrough(const Document& document, Leg leg)
{
    Route ahead{leg};
    for (auto next = legAfter(document, leg); next; next = legAfter(document, *next)) {
        if (*next == leg)
            return ahead;
        ahead.append(*next);
    }
    Route behind;
    for (auto next = legAfter(document, leg.turned()); next; next = legAfter(document, *next))
        behind.append(*next);
    return reversed(behind) + ahead;
}

double BendChain::turn() const
{
    return std::accumulate(turns.begin(), turns.end(), 0.0);
}

std::optional<BendChain> bendAfter(const Document& document, Leg leg)
{
    const std::optional<Leg> out = legAfter(document, leg);
    if (!out)
        return {};

    BendChain bend;
    bend.legs = {out->turned(), leg.turned()};
    const bool begins = extendBend(document, bend.legs);
    bend.legs = reversed(std::move(bend.legs));
    if (!begins || !extendBend(document, bend.legs))
        bend.legs = {leg, *out};

    for (qsizetype i = 1; i < bend.legs.size(); ++i) {
        bend.nodes.append(document.startOf(bend.legs[i]));
        bend.turns.append(turnFrom(document, bend.legs[i - 1], bend.legs[i]));
    }
    return bend;
}

std::optional<BendChain> bendAt(const Document& document, NodeId node)
{
    const Document::Arms arms = drawnArms(document, node);
    if (arms.size() != 2)
        return {};
    return bendAfter(document, document.leaving(node, arms[0]).turned());
}

} // namespace chicane
