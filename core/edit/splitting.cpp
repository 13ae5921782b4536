#include "core/edit/roads.h"

#include "core/edit/bend_laying.h"
#include "core/edit/bend_settling.h"
#include "core/edit/rerouting.h"

namespace chicane {
namespace {

Node nodeOn(const Document& document, const RoadShape& shape, double distance)
{
    Node node;
    node.position = roundTo(shape.line.poseAt(distance).position, 1e-9);
    node.height = roundTo(shape.lift.valueAt(distance), 0.001);
    if (const double width = shape.width.valueAt(distance); width != document[shape.type].drawnWidth())
        node.width = roundTo(width, 0.001);
    return node;
}

/// The corner that stands in for part of the curve at `node`. Part of an eased bend is nearer to an arc than to a
/// whole eased bend.
Node arcFor(Surveyor& surveyor, NodeId node, const Curve& part)
{
    const Document& document = surveyor.document();
    const Document::Arms arms = drawnArms(document, node);
    const RoadHit middle = nearestAmong(surveyor, {arms.begin(), arms.end()}, part.poseAt(part.distanceAtShare(0.5)));
    const Tangents tangents = tangentsOf(part);
    Node arc = nodeOn(document, surveyor.shape(middle.road), middle.at.distance);
    arc.position = roundTo(part.start.toPlan({0, tangents.in}), 1e-9);
    arc.corner = {CurveKind::Arc,
                  roundTo(std::min(tangents.in, tangents.out) / std::tan(std::abs(part.turn) / 2), 1e-6)};
    return arc;
}

/// Turns a bend of several nodes into separate arcs, two for each node.
void untieBend(Document& document, const BendChain& bend)
{
    Surveyor surveyor(document);
    std::vector<Node> arcs;
    for (qsizetype i = 0; i < bend.nodes.size(); ++i) {
        const CornerShape corner = *surveyor.corner(bend.nodes[i]);
        const Curve curve = corner.in == bend.legs[i].road ? corner.curve : corner.curve.reversed();
        if (curve.length == 0) {
            arcs.push_back(document[bend.nodes[i]]);
            continue;
        }
        arcs.push_back(arcFor(surveyor, bend.nodes[i], curve.between(0, 0.5)));
        arcs.push_back(arcFor(surveyor, bend.nodes[i], curve.between(0.5, 1)));
    }
    reroute(surveyor.document(), document, bend.legs, replaceNodes(document, bend, arcs, false));
}

Made<Node> splitStraight(const Document& document, const RoadShape& shape, double distance)
{
    const Road& original = document[shape.id];
    Document result = document;
    const NodeId middle = result.add(nodeOn(document, shape, distance));
    const auto half = [&](NodeId dropped) {
        Road road = original;
        road.insideBend = false;
        road.flagsAt(dropped) = {};
        (dropped == original.from ? road.from : road.to) = middle;
        return road;
    };
    result.put(half(original.to));
    const RoadId second = result.add(half(original.from));
    reroute(document, result, {{shape.id}}, {{shape.id}, {second}});
    return {result, middle};
}

/// Makes two corners of one, whose legs touch its curve at `point`. None so near its ends that one would hardly turn.
std::optional<Made<Node>> splitCorner(Document document, NodeId node, const Node& point)
{
    Surveyor surveyor(document);
    const Curve curve = surveyor.corner(node).value_or(CornerShape()).curve;
    double along = curve.length / 2;
    for (int refinement = 0; refinement < 12; ++refinement)
        along = std::clamp(along + curve.poseAt(along).toLocal(point.position).y, 0.0, curve.length);
    const double turned = curve.headingAt(along) - curve.start.heading;
    if (std::min(std::abs(turned), std::abs(curve.turn - turned)) < radians(0.05))
        return {};

    const double share = turned / curve.turn;
    const std::vector nodes{arcFor(surveyor, node, curve.between(0, share)), point,
                            arcFor(surveyor, node, curve.between(share, 1))};
    const BendChain bend = *bendAt(document, node);
    const Route legs = replaceNodes(document, bend, nodes, false);
    reroute(surveyor.document(), document, bend.legs, legs);
    return Made<Node>{document, document.endOf(legs[1])};
}

} // namespace

QList<RoadId> roadsTouched(const Document& before, const Document& after)
{
    const std::vector<RoadId> changed = after.all<Road>().changesSince(before.all<Road>());
    QList<RoadId> roads(changed.begin(), changed.end());
    for (const NodeId node : after.all<Node>().changesSince(before.all<Node>())) {
        for (const RoadId arm : after.armsOf(node)) {
            if (!roads.contains(arm))
                roads.append(arm);
        }
    }
    return roads;
}

RoadHit nearestAmong(Surveyor& surveyor, const QList<RoadId>& roads, const Pose& place)
{
    constexpr double metresForARightAngle = 2;
    RoadHit nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const RoadId road : roads) {
        if (!surveyor.document().find(road))
            continue;
        const RoadShape shape = surveyor.shape(road);
        const Projection at = shape.project(place.position);
        const double askew = std::abs(std::sin(shape.line.headingAt(at.distance) - place.heading));
        if (const double away = at.gap + askew * metresForARightAngle; away < least) {
            least = away;
            nearest = {road, at};
        }
    }
    return nearest;
}

Made<Node> splitRoad(const Document& document, RoadId road, double distance)
{
    const RoadShape shape = Surveyor(document).shape(road);
    const Range straight{shape.line.curves[0].length, shape.line.length() - shape.line.curves[2].length};
    const size_t end = distance < straight.min ? 0 : 1;
    const NodeId corner = end == 0 ? document[road].from : document[road].to;
    const bool onCurve = !straight.contains(distance) && shape.endings[end] != Ending::Mouth;

    if (const std::optional<BendChain> bend =
            onCurve || document[road].insideBend ? longBendAt(document, corner) : std::nullopt) {
        Document untied = document;
        untieBend(untied, *bend);
        Surveyor surveyor(untied);
        const RoadHit hit = nearestAmong(surveyor, roadsTouched(document, untied), shape.line.poseAt(distance));
        return splitRoad(untied, hit.road, hit.at.distance);
    }
    if (!onCurve)
        return splitStraight(document, shape, std::min(std::max(distance, straight.min), straight.max));
    const std::optional<Made<Node>> split = splitCorner(document, corner, nodeOn(document, shape, distance));
    return split ? *split : splitStraight(document, shape, distance);
}

} // namespace chicane
