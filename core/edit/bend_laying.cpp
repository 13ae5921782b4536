#include "core/edit/bend_laying.h"

#include "core/edit/rerouting.h"

namespace chicane {
namespace {

/// Where a run's bend starts and ends.
Range bendWithin(Surveyor& surveyor, const Route& run)
{
    const auto outsideBend = [&](Leg towardsBend) {
        const CentreLine line = surveyor.centreLine(towardsBend.road);
        return line.length() - line.curves[towardsBend.reversed ? 0 : 2].length;
    };
    return {outsideBend(run.front()), MeasuredRun(surveyor, run).length() - outsideBend(run.back().turned())};
}

/// Nodes like the bend's first, at heights from that to its last.
std::vector<Node> nodesLike(const Document& document, const BendChain& bend, size_t count)
{
    std::vector<Node> nodes(count, document[bend.nodes.front()]);
    for (size_t i = 1; i < count; ++i)
        nodes[i].height = mix(nodes.front().height, document[bend.nodes.back()].height, double(i) / double(count - 1));
    return nodes;
}

} // namespace

Route replaceNodes(Document& document, const BendChain& bend, std::vector<Node> nodes, bool oneBend)
{
    const Document before = document;
    const Leg in = bend.legs.front();
    const Leg out = bend.legs.back();
    for (qsizetype i = 1; i < bend.nodes.size(); ++i)
        document.remove(bend.legs[i].road);

    nodes.front().id = bend.nodes.front();
    document.put(nodes.front());
    NodeId reached = nodes.front().id;
    Route legs{in};
    for (size_t i = 1; i < nodes.size(); ++i) {
        // Each new road is like the nearer outer one, and runs the way of the first so that one-way lanes carry on.
        const Road& like = before[2 * i <= nodes.size() ? in.road : out.road];
        Road road{{}, reached, document.add(nodes[i]), like.type, oneBend, like.bridge};
        road.properties = like.properties;
        reached = road.to;
        if (in.reversed)
            std::swap(road.from, road.to);
        legs.append({document.add(road), in.reversed});
    }
    document.change(out.road, [&](Road& road) { (out.reversed ? road.to : road.from) = reached; });
    for (const NodeId old : bend.nodes.sliced(1)) {
        // Roads that are not drawn may still end there.
        if (document.armsOf(old).isEmpty())
            document.remove(old);
    }
    return legs << out;
}

void layBend(const Document& before, Document& after, const BendChain& bend, const Curve& curve)
{
    const std::vector<Vec2> corners = cornersAround(curve, curve.length > 0 ? nodeCountFor(curve.turn) : 1);
    const bool sameNodes = qsizetype(corners.size()) == bend.nodes.size();
    const Route legs = sameNodes ? bend.legs : replaceNodes(after, bend, nodesLike(before, bend, corners.size()), true);
    for (size_t i = 0; i < corners.size(); ++i) {
        after.change(after.endOf(legs[qsizetype(i)]), [&](Node& node) {
            node.position = roundTo(corners[i], 1e-9);
            node.corner = cornerFor(curve.kind, curve.length, curve.turn);
            node.corner.size = roundTo(node.corner.size, 1e-9);
        });
    }
    if (sameNodes)
        return;

    // What stood before the bend, on it and after it still does.
    Surveyor then(before);
    Surveyor now(after);
    const Range from = bendWithin(then, bend.legs);
    const Range to = bendWithin(now, legs);
    reroute(before, after, bend.legs, legs, [&](double distance) {
        if (distance <= from.min)
            return from.min > 0 ? distance * to.min / from.min : 0;
        if (distance >= from.max)
            return to.max + distance - from.max;
        return mix(to.min, to.max, (distance - from.min) / from.size());
    });
}

} // namespace chicane
