#include "core/geometry/biarc.h"

namespace chicane {
namespace {

Curve arcTo(const Pose& from, Vec2 to)
{
    const Vec2 chord = to - from.position;
    const double half = turnBetween(from.ahead(), chord);
    if (std::abs(half) < 1e-9)
        return {from, norm(chord)};
    return {from, norm(chord) * half / std::sin(half), 2 * half};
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
    const double tangent = dot(span, span) / std::max(divisor, norm(span) / 8);

    const Curve first = arcTo(from, (from.position + to.position + (a - b) * tangent) / 2);
    return {first, arcTo(first.end(), to.position)};
}

} // namespace chicane
