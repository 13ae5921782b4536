#include "core/network/kerbs.h"

#include "core/sage/angles.h"

namespace chicane {
namespace {

constexpr int kerbSteps = 10;

Vec2 bezier(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double t)
{
    const Vec2 middle = mix(b, c, t);
    return mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t);
}

void addBezier(Kerb& kerb, Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    for (int step = 0; step <= kerbSteps; ++step)
        kerb.push_back(bezier(a, b, c, d, double(step) / kerbSteps));
}

/// Along both edges towards where they meet, with that corner rounded off.
Kerb innerKerb(const Mouth& from, const Mouth& to)
{
    const Vec2 between = from.leftCorner() - to.rightCorner();
    const double sine = cross(from.direction, to.direction);
    const double alongFrom = cross(between, to.direction) / sine;
    const double alongTo = cross(between, from.direction) / sine;
    if (!(std::min(alongFrom, alongTo) > -1e-6))
        return {};

    constexpr double nearCircle = 0.4;
    const Vec2 corner = from.leftCorner() - from.direction * alongFrom;
    const double rounding = std::min({alongFrom, alongTo, 1.2 * std::min(from.halfWidth, to.halfWidth)});
    const Vec2 a = from.direction * rounding;
    const Vec2 b = to.direction * rounding;
    Kerb kerb{from.leftCorner()};
    addBezier(kerb, corner + a, corner + a * nearCircle, corner + b * nearCircle, corner + b);
    kerb.push_back(to.rightCorner());
    return kerb;
}

/// Round the back of the node.
Kerb outerKerb(Vec2 centre, const Mouth& from, const Mouth& to, double gap)
{
    Kerb kerb{from.leftCorner()};
    for (int step = 0; step <= kerbSteps; ++step) {
        const double t = double(step) / kerbSteps;
        const double radius = mix(from.halfWidth, to.halfWidth, t * t * (3 - 2 * t));
        kerb.push_back(centre + sage::rotated(leftOf(from.direction), (gap - pi) * t) * radius);
    }
    kerb.push_back(to.rightCorner());
    return kerb;
}

/// Between arms that are nearly in line, and may differ in width.
Kerb taperingKerb(const Mouth& from, const Mouth& to)
{
    const double lead = norm(to.rightCorner() - from.leftCorner()) / 3;
    Kerb kerb;
    addBezier(kerb, from.leftCorner(), from.leftCorner() - from.direction * lead,
              to.rightCorner() - to.direction * lead, to.rightCorner());
    return kerb;
}

} // namespace

Kerb kerbAfter(const Junction& junction, qsizetype mouth)
{
    const Mouth& from = junction.mouths[mouth];
    const Mouth& to = junction.mouths[(mouth + 1) % junction.mouths.size()];
    double gap = sage::gapBetween(from.direction, to.direction);
    // Arms that all leave the same way have the whole circle behind them.
    if (mouth + 1 == junction.mouths.size() && gap == 0)
        gap = 2 * pi;

    Kerb kerb;
    if (gap > radians(215))
        kerb = outerKerb(junction.centre, from, to, gap);
    else if (gap <= radians(140))
        kerb = innerKerb(from, to);
    if (kerb.empty() && gap > radians(100))
        kerb = taperingKerb(from, to);

    kerb.erase(std::unique(kerb.begin(), kerb.end(), [](Vec2 a, Vec2 b) { return norm(a - b) < 1e-6; }), kerb.end());
    const auto turnsBack = [&](Vec2 a, Vec2 b) { return cross(a - junction.centre, b - junction.centre) < -1e-9; };
    return std::adjacent_find(kerb.begin(), kerb.end(), turnsBack) == kerb.end() ? kerb : Kerb();
}

std::vector<std::array<Vec2, 2>> fanOf(const Junction& junction)
{
    std::vector<std::array<Vec2, 2>> sides;
    for (qsizetype i = 0; i < junction.mouths.size(); ++i) {
        const Mouth& mouth = junction.mouths[i];
        sides.push_back({mouth.rightCorner(), mouth.leftCorner()});
        const Kerb kerb = kerbAfter(junction, i);
        for (size_t point = 1; point < kerb.size(); ++point)
            sides.push_back({kerb[point - 1], kerb[point]});
        if (!kerb.empty())
            continue;
        // With no kerb between them, both arms are paved at full width right up to the node.
        const Mouth& next = junction.mouths[(i + 1) % junction.mouths.size()];
        sides.push_back({mouth.leftCorner(), junction.centre + leftOf(mouth.direction) * mouth.halfWidth});
        sides.push_back({junction.centre + rightOf(next.direction) * next.halfWidth, next.rightCorner()});
    }
    return sides;
}

} // namespace chicane
