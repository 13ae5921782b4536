#include "core/network/junction.h"

#include "core/network/corner_kind.h"
#include "core/network/sage_units.h"
#include "core/network/topology.h"
#include "core/sage/angles.h"
#include "core/sage/crossing.h"

namespace chicane {
namespace {

struct JunctionArm {
    RoadId road;
    RoadTypeId type;
    Vec2 farEnd;
    Vec2 direction;
    double angle = 0;
    double halfWidth = 0;
    double room = 0; ///< How much of the arm the crossing may take, leaving enough for whatever is at its far end.
    bool curvesAtOnce = false; ///< It has next to no straight in which to make up for leaving askew.
};

using JunctionArms = QVarLengthArray<JunctionArm, 4>;

JunctionArms sortedArms(const Document& document, const Node& node, const Document::Arms& roads)
{
    JunctionArms arms;
    for (const RoadId id : roads) {
        const Road& road = document[id];
        const Node& far = document[road.otherEnd(node.id)];
        const Vec2 span = far.position - node.position;
        const Corner& corner = far.corner;
        const qsizetype farArms = document.armsOf(far.id).size();
        const bool yields = farArms == 2 && !hasSageCorner(document, far.id) && corner.size > 0;
        const double share = farArms == 1 ? 0.9 : yields ? 0.75 : 0.49;
        arms.append({id, road.type, far.position, unit(span), sage::angleOf(span + Vec2()),
                     node.width.value_or(document[road.type].drawnWidth()) / 2, norm(span) * share,
                     yields && norm(span) < (corner.kind == CurveKind::Arc ? 1 : 0.6) * corner.size});
    }
    std::sort(arms.begin(), arms.end(), [](const JunctionArm& a, const JunctionArm& b) {
        return std::tie(a.angle, a.halfWidth, a.room) < std::tie(b.angle, b.halfWidth, b.room);
    });
    return arms;
}

/// Counter-clockwise, from 0 to 2 pi.
double gapAfter(const JunctionArms& arms, qsizetype arm)
{
    const double gap = arms[(arm + 1) % arms.size()].angle - arms[arm].angle;
    return gap < 0 ? gap + 2 * pi : gap;
}

RoadTypeId widestTypeAmong(const Document& document, const JunctionArms& arms)
{
    const auto standing = [&](RoadTypeId type) {
        const auto alike =
            std::count_if(arms.begin(), arms.end(), [&](const JunctionArm& arm) { return arm.type == type; });
        return std::tuple(document[type].width, alike, -document.all<RoadType>().rankOf(type));
    };
    const auto isLesser = [&](const JunctionArm& a, const JunctionArm& b) {
        return a.type != b.type && standing(a.type) < standing(b.type);
    };
    return std::max_element(arms.begin(), arms.end(), isLesser)->type;
}

bool suitsAnAtlas(const Node& node, const RoadType& type, const JunctionArms& arms)
{
    constexpr double leastGap = radians(25);
    for (qsizetype i = 0; i < arms.size(); ++i) {
        if (arms[i].type != type.id || gapAfter(arms, i) < leastGap)
            return false;
    }
    // A crop wider than the atlas's cells is a decal's, and has no crossings of its own.
    return arms.size() <= 4 && !node.width && type.widthInTexture <= 1;
}

bool fitAtlasPiece(Junction& junction, const RoadType& type, const JunctionArms& arms)
{
    QVarLengthArray<Vec2, 4> farEnds;
    for (const JunctionArm& arm : arms)
        farEnds.append(toSage(arm.farEnd));
    const sage::Crossing crossing =
        sage::crossingAt(toSage(junction.centre), {farEnds.data(), size_t(farEnds.size())}, toSage(type));
    for (qsizetype i = 0; i < arms.size(); ++i) {
        const sage::Socket& socket = crossing.sockets[size_t(i)];
        const Mouth mouth{arms[i].road, fromSage(socket.position), socket.direction, arms[i].halfWidth};
        const double leastCosine = arms[i].curvesAtOnce ? std::cos(radians(4)) : std::cos(radians(30));
        if (norm(mouth.position - junction.centre) > arms[i].room ||
            dot(mouth.direction, unit(arms[i].farEnd - mouth.position)) < leastCosine)
            return false;
        junction.mouths.append(mouth);
    }
    junction.piece = crossing.piece;
    return true;
}

/// How far along `arm` a patch must reach to clear `other`, which lies `gap` away, with room for a rounded kerb.
double setbackBeside(const JunctionArm& arm, const JunctionArm& other, double gap)
{
    if (gap > radians(140))
        return arm.halfWidth + 2 * std::abs(arm.halfWidth - other.halfWidth);
    const double edgesMeet = (other.halfWidth + arm.halfWidth * std::cos(gap)) / std::max(std::sin(gap), 1e-9);
    const double rounding = 1.2 * std::min(arm.halfWidth, other.halfWidth) * std::min(1.0, 1 / std::tan(gap / 2));
    return std::max(edgesMeet, 0.0) + rounding;
}

void layPatch(Junction& junction, const JunctionArms& arms)
{
    junction.mouths.clear();
    for (qsizetype i = 0; i < arms.size(); ++i) {
        const JunctionArm& arm = arms[i];
        const JunctionArm& before = arms[(i + arms.size() - 1) % arms.size()];
        const JunctionArm& after = arms[(i + 1) % arms.size()];
        const double setback = std::max(setbackBeside(arm, before, sage::gapBetween(before.direction, arm.direction)),
                                        setbackBeside(arm, after, sage::gapBetween(arm.direction, after.direction)));
        junction.mouths.append(
            {arm.road, junction.centre + arm.direction * std::min(setback, arm.room), arm.direction, arm.halfWidth});
    }
}

} // namespace

const Mouth& Junction::mouthOf(RoadId road) const
{
    return *std::find_if(mouths.begin(), mouths.end(), [&](const Mouth& mouth) { return mouth.road == road; });
}

std::optional<Junction> junctionAt(const Document& document, NodeId node)
{
    const Document::Arms roads = document.armsOf(node).size() >= 3 ? drawnArms(document, node) : Document::Arms();
    if (roads.size() < 3)
        return {};
    const Node& record = document[node];
    const JunctionArms arms = sortedArms(document, record, roads);
    const RoadType& type = document[widestTypeAmong(document, arms)];

    Junction junction{record.position, type.id, {}, {}};
    if (!suitsAnAtlas(record, type, arms) || !fitAtlasPiece(junction, type, arms))
        layPatch(junction, arms);
    return junction;
}

QString crossingName(std::optional<sage::PieceKind> piece)
{
    if (piece == sage::PieceKind::SymmetricY)
        return QStringLiteral("Ysym");
    if (piece == sage::PieceKind::AsymmetricY)
        return QStringLiteral("Yasym");
    if (piece)
        return piece == sage::PieceKind::T ? QStringLiteral("T") : QStringLiteral("X");
    return QStringLiteral("patch");
}

} // namespace chicane
