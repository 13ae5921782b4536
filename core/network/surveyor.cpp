#include "core/network/surveyor.h"

#include "core/network/ribs.h"
#include "core/network/topology.h"

#include <numeric>

namespace chicane {
namespace {

/// Bends made to touch miss by rounding errors, and must not shrink for that.
constexpr double overrunAllowed = 0.001;

/// Closer keys than this would make a cliff.
constexpr double leastKeySpacing = 0.01;

template <class Compute>
std::optional<CornerShape> remembered(QHash<NodeId, std::optional<CornerShape>>& memo, NodeId node, Compute compute)
{
    if (const auto known = memo.constFind(node); known != memo.cend())
        return *known;
    const std::optional<CornerShape> corner = compute();
    memo.insert(node, corner);
    return corner;
}

} // namespace

std::optional<CornerShape> Surveyor::unfittedCorner(NodeId node)
{
    return remembered(m_unfitted, node, [&]() -> std::optional<CornerShape> {
        const std::optional<BendChain> bend = bendAt(m_document, node);
        if (!bend || std::abs(bend->turn()) < leastTurn)
            return {};

        const qsizetype part = bend->nodes.indexOf(node);
        const double turn = bend->turns[part];
        const double before = std::accumulate(bend->turns.begin(), bend->turns.begin() + part, 0.0);
        const Corner& stored = m_document[node].corner;
        const bool doublesBack = std::abs(turn) > pi - leastTurn;
        const Curve whole{{}, doublesBack ? 0 : bendLength(stored, bend->turn()), bend->turn(), stored.kind};

        CornerShape shape{bend->legs[part].road, whole.between(before / whole.turn, (before + turn) / whole.turn), {}};
        shape.curve.start.heading = headingOf(spanOf(m_document, bend->legs[part]));
        if (shape.curve.length > 0)
            shape.tangents = tangentsOf(shape.curve);
        return shape;
    });
}

double Surveyor::fitOnLeg(RoadId road)
{
    double wanted = 0;
    for (const NodeId end : {m_document[road].from, m_document[road].to}) {
        if (const auto shape = unfittedCorner(end))
            wanted += shape->tangentAlong(road);
    }
    const double room = norm(spanOf(m_document, {road}));
    return wanted > room + overrunAllowed ? room / wanted : 1;
}

std::optional<CornerShape> Surveyor::corner(NodeId node)
{
    return remembered(m_fitted, node, [&] {
        std::optional<CornerShape> shape = unfittedCorner(node);
        if (!shape)
            return shape;
        for (const RoadId arm : drawnArms(m_document, node))
            shape->scale = std::min(shape->scale, fitOnLeg(arm));
        shape->curve.length *= shape->scale;
        shape->tangents = {shape->tangents.in * shape->scale, shape->tangents.out * shape->scale};
        shape->curve.start.position = m_document[node].position - shape->curve.start.ahead() * shape->tangents.in;
        return shape;
    });
}

CentreLine Surveyor::centreLine(RoadId road)
{
    const Road& record = m_document[road];
    const Vec2 span = spanOf(m_document, {road});
    const double heading = headingOf(span);
    const bool drawn = isDrawn(m_document, road);

    CentreLine line;
    auto& [first, straight, last] = line.curves;
    first.start = {m_document[record.from].position, heading};
    last.start = {m_document[record.to].position, heading};
    double lead = 0;
    double trail = 0;
    if (const auto shape = drawn ? corner(record.from) : std::nullopt) {
        first = shape->in == road ? shape->curve.between(0, 0.5).reversed() : shape->curve.between(0.5, 1);
        first.start.heading = heading - first.turn;
        lead = shape->tangentAlong(road);
    }
    if (const auto shape = drawn ? corner(record.to) : std::nullopt) {
        last = shape->in == road ? shape->curve.between(0, 0.5) : shape->curve.between(0.5, 1).reversed();
        last.start.heading = heading;
        trail = shape->tangentAlong(road);
    }
    straight.start = {m_document[record.from].position + unit(span) * lead, heading};
    straight.length = std::max(0.0, norm(span) - lead - trail);
    return line;
}

std::vector<Spline::Key> Surveyor::keys(const Road& road, const CentreLine& line, Quantity quantity) const
{
    const auto valueAt = [&](NodeId id) {
        const Node& node = m_document[id];
        return quantity == Quantity::Height ? node.height : node.width.value_or(m_document[road.type].drawnWidth());
    };
    std::vector<Spline::Key> between;
    for (const PointId id : m_document.pointsOn(road.id)) {
        if (const ProfilePoint& point = m_document[id]; point.quantity == quantity)
            between.push_back({line.distanceOf(point.place), point.value});
    }
    std::stable_sort(between.begin(), between.end(),
                     [](const Spline::Key& a, const Spline::Key& b) { return a.distance < b.distance; });

    std::vector<Spline::Key> all{{0, valueAt(road.from)}};
    for (const Spline::Key& key : between) {
        if (key.distance - all.back().distance >= leastKeySpacing && line.length() - key.distance >= leastKeySpacing)
            all.push_back(key);
    }
    all.push_back({line.length(), valueAt(road.to)});
    return all;
}

Spline Surveyor::profile(const Road& road, const CentreLine& line, Quantity quantity)
{
    std::vector<Spline::Key> own = keys(road, line, quantity);

    // A slope runs on through a corner; at free ends and crossings the road levels out.
    const auto slopeOutOf = [&](Leg leg, const Spline::Key& inner, const Spline::Key& end) {
        const std::optional<Leg> next = inner.value == end.value ? std::nullopt : legAfter(m_document, leg);
        if (!next)
            return 0.0;
        const std::vector<Spline::Key> beyond = keys(m_document[next->road], centreLine(next->road), quantity);
        const Spline::Key& outer = next->reversed ? beyond[beyond.size() - 2] : beyond[1];
        const double run = next->reversed ? beyond.back().distance - outer.distance : outer.distance;
        return Spline::slopeBetween({-std::abs(end.distance - inner.distance), inner.value}, {0, end.value},
                                    {run, outer.value});
    };
    own.front().slope = -slopeOutOf({road.id, true}, own[1], own.front());
    own.back().slope = slopeOutOf({road.id, false}, own[own.size() - 2], own.back());
    return Spline(std::move(own));
}

RoadShape Surveyor::shape(RoadId road)
{
    const Road& record = m_document[road];
    const RoadType& type = m_document[record.type];
    const double verge = std::max(type.left.width, type.right.width);

    RoadShape shape;
    shape.id = road;
    shape.type = record.type;
    shape.drawn = isDrawn(m_document, road);
    shape.line = centreLine(road);
    shape.height = profile(record, shape.line, Quantity::Height);
    shape.width = profile(record, shape.line, Quantity::Width);
    shape.ribs = layRibs(shape, verge);
    for (const Rib& rib : shape.ribs)
        shape.bounds.include(rib.at(-rib.halfWidth - verge)).include(rib.at(rib.halfWidth + verge));
    return shape;
}

} // namespace chicane
