#include "core/edit/drawing.h"

#include "core/base/text.h"
#include "core/edit/erasing.h"
#include "core/edit/routing.h"
#include "core/model/catalogue.h"
#include "core/network/surveyor.h"

namespace chicane {
namespace {

/// The roads that lie across the way from one spot to another, in order.
std::vector<Spot> spotsBetween(const Network& network, const Spot& from, const Spot& to, double width)
{
    const Document& document = network.document();
    const Pose way{from.position, headingOf(to.position - from.position)};
    const auto along = [&](const Spot& spot) { return way.toLocal(spot.position).y; };
    std::vector<Spot> spots = spotsWhereRoadsCross(network, Bounds::between(from.position, to.position).grown(width),
                                                   [&](Vec2 point) { return way.toLocal(point).x; });
    std::erase_if(spots, [&](const Spot& spot) {
        const auto leaves = [&](const Spot& end) {
            return spot.road && end.node && document.armsOf(end.node).contains(spot.road);
        };
        return !Range{width / 2, along(to) - width / 2}.contains(along(spot)) || leaves(from) || leaves(to) ||
               (spot.node && (spot.node == from.node || spot.node == to.node));
    });
    std::stable_sort(spots.begin(), spots.end(), [&](const Spot& a, const Spot& b) { return along(a) < along(b); });
    return spots;
}

void liftOver(Document& document, RoadId bridge, const std::vector<Spot>& below)
{
    constexpr double headroom = 6.5;
    constexpr double levelEachSide = 10;
    if (below.empty())
        return;
    const RoadShape shape = Surveyor(document).shape(bridge);
    const double height =
        std::max_element(below.begin(), below.end(), [](const Spot& a, const Spot& b) { return a.height < b.height; })
            ->height +
        headroom;
    const double first = shape.project(below.front().position).distance;
    const double last = shape.project(below.back().position).distance;
    for (const double distance : {std::max(first - levelEachSide, 0.7 * first),
                                  std::min(last + levelEachSide, mix(last, shape.line.length(), 0.3))}) {
        if (shape.lift.valueAt(distance) < height)
            document.add(
                ProfilePoint{{}, Quantity::Height, shape.line.placeAt(bridge, distance), roundTo(height, 0.01)});
    }
}

RoadType oneWay(RoadType type)
{
    if (!type.lanes.isEmpty() && !type.lanes.contains(LaneDirection::Backward))
        return type;
    type.id = {};
    type.name += QStringLiteral(", one way");
    type.lanes.fill(LaneDirection::Forward, std::max<qsizetype>(1, type.lanes.size()));
    return type;
}

/// Joins the nodes, which lie counter-clockwise on or outside the circle, with legs that touch it and arcs along it.
Route layRing(Document& document, const QList<NodeId>& nodes, const Spot& centre, double radius, RoadTypeId type)
{
    Route legs;
    const auto bearingOf = [&](NodeId node) { return headingOf(document[node].position - centre.position); };
    const auto angleToTangent = [&](NodeId node) {
        return std::acos(std::min(1.0, radius / norm(document[node].position - centre.position)));
    };
    for (qsizetype i = 0; i < nodes.size(); ++i) {
        const NodeId next = nodes[(i + 1) % nodes.size()];
        const double gap =
            nodes.size() == 1 ? 2 * pi : std::fmod(bearingOf(nodes[i]) - bearingOf(next) + 2 * pi, 2 * pi);
        const double sweep = gap - angleToTangent(nodes[i]) - angleToTangent(next);
        const int corners =
            sweep > radians(2) || nodes.size() < 3 ? std::max(1, int(std::ceil(sweep / radians(100)))) : 0;
        NodeId reached = nodes[i];
        for (int corner = 0; corner < corners; ++corner) {
            const double share = (corner + 0.5) / corners;
            const double bearing = bearingOf(nodes[i]) - angleToTangent(nodes[i]) - sweep * share;
            const Vec2 position = centre.position + directionOf(bearing) * (radius / std::cos(sweep / corners / 2));
            const double height = roundTo(mix(document[nodes[i]].height, document[next].height, share), 0.01);
            const NodeId added = document.add(Node{{}, roundTo(position, 1e-9), height, {}, {CurveKind::Arc, radius}});
            legs.append({document.add(Road{{}, std::exchange(reached, added), added, type})});
        }
        legs.append({document.add(Road{{}, reached, next, type})});
    }
    return legs;
}

/// Removes the roads within the ring, and leads stages that used them round it.
void clearMiddle(Document& document, const QList<RoadId>& candidates, const Spot& centre, double radius)
{
    QSet<RoadId> inside;
    Surveyor surveyor(document);
    for (const RoadId road : candidates) {
        const CentreLine line = surveyor.centreLine(road);
        const auto within = [&](double share) {
            return norm(line.poseAt(line.length() * share).position - centre.position) < radius;
        };
        if (!document[road].bridge && within(0.3) && within(0.7))
            inside.insert(road);
    }
    const Document before = document;
    document = erase(document, {inside.begin(), inside.end()}).value();
    for (Stage stage : before.all<Stage>()) {
        stage.start = document[stage.id].start;
        stage.forEachRoute([&](Route& route) {
            const bool closed = before.isLoop(route);
            if (route.removeIf([&](Leg leg) { return inside.contains(leg.road); }) > 0)
                route = withGapsBridged(document, route, closed);
        });
        stage.branches.removeAll(Route());
        document.put(stage);
    }
}

} // namespace

Result<DrawnRoad> drawRoad(const Network& network, const Spot& from, const Spot& to, const RoadType& type, bool bridge)
{
    if (from.position == to.position)
        return failure(Text::tr("A road needs two different ends"));
    const std::vector<Spot> between = spotsBetween(network, from, to, type.drawnWidth());
    std::vector<Spot> spots{from};
    if (!bridge)
        spots.insert(spots.end(), between.begin(), between.end());
    spots.push_back(to);

    DrawnRoad drawn{network.document(), {}, {}};
    const RoadTypeId adopted = adopt(drawn.document, type);
    drawn.nodes = makeNodesAt(drawn.document, spots);
    for (qsizetype i = 1; i < drawn.nodes.size(); ++i) {
        // Where it runs along a road that is there already, that road serves.
        if (const Result<Made<Road>> road = connectNodes(drawn.document, drawn.nodes[i - 1], drawn.nodes[i], adopted)) {
            drawn.document = road->document;
            drawn.legs.append({road->id});
        }
    }
    if (drawn.legs.isEmpty() || (from.road && from.road == to.road))
        return failure(Text::tr("There is a road here already"));
    if (bridge) {
        drawn.document.change(drawn.legs.front().road, [](Road& road) { road.bridge = true; });
        liftOver(drawn.document, drawn.legs.front().road, between);
    }
    return drawn;
}

Result<DrawnRoad> drawRoundabout(const Network& network, const Spot& centre, double radius, const RoadType& type)
{
    // The crossings lie a little outside the ring, so that their mouths are on it and it stays round.
    const double entries = norm({radius, 0.8 * type.drawnWidth()});
    const Bounds area = Bounds::around(centre.position, entries + type.drawnWidth());
    std::vector<Spot> spots =
        spotsWhereRoadsCross(network, area, [&](Vec2 point) { return norm(point - centre.position) - entries; });
    const auto bearing = [&](const Spot& spot) { return headingOf(spot.position - centre.position); };
    std::sort(spots.begin(), spots.end(), [&](const Spot& a, const Spot& b) { return bearing(a) > bearing(b); });
    if (std::adjacent_find(spots.begin(), spots.end(), [](const Spot& a, const Spot& b) {
            return norm(a.position - b.position) < 1;
        }) != spots.end())
        return failure(Text::tr("Two roads would meet the roundabout at the same place; try another size"));
    if (spots.empty())
        spots.push_back({centre.position - Vec2{0, radius}, centre.height});

    DrawnRoad drawn{network.document(), {}, {}};
    const RoadTypeId adopted = adopt(drawn.document, oneWay(type));
    drawn.nodes = makeNodesAt(drawn.document, spots);
    QList<RoadId> near = network.roadsIn(area);
    for (const RoadId part : drawn.document.all<Road>().changesSince(network.document().all<Road>()))
        near.append(part);
    near.removeIf([&](RoadId road) { return !drawn.document.contains(road); });
    drawn.legs = layRing(drawn.document, drawn.nodes, centre, radius, adopted);
    clearMiddle(drawn.document, near, centre, entries);
    return drawn;
}

} // namespace chicane
