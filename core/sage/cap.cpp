#include "core/sage/cap.h"

#include "core/geometry/pose.h"

namespace chicane::sage {
namespace {

constexpr double joinBoxSlack = 0.01;
constexpr double greatestJoinSkew = radians(60);

double joinMargin(TypeSize capped)
{
    return capped.width / 10;
}

/// Straight out of the joined road if the cap can lie along it, else along the capped road.
Vec2 capFacing(Vec2 intoRoad, std::optional<Vec2> joinedDirection)
{
    if (!joinedDirection || std::abs(dot(intoRoad, *joinedDirection)) > std::sin(greatestJoinSkew))
        return intoRoad;
    return cross(*joinedDirection, intoRoad) > 0 ? leftOf(*joinedDirection) : rightOf(*joinedDirection);
}

} // namespace

Bounds straightBounds(Vec2 start, Vec2 end, double halfWidth)
{
    const Vec2 half = leftOf(unit(end - start)) * halfWidth;
    return Bounds::between(start + half, end + half).include(Bounds::between(start - half, end - half));
}

Bounds joinReach(Vec2 point, TypeSize capped)
{
    return Bounds::around(point, joinMargin(capped) + joinBoxSlack);
}

std::optional<double> joinDistance(Vec2 point, TypeSize capped, Vec2 start, Vec2 end, TypeSize joined)
{
    const double margin = joinMargin(capped);
    const double reach = joined.halfWidth() + margin;
    const Vec2 direction = unit(end - start);
    const double distance = std::abs(cross(direction, point - start));
    const bool alongside = dot(start - point, direction) <= margin && dot(point - end, direction) <= margin;
    // SAGE widens the box but does not lengthen it, so it trims the margin beyond the ends.
    if (distance <= reach && alongside && straightBounds(start, end, reach).grown(joinBoxSlack).contains(point))
        return distance;
    return std::nullopt;
}

Cap capAt(Vec2 point, Vec2 intoRoad, std::optional<Vec2> joinedDirection, TypeSize size)
{
    const Vec2 facing = capFacing(intoRoad, joinedDirection);
    // A road cut at a skew is wider by 1 / cos(skew).
    const Vec2 extent = Vec2{0.375, 1.064 / dot(intoRoad, facing)} * size.width;
    const Corners corners = rectangleAt(point, {leftOf(facing), facing}, extent, {0.245 * size.width, extent.y / 2});
    return {{PieceKind::Cap, corners, atlasCorners(PieceKind::Cap, size.inTexture)}, {point, facing}};
}

} // namespace chicane::sage
