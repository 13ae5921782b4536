#include "core/formats/fitting/road_laying.h"

#include "core/formats/fitting/arc_piece.h"

namespace chicane {
namespace {

using ProfileKeys = std::vector<Spline::Key>;

/// The place between two keys where the spline misses the profile most, if that is too far.
std::optional<Spline::Key> worstMiss(const Spline& spline, const LineProfile& profile, Range between, double tolerance)
{
    constexpr double leastSpacing = 4;
    std::optional<Spline::Key> worst;
    for (double along = between.min + leastSpacing; along <= between.max - leastSpacing; along += leastSpacing) {
        if (const double miss = std::abs(spline.valueAt(along) - profile.at(along)); miss > tolerance) {
            tolerance = miss;
            worst = {along, profile.at(along)};
        }
    }
    return worst;
}

/// Adds keys to those at the nodes until the spline that the road will have follows the profile.
ProfileKeys keysFollowing(const LineProfile& profile, const std::vector<double>& nodes, double tolerance)
{
    ProfileKeys keys;
    for (const double along : nodes)
        keys.push_back({along, profile.at(along)});
    for (size_t before = 0; before != keys.size();) {
        before = keys.size();
        const Spline spline(keys);
        keys.resize(1);
        for (auto key = spline.keys().begin() + 1; key != spline.keys().end(); ++key) {
            if (const auto miss = worstMiss(spline, profile, {key[-1].distance, key->distance}, tolerance))
                keys.push_back(*miss);
            keys.push_back(*key);
        }
    }
    return keys;
}

ArcPiece pieceOf(const Curve& arc)
{
    const Pose end = arc.end();
    return {arc.start.position, end.position, arc.start.ahead(), end.ahead(),
            arc.length > 0 ? -arc.turn / arc.length : 0};
}

} // namespace

LaidLine layCorners(Document& document, const Polyline& line, const std::vector<FittedCorner>& corners,
                    const RoadMaker& addRoad, std::array<NodeId, 2> ends)
{
    LaidLine laid;
    std::vector<NodeId> nodes;
    for (const FittedCorner& corner : corners) {
        const NodeId given = nodes.empty() ? ends[0] : nodes.size() + 1 == corners.size() ? ends[1] : NodeId();
        Node node;
        node.position = corner.position;
        node.corner = {CurveKind::Arc, corner.radius};
        nodes.push_back(given ? given : document.add(node));
        laid.alongs.push_back(corner.along);
    }
    if (line.closed()) {
        nodes.push_back(nodes.front());
        laid.alongs.push_back(laid.alongs.front() + line.length());
    }
    for (size_t leg = 0; leg + 1 < nodes.size(); ++leg)
        laid.route.append(addRoad(nodes[leg], nodes[leg + 1], line.within(laid.middleOf(qsizetype(leg)))));
    return laid;
}

void layProfile(Document& document, Surveyor& plan, const LaidLine& laid, Quantity quantity, const LineProfile& profile)
{
    const auto valueAt = [&](double along) { return roundTo(profile.at(along), 0.01); };
    const auto setNode = [&](NodeId id, double along) {
        document.change(id, [&](Node& node) {
            if (quantity == Quantity::Height)
                node.height = valueAt(along);
            else
                node.width = valueAt(along);
        });
    };
    const ProfileKeys keys = keysFollowing(profile, laid.alongs, quantity == Quantity::Height ? 0.4 : 0.25);
    auto key = keys.begin();
    setNode(document.startOf(laid.route.front()), laid.alongs.front());
    for (size_t index = 0; index + 1 < laid.alongs.size(); ++index) {
        const Leg leg = laid.route[qsizetype(index)];
        const Range part{laid.alongs[index], laid.alongs[index + 1]};
        setNode(document.endOf(leg), part.max);
        for (++key; key->distance < part.max; ++key) {
            const CentreLine line = plan.centreLine(leg.road);
            const double share = (key->distance - part.min) / part.size();
            Place place = line.placeAt(leg.road, line.length() * (leg.reversed ? 1 - share : share));
            place.distance = roundTo(place.distance, 0.1);
            document.add(ProfilePoint{{}, quantity, place, valueAt(key->distance)});
        }
    }
}

double deviationOf(Surveyor& plan, const LaidLine& laid, const Polyline& line)
{
    std::vector<ArcPiece> pieces;
    for (const Leg leg : laid.route) {
        for (const Curve& curve : plan.centreLine(leg.road).curves)
            pieces.push_back(pieceOf(curve));
    }
    // A point may lie nearest to a road or two before or after the one that it falls on.
    constexpr qsizetype piecesEachWay = 9;
    double largest = 0;
    for (size_t point = 0; point < line.points().size(); ++point) {
        const auto after = std::upper_bound(laid.alongs.begin(), laid.alongs.end(), line.alongOf(point));
        const qsizetype own = 3 * (after - laid.alongs.begin()) - 2;
        const qsizetype count = std::ssize(pieces);
        double least = std::numeric_limits<double>::infinity();
        for (qsizetype i = own - piecesEachWay; i <= own + piecesEachWay; ++i) {
            const qsizetype piece =
                line.closed() ? (i % count + count) % count : std::clamp<qsizetype>(i, 0, count - 1);
            least = std::min(least, pieces[size_t(piece)].distanceTo(line.points()[point]));
        }
        largest = std::max(largest, least);
    }
    return largest;
}

} // namespace chicane
