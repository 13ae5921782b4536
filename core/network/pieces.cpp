#include "core/network/pieces.h"

#include "core/network/corner_kind.h"
#include "core/network/network.h"
#include "core/network/sage_units.h"
#include "core/network/topology.h"
#include "core/sage/bend.h"

namespace chicane {
namespace {

std::vector<Sheet> wedgesAt(const Network& network, NodeId node, const Document::Arms& arms)
{
    const Document& document = network.document();
    const RoadTypeId type = document[arms[0]].type;
    const auto armTo = [&](RoadId arm) { return unit(spanOf(document, document.leaving(node, arm))); };
    const auto kind =
        cornerKindAt(document, node) == CornerKind::Tight ? sage::PieceKind::Tight : sage::PieceKind::Broad;
    const sage::Bend bend =
        sage::bendAt(toSage(document[node].position), armTo(arms[0]), armTo(arms[1]), kind, toSage(document[type]));

    const auto liftBetween = [&](Vec2 inner, Vec2 outer) {
        const Vec2 point = fromSage(inner + outer) / 2;
        const Projection first = network.shape(arms[0])->project(point);
        const Projection second = network.shape(arms[1])->project(point);
        return first.gap < second.gap ? network.shape(arms[0])->lift.valueAt(first.distance)
                                      : network.shape(arms[1])->lift.valueAt(second.distance);
    };
    std::vector<Sheet> sheets;
    for (int i = 0; i < bend.wedgeCount(); ++i) {
        const sage::Piece wedge = bend.wedge(i);
        const auto& [topLeft, topRight, bottomRight, bottomLeft] = wedge.corners;
        sheets.push_back(
            sheetOf(document, wedge, type, {liftBetween(topLeft, bottomLeft), liftBetween(topRight, bottomRight)}));
    }
    return sheets;
}

} // namespace

Sheet levelSheet(const sage::Piece& piece, RoadTypeId type, double height)
{
    const auto& [topLeft, topRight, bottomRight, bottomLeft] = piece.corners;
    return {piece.kind,
            type,
            {{fromSage(topLeft), fromSage(bottomLeft), height, piece.uv[0], piece.uv[3]},
             {fromSage(topRight), fromSage(bottomRight), height, piece.uv[1], piece.uv[2]}}};
}

Sheet sheetOf(const Document& document, const sage::Piece& piece, RoadTypeId type, Range lifts)
{
    Sheet sheet = levelSheet(piece, type, 0);
    if (const std::optional<Terrain>& terrain = document.settings().terrain) {
        sheet.ribs = sage::drape(piece, toSage(*terrain), toSage(document[type]));
        for (sage::Rib& rib : sheet.ribs)
            rib = {fromSage(rib.top), fromSage(rib.bottom), rib.z / sageUnitsPerMetre, rib.topUv, rib.bottomUv};
    }
    for (sage::Rib& rib : sheet.ribs)
        rib.z += mix(lifts.min, lifts.max, nearestFraction(piece.corners[0], piece.corners[1], toSage(rib.top)));
    return sheet;
}

std::optional<EndCap> capAt(const Network& network, NodeId node)
{
    const Document& document = network.document();
    const Document::Arms arms = drawnArms(document, node);
    if (arms.size() != 1 || !document[arms[0]].flagsAt(node).cap)
        return {};

    const RoadType& type = document[document[arms[0]].type];
    const Vec2 point = toSage(document[node].position);
    RoadId joined;
    std::optional<Vec2> direction;
    double nearest = std::numeric_limits<double>::infinity();
    for (const RoadId id : network.roadsIn(Bounds::around(document[node].position, type.width))) {
        const RoadShape& other = *network.shape(id);
        const Curve& straight = other.line.curves[1];
        const std::optional<double> away =
            sage::joinDistance(point, toSage(type), toSage(straight.start.position), toSage(straight.end().position),
                               toSage(document[other.type]));
        if (other.drawn && other.type != type.id && away && *away < nearest) {
            nearest = *away;
            joined = id;
            direction = straight.start.ahead();
        }
    }
    return EndCap{sage::capAt(point, unit(spanOf(document, document.leaving(node, arms[0]))), direction, toSage(type)),
                  joined};
}

std::vector<Sheet> sheetsAt(const Network& network, NodeId node)
{
    const Document& document = network.document();
    const Document::Arms arms = drawnArms(document, node);
    if (arms.size() == 2 && network.shape(arms[0])->endings[document[arms[0]].from == node ? 0 : 1] == Ending::Wedges)
        return wedgesAt(network, node, arms);
    if (const std::optional<EndCap> end = capAt(network, node))
        return {
            sheetOf(document, end->cap.piece, document[arms[0]].type, {document[node].height, document[node].height})};
    return {};
}

} // namespace chicane
