#include "core/sage/bend.h"

#include "core/sage/angles.h"

#include <algorithm>

namespace chicane::sage {
namespace {

constexpr double wedgeAngle = radians(wedgeDegrees);

double wedgeOverlap(PieceKind kind)
{
    return radians(kind == PieceKind::Tight ? 6 : 2);
}

double wedgeStep(PieceKind kind)
{
    return wedgeAngle - wedgeOverlap(kind);
}

} // namespace

int Bend::wedgeCount() const
{
    return turn > wedgeAngle ? 1 + int(std::ceil((turn - wedgeAngle) / wedgeStep(kind))) : 1;
}

Piece Bend::wedge(int index) const
{
    // The last wedge is pulled back to end with the arc, unless it is also the first.
    const double start = std::max(0.0, std::min(index * wedgeStep(kind), turn - wedgeAngle));
    return {kind, wedgeAt(centre, rotated(firstRadial, start), radius - size.halfWidth(), radius + size.halfWidth()),
            atlasCorners(kind, size.inTexture)};
}

double bendRadius(PieceKind kind, TypeSize size)
{
    return (kind == PieceKind::Tight ? 1.28 : 3.3) * size.halfWidth();
}

bool turnsLeft(Vec2 towardsA, Vec2 towardsB)
{
    return cross(towardsB, towardsA) >= 0;
}

Bend bendAt(Vec2 node, Vec2 towardsA, Vec2 towardsB, PieceKind kind, TypeSize size)
{
    const double turn = std::abs(turnBetween(-towardsA, towardsB));
    const double radius = bendRadius(kind, size);
    const double tangent = radius * std::tan(turn / 2);
    // Found from the end of the arc, because the bisector vanishes as the road straightens.
    const Vec2 entry = turnsLeft(towardsA, towardsB) ? towardsA : towardsB;
    const Vec2 centre = node + entry * tangent + rightOf(entry) * radius;
    const double setBack = tangent - 2 * seamOverlap * size.width;
    return {.kind = kind,
            .size = size,
            .turn = turn,
            .radius = radius,
            .tangent = tangent,
            .centre = centre,
            .firstRadial = leftOf(entry),
            .sockets = {{{node + towardsA * setBack, towardsA}, {node + towardsB * setBack, towardsB}}}};
}

bool bendFits(const Bend& bend, double room)
{
    return std::abs(bend.tangent - 2 * wedgeOverlap(bend.kind) * bend.radius) <= room;
}

} // namespace chicane::sage
