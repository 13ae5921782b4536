#include "core/network/road_shape.h"

namespace chicane {
namespace {

struct CurveSpot {
    const Curve& curve;
    double distance;
};

CurveSpot spotAt(const CentreLine& line, double distance)
{
    const auto& [first, straight, last] = line.curves;
    if (distance < first.length)
        return {first, std::max(distance, 0.0)};
    distance -= first.length;
    // What rounding leaves between the parts of one bend is not a straight.
    constexpr double leastStraight = 1e-4;
    if ((distance < straight.length && straight.length > leastStraight) || last.length <= 0)
        return {straight, std::clamp(distance, 0.0, straight.length)};
    return {last, std::clamp(distance - straight.length, 0.0, last.length)};
}

} // namespace

Pose CentreLine::poseAt(double distance) const
{
    const CurveSpot spot = spotAt(*this, distance);
    return spot.curve.poseAt(spot.distance);
}

double CentreLine::headingAt(double distance) const
{
    const CurveSpot spot = spotAt(*this, distance);
    return spot.curve.headingAt(spot.distance);
}

double CentreLine::curvatureAt(double distance) const
{
    const CurveSpot spot = spotAt(*this, distance);
    return spot.curve.curvatureAt(spot.distance);
}

Place CentreLine::placeAt(RoadId road, double distance) const
{
    const bool nearStart = distance <= curves[0].length + curves[1].length / 2;
    const double fromEnd = std::max(0.0, nearStart ? distance : length() - distance);
    return {road, nearStart ? RoadEnd::Start : RoadEnd::End, roundTo(fromEnd, 0.001)};
}

double CentreLine::distanceOf(const Place& place) const
{
    const double within = std::min(place.distance, length());
    return place.from == RoadEnd::Start ? within : length() - within;
}

Projection RoadShape::project(Vec2 point) const
{
    double distance = 0;
    double nearest = std::numeric_limits<double>::infinity();
    for (size_t i = 1; i < ribs.size(); ++i) {
        const double fraction = nearestFraction(ribs[i - 1].centre, ribs[i].centre, point);
        const double gap = norm(point - mix(ribs[i - 1].centre, ribs[i].centre, fraction));
        if (gap < nearest) {
            nearest = gap;
            distance = mix(ribs[i - 1].distance, ribs[i].distance, fraction);
        }
    }

    // The ribs only approximate the curve; Newton's method finds the true foot of the point.
    constexpr int refinements = 3;
    Vec2 local = line.poseAt(distance).toLocal(point);
    for (int i = 0; i < refinements; ++i) {
        const double stretch = std::max(0.25, 1 - local.x * line.curvatureAt(distance));
        distance = std::clamp(distance + local.y / stretch, 0.0, line.length());
        local = line.poseAt(distance).toLocal(point);
    }
    return {distance, local.x, norm(local)};
}

} // namespace chicane
