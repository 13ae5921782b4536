#include "core/geometry/biarc.h"

namespace chicane {
namespace {

/// It is never longer than its two tangents, and shrinks to a point as it nears a U-turn.
Curve arcTowards(const Pose& from, Vec2 direction, double tangent)
{
    const double turn = turnBetween(from.ahead(), direction);
    if (std::abs(turn) < 1e-9)
        return {from, 2 * tangent};
    return {from, roundTo(tangent * turn / std::tan(turn / 2), 1e-9), turn};
}

} // namespace

std::array<Curve, 2> biarcBetween(const Pose& from, const Pose& to)
{
    // The tangent length t solves |span - t (a + b)| = 2t. This form of the root holds for parallel directions too.
    const Vec2 span = to.position - from.position;
    const Vec2 a = from.ahead();
    const Vec2 b = to.ahead();
    const double along = dot(span, a + b);
    const double divisor = along + std::sqrt(along * along + 2 * (1 - std::min(1.0, dot(a, b))) * dot(span, span));
    const double tangent = span == Vec2() ? 0 : dot(span, span) / std::max(divisor, norm(span) / 8);

    const Curve first = arcTowards(from, span - (a + b) * tangent, tangent);
    return {first, arcTowards(first.end(), b, tangent)};
}

} // namespace chicane
