#pragma once

#include <cmath>

namespace chicane {

/// A point or a step: metres on the plan (x east, y north) or pixels in a view (y down).
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    Vec2& operator+=(Vec2 step) { return *this = *this + step; }
    Vec2& operator-=(Vec2 step) { return *this = *this - step; }
};

/// A point on the plan with a height.
struct Vec3 {
    Vec2 at;
    double z = 0;
};

inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a` on the plan.
inline double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

inline double norm(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// `a` at length 1; east if it has no length.
inline Vec2 unit(Vec2 a)
{
    const double length = norm(a);
    return length > 0 ? a / length : Vec2{1, 0};
}

inline Vec2 rightOf(Vec2 a)
{
    return {a.y, -a.x};
}

inline Vec2 leftOf(Vec2 a)
{
    return {-a.y, a.x};
}

template <class T>
T mix(const T& from, const T& to, double fraction)
{
    return from + (to - from) * fraction;
}

/// From 0 to 1 as `t` goes from 0 to 1, starting and ending at rest.
inline double eased(double t)
{
    t = std::fmin(1, std::fmax(0, t));
    return t * t * (3 - 2 * t);
}

/// `value` moved to `target`, but by no more than `mostChange`.
inline double towards(double value, double target, double mostChange)
{
    return value + std::fmin(mostChange, std::fmax(-mostChange, target - value));
}

/// How far along the segment from `a` to `b`, from 0 to 1, the point nearest to `point` lies.
inline double nearestFraction(Vec2 a, Vec2 b, Vec2 point)
{
    const double squared = dot(b - a, b - a);
    return squared > 0 ? std::fmin(1, std::fmax(0, dot(point - a, b - a) / squared)) : 0;
}

/// Rounds to a multiple of `step`. Dividing last gives the double nearest to the decimal, which is short in files.
inline double roundTo(double value, double step)
{
    return (step < 1 ? std::round(value / step) / std::round(1 / step) : std::round(value / step) * step) + 0.0;
}

inline Vec2 roundTo(Vec2 point, double step)
{
    return {roundTo(point.x, step), roundTo(point.y, step)};
}

} // namespace chicane
