#include "core/geometry/curve.h"

#include <array>

namespace chicane {
namespace {

double ease(CurveKind kind, double t)
{
    return kind == CurveKind::Eased ? t * t * (3 - 2 * t) : t;
}

double easeInverse(CurveKind kind, double eased)
{
    if (kind == CurveKind::Arc || eased <= 0 || eased >= 1)
        return std::clamp(eased, 0.0, 1.0);
    return 0.5 - std::sin(std::asin(1 - 2 * eased) / 3);
}

Range easedPart(const Curve& curve)
{
    return {ease(curve.kind, curve.part.min), ease(curve.kind, curve.part.max)};
}

double parameterAt(const Curve& curve, double distance)
{
    return mix(curve.part.min, curve.part.max, curve.length > 0 ? distance / curve.length : 0);
}

double parameterAtShare(const Curve& curve, double share)
{
    const Range eased = easedPart(curve);
    return easeInverse(curve.kind, mix(eased.min, eased.max, share));
}

/// Eight-point Gauss-Legendre quadrature of the direction, exact to nanometres over a quarter turn.
Vec2 displacement(const Curve& curve, double from, double to)
{
    struct Sample {
        double offset;
        double weight;
    };
    constexpr std::array<Sample, 4> samples{{{0.1834346424956498, 0.3626837833783620},
                                             {0.5255324099163290, 0.3137066458778873},
                                             {0.7966664774136267, 0.2223810344533745},
                                             {0.9602898564975363, 0.1012285362903763}}};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    Vec2 sum;
    for (const auto& [offset, weight] : samples) {
        sum += directionOf(curve.headingAt(middle - offset * half)) * weight;
        sum += directionOf(curve.headingAt(middle + offset * half)) * weight;
    }
    return sum * half;
}

} // namespace

double Curve::headingAt(double distance) const
{
    if (turn == 0)
        return start.heading;
    const Range eased = easedPart(*this);
    return start.heading + turn * (ease(kind, parameterAt(*this, distance)) - eased.min) / eased.size();
}

double Curve::curvatureAt(double distance) const
{
    if (turn == 0 || length <= 0)
        return 0;
    const double t = parameterAt(*this, distance);
    const double rate = kind == CurveKind::Eased ? 6 * t * (1 - t) : 1;
    return turn / easedPart(*this).size() * rate * part.size() / length;
}

Pose Curve::poseAt(double distance) const
{
    if (turn == 0 || distance == 0)
        return {start.position + start.ahead() * distance, start.heading};
    const int steps = int(std::ceil(std::abs(turn) / (pi / 2)));
    Vec2 travelled;
    for (int step = 0; step < steps; ++step)
        travelled += displacement(*this, distance * step / steps, distance * (step + 1) / steps);
    return {start.position + travelled, headingAt(distance)};
}

Pose Curve::end() const
{
    return {poseAt(length).position, start.heading + turn};
}

double Curve::distanceAtShare(double share) const
{
    return length * (parameterAtShare(*this, share) - part.min) / part.size();
}

Curve Curve::between(double fromShare, double toShare) const
{
    const double from = fromShare > 0 ? distanceAtShare(fromShare) : 0;
    const double to = toShare < 1 ? distanceAtShare(toShare) : length;
    return {{poseAt(from).position, start.heading + turn * fromShare},
            to - from,
            turn * (toShare - fromShare),
            kind,
            {parameterAtShare(*this, fromShare), parameterAtShare(*this, toShare)}};
}

Curve Curve::reversed() const
{
    const Pose last = end();
    return {{last.position, last.heading + pi}, length, -turn, kind, {1 - part.max, 1 - part.min}};
}

Tangents tangentsOf(const Curve& curve)
{
    Curve local = curve;
    local.start = {};
    const Vec2 reach = local.end().position;
    const double out = reach.x / std::sin(curve.turn);
    return {reach.y - out * std::cos(curve.turn), out};
}

int nodeCountFor(double turn)
{
    constexpr double rounding = 1e-9;
    return std::max(1, int(std::ceil(std::abs(turn) / radians(120) - rounding)));
}

std::vector<Vec2> cornersAround(const Curve& curve, int count)
{
    if (curve.turn == 0)
        return {curve.poseAt(curve.length / 2).position};
    std::vector<Vec2> corners;
    for (int i = 0; i < count; ++i) {
        const Curve piece = curve.between(double(i) / count, double(i + 1) / count);
        corners.push_back(piece.start.toPlan({0, tangentsOf(piece).in}));
    }
    return corners;
}

} // namespace chicane
