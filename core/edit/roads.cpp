#include "core/edit/roads.h"

#include "core/base/text.h"
#include "core/edit/rerouting.h"

namespace chicane {
namespace {

bool areJoined(const Document& document, NodeId a, NodeId b)
{
    const Document::Arms& arms = document.armsOf(a);
    return std::any_of(arms.begin(), arms.end(), [&](RoadId arm) { return document[arm].otherEnd(a) == b; });
}

} // namespace

Result<Made<Road>> connectNodes(const Document& document, NodeId from, NodeId to, RoadTypeId type)
{
    if (document[from].position == document[to].position)
        return failure(Text::tr("A road needs two different ends"));
    if (areJoined(document, from, to))
        return failure(Text::tr("A road joins these two nodes already"));
    Document result = document;
    const RoadId road = result.add(Road{{}, from, to, type});
    return Made<Road>{result, road};
}

std::optional<Document> dissolveNode(const Document& document, NodeId node)
{
    const Document::Arms& arms = document.armsOf(node);
    if (arms.size() != 2)
        return {};
    const Leg in = document.leaving(node, arms[0]).turned();
    const Leg out = document.leaving(node, arms[1]);
    const NodeId first = document.startOf(in);
    const NodeId last = document.endOf(out);
    if (first == last || first == node || last == node || areJoined(document, first, last))
        return {};

    Document result = document;
    result.remove(out.road);
    result.change(in.road, [&](Road& road) {
        road.flagsAt(node) = document[out.road].flagsAt(last);
        (in.reversed ? road.from : road.to) = last;
        road.insideBend = false;
    });
    result.remove(node);
    reroute(document, result, {in, out}, {in});
    return result;
}

} // namespace chicane
