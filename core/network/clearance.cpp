#include "core/network/clearance.h"

#include "core/network/scenery.h"

namespace chicane {
namespace {

/// The ground that a prop needs, as discs of one radius.
struct Plot {
    QVarLengthArray<Vec2, 9> centres;
    double radius = 0;
    Bounds bounds;

    Plot(const Document& document, const Prop& prop) : centres{prop.footing.position}
    {
        if (const std::optional<Block>& block = document[prop.type].block) {
            const std::array<Vec2, 4> corners = footprintOf(prop.footing, *block, prop.scale);
            for (size_t i = 0; i < corners.size(); ++i)
                centres << corners[i] << mix(corners[i], corners[(i + 1) % corners.size()], 0.5);
        } else {
            radius = prop.collisionWidth(document) / 2;
        }
        for (const Vec2 centre : centres)
            bounds.include(Bounds::around(centre, radius + 1));
    }
};

/// `wanted` is how far from the edge it should be.
bool isOnRoad(const Document& document, const RoadShape& road, Vec2 point, double wanted)
{
    const Projection at = road.project(point);
    const Range open = betweenCrossings(road);
    const double halfWidth = road.width.valueAt(at.distance) / 2;
    const auto inCrossing = [&](NodeId node, double toMouth) {
        // Not at the kerbs either, where it would hide the side road.
        constexpr double sightLine = 3;
        return toMouth > 0 && norm(point - document[node].position) < std::hypot(toMouth, halfWidth) + sightLine;
    };
    return at.gap < halfWidth + wanted || inCrossing(document[road.id].from, open.min) ||
           inCrossing(document[road.id].to, road.line.length() - open.max);
}

bool covers(const Span& span, const SpanPiece& piece, const RoadShape& road, Vec2 point, double radius)
{
    const Projection at = road.project(point);
    const double beyondEnd = std::sqrt(std::max(0.0, at.gap * at.gap - at.offset * at.offset));
    const double fromEdge = std::abs(at.offset) - road.width.valueAt(at.distance) / 2;
    const double margin = radius + 1;
    if (beyondEnd + std::abs(at.distance - piece.along.clamp(at.distance)) > margin)
        return false;
    if (span.kind == SpanKind::Tunnel)
        return fromEdge < span.gap + moundWidth(span) + radius;
    const Range water = waterAcross(span, piece, at.distance);
    return piece.isOn(span, at.offset) && Range{water.min - margin, water.max + margin}.contains(fromEdge);
}

} // namespace

bool findClearance(const Network& network, Prop& prop)
{
    const Document& document = network.document();
    const Plot plot(document, prop);
    const auto anywhere = [&](const auto& holds) {
        return std::any_of(plot.centres.begin(), plot.centres.end(), holds);
    };

    // It may be as near to any road as its rule asks it to be to its own, give or take a curve.
    const std::optional<Block>& block = document[prop.type].block;
    const double ownGap = std::abs(prop.offset) - network.shape(prop.road)->width.valueAt(prop.along) / 2 -
                          (block ? block->width * prop.scale / 2 : 0);
    for (const RoadId id : network.roadsIn(plot.bounds)) {
        const RoadShape& road = *network.shape(id);
        const double wanted = std::min(road.vergeWidth + plot.radius + 0.5, 0.8 * ownGap - 0.1);
        if (road.drawn && anywhere([&](Vec2 point) { return isOnRoad(document, road, point, wanted); }))
            return false;
    }

    for (const RoadId id : network.scenery().roadsReaching(plot.bounds)) {
        for (const SpanPiece& piece : network.scenery().piecesOn(id)) {
            const Span& span = document[piece.span];
            if ((!isWater(span.kind) && span.kind != SpanKind::Tunnel) ||
                !anywhere([&](Vec2 point) { return covers(span, piece, *network.shape(id), point, plot.radius); }))
                continue;
            if (!span.layer || span.layer == prop.layer)
                return false;
            if (!prop.coveredOn.contains(span.layer))
                prop.coveredOn.append(span.layer);
        }
    }
    return true;
}

} // namespace chicane
