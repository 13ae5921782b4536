#pragma once

#include "core/geometry/vec2.h"

#include <numbers>

namespace chicane {

constexpr double pi = std::numbers::pi;

constexpr double radians(double angle)
{
    return angle * pi / 180;
}

constexpr double degrees(double angle)
{
    return angle * 180 / pi;
}

/// The same angle between -pi and pi.
inline double wrapAngle(double angle)
{
    return std::remainder(angle, 2 * pi);
}

/// Headings are radians clockwise from north, so turns to the right are positive.
inline Vec2 directionOf(double heading)
{
    return {std::sin(heading), std::cos(heading)};
}

inline double headingOf(Vec2 direction)
{
    return std::atan2(direction.x, direction.y);
}

inline double turnBetween(Vec2 from, Vec2 to)
{
    return std::atan2(-cross(from, to), dot(from, to));
}

/// A place on the plan and a way to face there.
struct Pose {
    Vec2 position;
    double heading = 0;

    bool operator==(const Pose&) const = default;

    Vec2 ahead() const { return directionOf(heading); }

    /// Local coordinates are x to the right and y ahead.
    Vec2 toPlan(Vec2 local) const
    {
        const Vec2 forward = ahead();
        return position + rightOf(forward) * local.x + forward * local.y;
    }

    Vec2 toLocal(Vec2 point) const
    {
        const Vec2 forward = ahead();
        return {dot(point - position, rightOf(forward)), dot(point - position, forward)};
    }
};

} // namespace chicane
