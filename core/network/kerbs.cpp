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

/// Runs in along `from`'s left edge, curves across, and runs out along `to`'s right edge. The curve begins and ends so
/// far in from the mouths, and is pulled on along the edges by `pull`.
Kerb curvedKerb(const Mouth& from, const Mouth& to, double inFrom, double inTo, double pull)
{
    const Vec2 start = from.leftCorner() - from.direction * inFrom;
    const Vec2 end = to.rightCorner() - to.direction * inTo;
    Kerb kerb{from.leftCorner()};
    for (int step = 0; step <= kerbSteps; ++step)
        kerb.push_back(
            bezier(start, start - from.direction * pull, end - to.direction * pull, end, double(step) / kerbSteps));
    kerb.push_back(to.rightCorner());
    return kerb;
}

/// The pull that makes a Bezier curve a circular arc.
double pullForArc(double radius, double turn)
{
    return radius * 4 / 3 * std::tan(turn / 4);
}

/// Where the two edges meet, rounded off. Empty if they meet past both mouths.
Kerb roundedCorner(const Mouth& from, const Mouth& to, double gap)
{
    const Vec2 between = from.leftCorner() - to.rightCorner();
    const double inFrom = cross(between, to.direction) / std::sin(gap);
    const double inTo = cross(between, from.direction) / std::sin(gap);
    if (!(std::min(inFrom, inTo) > -1e-6)) {
        // They meet past one mouth, on that road's own edge; only the other arm's edge is the crossing's.
        const Vec2 corner = from.leftCorner() - from.direction * inFrom;
        if (gap > radians(100) || !(std::max(inFrom, inTo) > 0))
            return {};
        return inFrom > 0 ? Kerb{from.leftCorner(), corner} : Kerb{corner, to.rightCorner()};
    }
    const double turn = std::abs(pi - gap);
    const double halfWidth = std::min(from.halfWidth, to.halfWidth);
    const double rounding = std::min({inFrom, inTo, halfWidth * (gap < pi ? 1.2 : std::tan(turn / 2))});
    return curvedKerb(from, to, inFrom - rounding, inTo - rounding, pullForArc(rounding / std::tan(turn / 2), turn));
}

/// Round the back of a node whose arms all leave the same way.
Kerb roundedBack(Vec2 centre, const Mouth& from, const Mouth& to, double gap)
{
    return curvedKerb(from, to, norm(from.position - centre), norm(to.position - centre),
                      pullForArc((from.halfWidth + to.halfWidth) / 2, gap - pi));
}

/// Between arms that are nearly in line, and may differ in width.
Kerb taper(Vec2 centre, const Mouth& from, const Mouth& to)
{
    const double reach = std::max(from.halfWidth, to.halfWidth) + 2 * std::abs(from.halfWidth - to.halfWidth);
    const double onFrom = std::min(reach, norm(from.position - centre));
    const double onTo = std::min(reach, norm(to.position - centre));
    return curvedKerb(from, to, norm(from.position - centre) - onFrom, norm(to.position - centre) - onTo,
                      std::min(onFrom, onTo) * 2 / 3);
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

    Kerb kerb = std::abs(gap - pi) > radians(20) && gap < radians(290) ? roundedCorner(from, to, gap) : Kerb();
    if (kerb.empty() && gap > radians(100))
        kerb = gap > radians(250) ? roundedBack(junction.centre, from, to, gap) : taper(junction.centre, from, to);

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
        const Mouth& next = junction.mouths[(i + 1) % junction.mouths.size()];
        const auto addIfOpen = [&](Vec2 from, Vec2 to) {
            if (cross(from - junction.centre, to - junction.centre) > 1e-9)
                sides.push_back({from, to});
        };
        addIfOpen(mouth.leftCorner(), kerb.empty() ? next.rightCorner() : kerb.front());
        if (!kerb.empty()) {
            addIfOpen(kerb.back(), next.rightCorner());
            continue;
        }
        // With no kerb between them, both arms are paved at full width until near the node, where other kerbs take
        // over.
        const auto inwards = [&](const Mouth& arm) {
            return arm.direction * -std::max(0.0, norm(arm.position - junction.centre) - 3 * arm.halfWidth);
        };
        sides.push_back({mouth.leftCorner(), mouth.leftCorner() + inwards(mouth)});
        sides.push_back({next.rightCorner() + inwards(next), next.rightCorner()});
    }
    return sides;
}

} // namespace chicane
