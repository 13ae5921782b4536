#include "core/formats/sage/segments.h"

#include "core/network/topology.h"

namespace chicane::sage {
namespace {

/// Mitres that turn further show as corners.
constexpr double mostTurnPerSegment = radians(15);
constexpr double shortestSegment = 0.05;

int segmentCountFor(const Curve& curve)
{
    constexpr int probes = 8;
    double curvature = 0;
    for (int i = 0; i <= probes; ++i)
        curvature = std::max(curvature, std::abs(curve.curvatureAt(curve.length * i / probes)));
    // A chord of length s lies curvature × s² / 8 from its arc.
    const double perMetre = std::max(std::sqrt(curvature / (8 * segmentTolerance)), curvature / mostTurnPerSegment);
    return int(std::clamp(std::ceil(curve.length * perMetre), 1.0, 1000.0));
}

/// From the node, or the middle of its curve, to where the road's straight begins.
std::vector<RoadPoint> pointsAtEnd(Surveyor& surveyor, RoadId road, NodeId node, EndFlags flags)
{
    const Document& document = surveyor.document();
    if (hasSageCorner(document, node) || !isDrawn(document, road))
        return {{document[node].position, flags}};
    const std::optional<CornerShape> corner = surveyor.corner(node);
    flags = {.angled = corner.has_value(), .cap = flags.cap};
    if (!corner || corner->curve.length < shortestSegment)
        return {{document[node].position, flags}};

    const Curve second = corner->curve.between(0.5, 1);
    const Curve half = corner->in == road ? corner->curve.between(0, 0.5).reversed() : second;
    std::vector<RoadPoint> points{{second.start.position, {.angled = true}}};
    const int count = segmentCountFor(half);
    for (int i = 1; i <= count; ++i)
        points.push_back({half.poseAt(half.length * i / count).position, {.angled = true}});
    return points;
}

} // namespace

std::vector<RoadPoint> pointsAlong(Surveyor& surveyor, RoadId road)
{
    const Road& record = surveyor.document()[road];
    std::vector<RoadPoint> points = pointsAtEnd(surveyor, road, record.from, record.start);
    const std::vector<RoadPoint> last = pointsAtEnd(surveyor, road, record.to, record.end);
    points.insert(points.end(), last.rbegin(), last.rend() - 1);

    // Curves that touch leave no straight between them.
    const auto isNear = [](const RoadPoint& a, const RoadPoint& b) {
        return norm(a.position - b.position) < shortestSegment;
    };
    std::vector<RoadPoint> kept{points.front()};
    for (const RoadPoint& point : points) {
        if (!isNear(point, kept.back()) && !isNear(point, last.front()))
            kept.push_back(point);
    }
    kept.push_back(last.front());
    return kept;
}

} // namespace chicane::sage
