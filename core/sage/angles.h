#pragma once

#include "core/geometry/pose.h"

namespace chicane::sage {

/// Counter-clockwise from east, between -pi and pi.
inline double angleOf(Vec2 direction)
{
    return std::atan2(direction.y, direction.x);
}

/// The counter-clockwise angle from one direction to another, from 0 to 2 pi.
inline double gapBetween(Vec2 from, Vec2 to)
{
    const double gap = angleOf(to) - angleOf(from);
    return gap < 0 ? gap + 2 * pi : gap;
}

/// Turned counter-clockwise.
inline Vec2 rotated(Vec2 direction, double angle)
{
    return direction * std::cos(angle) + leftOf(direction) * std::sin(angle);
}

/// The way an arm leaves its node; east if it is too short to tell.
inline Vec2 armDirection(Vec2 node, Vec2 farEnd)
{
    constexpr double leastLength = 0.1;
    return norm(farEnd - node) < leastLength ? Vec2{1, 0} : unit(farEnd - node);
}

} // namespace chicane::sage
