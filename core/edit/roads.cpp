#include "core/edit/roads.h"

#include "core/base/text.h"
#include "core/edit/bend_settling.h"
#include "core/edit/rerouting.h"

namespace chicane {
namespace {

bool areJoined(const Document& document, NodeId a, NodeId b)
{
    const Document::Arms& arms = document.armsOf(a);
    return std::any_of(arms.begin(), arms.end(), [&](RoadId arm) { return document[arm].otherEnd(a) == b; });
}

/// Makes each node of a long bend a corner of its own, of the length that its part had.
void untieBend(Document& document, NodeId anyNode)
{
    const std::optional<BendChain> bend = longBendAt(document, anyNode);
    if (!bend)
        return;
    Surveyor surveyor(document);
    for (const NodeId id : bend->nodes) {
        const Curve part = surveyor.corner(id).value_or(CornerShape()).curve;
        document.change(id, [&](Node& node) { node.corner = cornerFor(node.corner.kind, part.length, part.turn); });
    }
    for (const Leg leg : bend->legs.mid(1, bend->legs.size() - 2))
        document.change(leg.road, [](Road& road) { road.insideBend = false; });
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

Made<Node> splitRoad(const Document& document, RoadId road, double distance)
{
    const RoadShape shape = Surveyor(document).shape(road);
    const Road original = document[road];
    Document result = document;
    if (original.insideBend)
        untieBend(result, original.from);

    Node node;
    node.position = shape.line.poseAt(distance).position;
    node.height = roundTo(shape.height.valueAt(distance), 0.001);
    if (const double width = shape.width.valueAt(distance); width != document[original.type].drawnWidth())
        node.width = roundTo(width, 0.001);
    const NodeId middle = result.add(node);
    result.put(Road{road, original.from, middle, original.type});
    const RoadId second = result.add(Road{{}, middle, original.to, original.type});
    reroute(document, result, {{road}}, {{road}, {second}});
    return {result, middle};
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
        (in.reversed ? road.from : road.to) = last;
        road.insideBend = false;
    });
    result.remove(node);
    reroute(document, result, {in, out}, {in});
    return result;
}

} // namespace chicane
