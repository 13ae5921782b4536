#include "core/network/surveyor.h"

#include "core/network/profiles.h"
#include "core/network/ribs.h"
#include "core/network/topology.h"
#include "core/sage/bend.h"

#include <numeric>

namespace chicane {
namespace {

/// Bends made to touch miss by rounding errors, and must not shrink for that.
constexpr double overrunAllowed = 0.001;

/// The result is good until the memo is next asked.
template <class Value>
const Value& remembered(QHash<NodeId, Value>& memo, NodeId node, const auto& compute)
{
    if (const auto known = memo.constFind(node); known != memo.cend())
        return *known;
    Value value = compute();
    return *memo.emplace(node, std::move(value));
}

} // namespace

std::optional<Mouth> Surveyor::mouth(RoadId road, NodeId node)
{
    if (m_document.armsOf(node).size() < 3)
        return {};
    const std::optional<Junction>& junction =
        remembered(m_junctions, node, [&] { return junctionAt(m_document, node); });
    return junction ? std::optional(junction->mouthOf(road)) : std::nullopt;
}

std::optional<CornerShape> Surveyor::unfittedCorner(NodeId node)
{
    return remembered(m_unfitted, node, [&]() -> std::optional<CornerShape> {
        const std::optional<BendChain> bend = bendAt(m_document, node);
        if (!bend || std::abs(bend->turn()) < leastTurn)
            return {};

        const qsizetype part = bend->nodes.indexOf(node);
        const double turn = bend->turns[part];
        const double before = std::accumulate(bend->turns.begin(), bend->turns.begin() + part, 0.0);
        const Corner wanted = cornerAt(m_document, node);
        const bool sharp =
            std::abs(turn) > pi - leastTurn || (wanted.fromFlags && std::abs(turn) < sage::leastCurvedTurn);
        const Curve whole{{}, sharp ? 0 : bendLength(wanted, bend->turn()), bend->turn(), wanted.kind};

        CornerShape shape{bend->legs[part].road, whole.between(before / whole.turn, (before + turn) / whole.turn), {}};
        shape.curve.start.heading = headingOf(spanOf(m_document, bend->legs[part]));
        if (shape.curve.length > 0)
            shape.tangents = tangentsOf(shape.curve);
        return shape;
    });
}

/// The length that curves may share. A road that leaves a crossing askew needs some straight to square up in.
double Surveyor::roomOn(RoadId road)
{
    const Vec2 span = spanOf(m_document, {road});
    double room = norm(span);
    for (const NodeId end : {m_document[road].from, m_document[road].to}) {
        if (const std::optional<Mouth> at = mouth(road, end))
            room -= at->halfWidth * std::abs(cross(at->direction, span) / dot(at->direction, span));
    }
    return std::max(room, 0.0);
}

/// SAGE's curves have one size. They take the room that they need from other kinds, but not from each other.
bool Surveyor::sageCurveFits(NodeId node)
{
    const Document::Arms arms = drawnArms(m_document, node);
    return std::all_of(arms.begin(), arms.end(), [&](RoadId arm) {
        double wanted = 0;
        for (const NodeId end : {m_document[arm].from, m_document[arm].to}) {
            if (const auto shape = hasSageCorner(m_document, end) ? unfittedCorner(end) : std::nullopt)
                wanted += shape->tangentAlong(arm);
        }
        return wanted <= roomOn(arm) + overrunAllowed;
    });
}

double Surveyor::fitOnLeg(RoadId road)
{
    double room = roomOn(road);
    double wanted = 0;
    for (const NodeId end : {m_document[road].from, m_document[road].to}) {
        const std::optional<CornerShape> shape = unfittedCorner(end);
        if (shape && !hasSageCorner(m_document, end))
            wanted += shape->tangentAlong(road);
        else if (shape && sageCurveFits(end))
            room = std::max(0.0, room - shape->tangentAlong(road));
    }
    return wanted > room + overrunAllowed ? room / wanted : 1;
}

std::optional<CornerShape> Surveyor::corner(NodeId node)
{
    return remembered(m_fitted, node, [&] {
        std::optional<CornerShape> shape = unfittedCorner(node);
        if (!shape)
            return shape;
        if (hasSageCorner(m_document, node)) {
            shape->scale = sageCurveFits(node) ? 1 : 0;
        } else {
            for (const RoadId arm : drawnArms(m_document, node))
                shape->scale = std::min(shape->scale, fitOnLeg(arm));
        }
        shape->curve.length *= shape->scale;
        shape->tangents = {shape->tangents.in * shape->scale, shape->tangents.out * shape->scale};
        shape->curve.start.position = m_document[node].position - shape->curve.start.ahead() * shape->tangents.in;
        return shape;
    });
}

CentreLine Surveyor::centreLine(RoadId road)
{
    const Road& record = m_document[road];
    const bool drawn = isDrawn(m_document, road);
    const std::optional<Mouth> entry = drawn ? mouth(road, record.from) : std::nullopt;
    const std::optional<Mouth> exit = drawn ? mouth(road, record.to) : std::nullopt;
    const Vec2 from = entry ? entry->position : m_document[record.from].position;
    const Vec2 to = exit ? exit->position : m_document[record.to].position;
    const double heading = headingOf(to - from);
    const auto headingNear = [&](Vec2 direction) { return heading + turnBetween(to - from, direction); };

    CentreLine line;
    auto& [first, straight, last] = line.curves;
    first.start = {from, heading};
    last.start = {to, heading};
    double lead = 0;
    double trail = 0;
    if (entry) {
        const Vec2 node = m_document[record.from].position;
        first = {{node, headingNear(entry->direction)}, norm(from - node)};
    } else if (const auto shape = drawn ? corner(record.from) : std::nullopt) {
        first = shape->in == road ? shape->curve.between(0, 0.5).reversed() : shape->curve.between(0.5, 1);
        first.start.heading = heading - first.turn;
        lead = shape->tangentAlong(road);
    }
    if (exit) {
        last = {{to, headingNear(-exit->direction)}, norm(m_document[record.to].position - to)};
    } else if (const auto shape = drawn ? corner(record.to) : std::nullopt) {
        last = shape->in == road ? shape->curve.between(0, 0.5) : shape->curve.between(0.5, 1).reversed();
        last.start.heading = heading;
        trail = shape->tangentAlong(road);
    }
    straight = {{from + unit(to - from) * lead, heading}, std::max(0.0, norm(to - from) - lead - trail)};
    return line;
}

Ending Surveyor::ending(RoadId road, NodeId node)
{
    if (mouth(road, node))
        return Ending::Mouth;
    const std::optional<CornerShape> shape = hasSageCorner(m_document, node) ? corner(node) : std::nullopt;
    if (!shape || shape->curve.length == 0)
        return Ending::Plain;

    // Wedges have their type's own width, so any other width bends the straight's texture instead.
    const Document::Arms arms = drawnArms(m_document, node);
    const RoadType& type = m_document[m_document[road].type];
    const bool uniform = type.widthInTexture <= 1 && std::all_of(arms.begin(), arms.end(), [&](RoadId arm) {
                             return m_document[arm].type == type.id && !hasOwnWidths(m_document, arm);
                         });
    return uniform ? Ending::Wedges : Ending::Plain;
}

RoadShape Surveyor::shape(RoadId road)
{
    const Road& record = m_document[road];
    const RoadType& type = m_document[record.type];

    RoadShape shape;
    shape.id = road;
    shape.type = record.type;
    shape.drawn = isDrawn(m_document, road);
    shape.bridge = record.bridge;
    shape.vergeWidth = std::max(type.left.width, type.right.width);
    shape.line = centreLine(road);
    if (shape.drawn)
        shape.endings = {ending(road, record.from), ending(road, record.to)};
    shape.lift = profileOf(*this, road, shape.line, Quantity::Height);
    shape.width = profileOf(*this, road, shape.line, Quantity::Width);
    shape.height = draped(m_document, shape);
    shape.ribs = layRibs(shape);

    for (const Rib& rib : shape.ribs) {
        const double reach = rib.halfWidth + shape.vergeWidth;
        shape.bounds.include(rib.at(-reach)).include(rib.at(reach));
    }
    // Whatever is drawn at its nodes is found through the road.
    for (const auto& [ending, pose] :
         {std::pair(shape.endings[0], shape.line.poseAt(0)), std::pair(shape.endings[1], shape.line.curves[2].end())}) {
        if (ending != Ending::Plain || record.start.cap || record.end.cap)
            shape.bounds.include(
                Bounds::around(pose.position, std::max(type.width, type.drawnWidth()) + shape.vergeWidth));
    }
    return shape;
}

} // namespace chicane
