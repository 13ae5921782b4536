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

/// Replaces the bend's inner roads and all but its first node. Returns the new legs.
Route rebuildChain(Document& document, const BendChain& bend, const std::vector<Vec2>& corners)
{
    const Node first = document[bend.nodes.front()];
    const Node last = document[bend.nodes.back()];
    const Leg out = bend.legs.back();
    const RoadTypeId type = document[bend.legs[1].road].type;
    for (qsizetype i = 1; i < bend.nodes.size(); ++i)
        document.remove(bend.legs[i].road);

    Route legs{bend.legs.front()};
    NodeId reached = first.id;
    for (size_t i = 1; i < corners.size(); ++i) {
        Node node = first;
        node.height = mix(first.height, last.height, double(i) / double(corners.size() - 1));
        const NodeId id = document.add(node);
        legs.append({document.add(Road{{}, std::exchange(reached, id), id, type, true})});
    }
    document.change(out.road, [&](Road& road) { (out.reversed ? road.to : road.from) = reached; });
    for (const NodeId old : bend.nodes.sliced(1))
        document.remove(old);
    return legs << out;
}

} // namespace

void layBend(const Document& before, Document& after, const BendChain& bend, const Curve& curve)
{
    const std::vector<Vec2> corners = cornersAround(curve, curve.length > 0 ? nodeCountFor(curve.turn) : 1);
    const bool sameNodes = qsizetype(corners.size()) == bend.nodes.size();
    const Route legs = sameNodes ? bend.legs : rebuildChain(after, bend, corners);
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
