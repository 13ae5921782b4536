#include "core/edit/cutting.h"

#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

/// Where `sideAt` changes its sign between two distances.
double signChangeIn(Range between, const auto& sideAt)
{
    const bool startsBelow = sideAt(between.min) < 0;
    return bisect(between, 48, [&](double at) { return (sideAt(at) < 0) != startsBelow; }).min;
}

/// A cut near a curve's end leaves a sliver of corner that would cramp the crossing, which can take that turn itself.
void clearSliversBeside(const Document& before, Document& document, NodeId node, const QList<NodeId>& kept)
{
    for (const RoadId arm : Document::Arms(document.armsOf(node))) {
        const NodeId far = document[arm].otherEnd(node);
        const bool fromTheCut =
            !kept.contains(far) && (!before.contains(far) || before[far].position != document[far].position);
        const std::optional<BendChain> bend = fromTheCut ? bendAt(document, far) : std::nullopt;
        constexpr double mostShift = 1;
        const double leg = norm(chordOf(document, {arm}));
        if (bend && leg < 2 * document[document[arm].type].drawnWidth() && leg * std::abs(bend->turn()) < mostShift)
            document = dissolveNode(document, far).value_or(document);
    }
}

/// Cutting a bend replaces its corners. The nearest of the new nodes stands in for one that is gone.
NodeId successorOf(NodeId gone, const Document& before, const Document& after)
{
    std::vector<NodeId> changed = after.all<Node>().changesSince(before.all<Node>());
    std::erase_if(changed, [&](NodeId node) { return !after.contains(node) || after.armsOf(node).isEmpty(); });
    const auto gapTo = [&](NodeId node) { return norm(after[node].position - before[gone].position); };
    return *std::min_element(changed.begin(), changed.end(), [&](NodeId a, NodeId b) { return gapTo(a) < gapTo(b); });
}

} // namespace

Spot spotOn(const Document& document, const RoadShape& road, double distance)
{
    const Vec2 position = road.line.poseAt(distance).position;
    const double halfWidth = road.width.valueAt(distance) / 2;
    for (const size_t end : {0, 1}) {
        const Node& node = document[end == 0 ? document[road.id].from : document[road.id].to];
        const double reach = halfWidth + (road.endings[end] == Ending::Mouth ? road.line.curves[2 * end].length : 0);
        const bool onRoad = road.endings[end] == Ending::Mouth || road.line.curves[2 * end].length == 0;
        if (onRoad && norm(node.position - position) < reach)
            return {node.position, node.height, node.id};
    }
    return {position, road.lift.valueAt(distance), {}, road.id};
}

std::vector<Spot> spotsWhereRoadsCross(const Network& network, const Bounds& area,
                                       const std::function<double(Vec2)>& side)
{
    const Document& document = network.document();
    std::vector<Spot> spots;
    const auto add = [&](const Spot& spot) {
        if (!spot.node ||
            std::none_of(spots.begin(), spots.end(), [&](const Spot& other) { return other.node == spot.node; }))
            spots.push_back(spot);
    };
    for (const RoadId id : network.roadsIn(area)) {
        const RoadShape& road = *network.shape(id);
        if (!road.drawn)
            continue;
        const auto isOverhead = [&](double distance) {
            constexpr double headroom = 4;
            return road.bridge &&
                   road.height.valueAt(distance) - network.ground().heightAt(road.line.poseAt(distance).position) >
                       headroom;
        };
        const auto sideAt = [&](double distance) { return side(road.line.poseAt(distance).position); };
        // The road cannot reach the line in less than its distance from it, so far from the line the steps are long.
        constexpr double leastStep = 1;
        const double length = road.line.length();
        for (double at = 0, here = sideAt(0); at < length;) {
            const double next = std::min(length, at + std::max(leastStep, std::abs(here)));
            const double there = sideAt(next);
            if ((here < 0) != (there < 0) && std::abs(here - there) > 0.05 * (next - at) && !isOverhead(at))
                add(spotOn(document, road, signChangeIn({at, next}, sideAt)));
            at = next;
            here = there;
        }
        // A road that ends on the line, or just short of it, meets it too.
        for (const double end : {0.0, length}) {
            if (const Spot spot = spotOn(document, road, end);
                spot.node && std::abs(side(spot.position)) < road.width.valueAt(end) / 2)
                add(spot);
        }
    }
    return spots;
}

QList<NodeId> makeNodesAt(Document& document, const std::vector<Spot>& spots)
{
    const Document before = document;
    Surveyor uncutRoads(before);
    QList<NodeId> nodes;
    QHash<RoadId, QList<RoadId>> partsOf; // What each road has become, since it may be cut more than once.
    for (const Spot& spot : spots) {
        if (!spot.road) {
            nodes.append(spot.node ? spot.node : document.add(Node{{}, spot.position, spot.height, {}, {}}));
            continue;
        }
        const RoadShape uncut = uncutRoads.shape(spot.road);
        const Pose place{spot.position, uncut.line.headingAt(uncut.project(spot.position).distance)};
        Surveyor surveyor(document);
        const RoadHit nearest = nearestAmong(surveyor, partsOf.value(spot.road) + QList{spot.road}, place);
        const Made<Node> split = splitRoad(document, nearest.road, nearest.at.distance);
        const QList<RoadId> parts = roadsTouched(document, split.document);
        for (const RoadId road : parts + QList{spot.road})
            partsOf[road] += parts;
        document = split.document;
        nodes.append(split.id);
    }
    for (NodeId& node : nodes) {
        if (!document.find(node))
            node = successorOf(node, before, document);
    }
    for (const NodeId node : std::as_const(nodes))
        clearSliversBeside(before, document, node, nodes);
    return nodes;
}

} // namespace chicane
