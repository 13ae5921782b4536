#include "core/edit/roads.h"

#include "core/edit/bend_settling.h"
#include "core/edit/rerouting.h"

namespace chicane {
namespace {

/// The corner that stands in for part of a curve. Part of an eased bend is nearer to an arc than to a whole eased bend.
Corner arcLike(const Curve& part)
{
    const Tangents tangents = tangentsOf(part);
    return {CurveKind::Arc, roundTo(std::min(tangents.in, tangents.out) / std::tan(std::abs(part.turn) / 2), 1e-6)};
}

/// Makes each node of a long bend a corner of its own.
void untieBend(Document& document, NodeId anyNode)
{
    const std::optional<BendChain> bend = longBendAt(document, anyNode);
    if (!bend)
        return;
    Surveyor surveyor(document);
    for (const NodeId id : bend->nodes) {
        if (const std::optional<CornerShape> part = surveyor.corner(id); part && part->curve.length > 0)
            document.change(id, [&](Node& node) { node.corner = arcLike(part->curve); });
    }
    for (const Leg leg : bend->legs.mid(1, bend->legs.size() - 2))
        document.change(leg.road, [](Road& road) { road.insideBend = false; });
}

Node nodeOn(const Document& document, const RoadShape& shape, double distance)
{
    Node node;
    node.position = roundTo(shape.line.poseAt(distance).position, 1e-9);
    node.height = roundTo(shape.lift.valueAt(distance), 0.001);
    if (const double width = shape.width.valueAt(distance); width != document[shape.type].drawnWidth())
        node.width = roundTo(width, 0.001);
    return node;
}

Made<Node> splitStraight(const Document& document, const RoadShape& shape, double distance)
{
    const Road original = document[shape.id];
    Document result = document;
    if (original.insideBend)
        untieBend(result, original.from);
    const NodeId middle = result.add(nodeOn(document, shape, distance));
    result.put(Road{shape.id, original.from, middle, original.type, false, original.bridge, original.start, {}});
    const RoadId second =
        result.add(Road{{}, middle, original.to, original.type, false, original.bridge, {}, original.end});
    reroute(document, result, {{shape.id}}, {{shape.id}, {second}});
    return {result, middle};
}

Node cornerNodeFor(const Curve& part, const Node& original, double height)
{
    return {original.id, roundTo(part.start.toPlan({0, tangentsOf(part).in}), 1e-9), height, original.width,
            arcLike(part)};
}

/// Makes two corners of one, whose legs touch its curve at `point`. None so near its ends that one would hardly turn.
std::optional<Made<Node>> splitCorner(Document document, NodeId node, const Node& point)
{
    untieBend(document, node);
    Surveyor surveyor(document);
    const CornerShape corner = surveyor.corner(node).value_or(CornerShape());
    const Curve& curve = corner.curve;
    double along = curve.length / 2;
    for (int refinement = 0; refinement < 8; ++refinement)
        along = std::clamp(along + curve.poseAt(along).toLocal(point.position).y, 0.0, curve.length);
    const double turned = curve.headingAt(along) - curve.start.heading;
    if (std::min(std::abs(turned), std::abs(curve.turn - turned)) < radians(0.05))
        return {};

    const Leg in = document.leaving(node, corner.in).turned();
    const Leg out = *legAfter(document, in);
    const std::array parts{curve.between(0, turned / curve.turn), curve.between(turned / curve.turn, 1)};
    const auto heightOn = [&](const Curve& part) {
        const Vec2 middle = part.poseAt(part.distanceAtShare(0.5)).position;
        const RoadShape first = surveyor.shape(in.road);
        const RoadShape second = surveyor.shape(out.road);
        const RoadShape& nearer = first.project(middle).gap < second.project(middle).gap ? first : second;
        return roundTo(nearer.lift.valueAt(nearer.project(middle).distance), 0.001);
    };

    Document result = document;
    result.put(cornerNodeFor(parts[0], document[node], heightOn(parts[0])));
    const NodeId middle = result.add(Node{{}, roundTo(parts[1].start.position, 1e-9), point.height, point.width, {}});
    const NodeId second = result.add(cornerNodeFor(parts[1], document[node], heightOn(parts[1])));
    const RoadId toMiddle = result.add(Road{{}, node, middle, document[in.road].type, false, document[in.road].bridge});
    const RoadId fromMiddle =
        result.add(Road{{}, middle, second, document[out.road].type, false, document[out.road].bridge});
    result.change(out.road, [&](Road& road) { (out.reversed ? road.to : road.from) = second; });
    // The new roads run the way of the one before, so that one-way lanes carry on.
    for (const RoadId added : in.reversed ? QList{toMiddle, fromMiddle} : QList<RoadId>())
        result.change(added, [](Road& road) { std::swap(road.from, road.to); });
    reroute(document, result, {in, out}, {in, {toMiddle, in.reversed}, {fromMiddle, in.reversed}, out});
    return Made<Node>{result, middle};
}

} // namespace

Made<Node> splitRoad(const Document& document, RoadId road, double distance)
{
    const RoadShape shape = Surveyor(document).shape(road);
    const Range straight{shape.line.curves[0].length, shape.line.length() - shape.line.curves[2].length};
    const size_t end = distance < straight.min ? 0 : 1;
    if (straight.contains(distance) || shape.endings[end] == Ending::Mouth)
        return splitStraight(document, shape, std::min(std::max(distance, straight.min), straight.max));
    const NodeId corner = end == 0 ? document[road].from : document[road].to;
    const std::optional<Made<Node>> split = splitCorner(document, corner, nodeOn(document, shape, distance));
    return split ? *split : splitStraight(document, shape, distance);
}

} // namespace chicane
