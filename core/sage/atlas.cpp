#include "core/sage/atlas.h"

#include "core/sage/angles.h"

namespace chicane::sage {
namespace {

// The centres of the atlas's three rows and columns.
constexpr double firstCell = 0.166;
constexpr double secondCell = 0.498;
constexpr double thirdCell = 0.830;

Corners uvBox(double left, double right, double top, double bottom)
{
    return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

/// The centre line starts at (0, `v`) and curves upwards. As v runs down, this is a plan's wedge with y flipped.
Corners uvWedge(double v, double radius, double halfWidth)
{
    Corners corners = wedgeAt({0, radius - v}, {0, -1}, radius - halfWidth, radius + halfWidth);
    for (Vec2& corner : corners)
        corner.y = -corner.y;
    return corners;
}

} // namespace

Corners atlasCorners(PieceKind kind, double inTexture)
{
    const double half = inTexture / 8;
    switch (kind) {
    case PieceKind::Straight:
        return uvBox(0, 1, firstCell - half, firstCell + half);
    case PieceKind::Broad:
        return uvWedge(secondCell, 3.5 * half, half);
    case PieceKind::Tight:
        return uvWedge(thirdCell, 1.28 * half, half);
    case PieceKind::T:
        return uvBox(thirdCell - half, 0.959, 0.369, 0.627);
    case PieceKind::X:
        return uvBox(0.701, 0.959, 0.701, 0.959);
    case PieceKind::SymmetricY:
        return uvBox(0.298, 0.698, 0.369, 0.639);
    case PieceKind::AsymmetricY:
        return uvBox(0.395 - half, 0.695, 0.645, 0.980);
    case PieceKind::Cap:
        return uvBox(0.146, 0.238, 0.697, 0.961);
    }
    return {};
}

Corners rectangleAt(Vec2 anchor, Frame frame, Vec2 size, Vec2 offset)
{
    const Vec2 topLeft = anchor - frame.right * offset.x + frame.up * offset.y;
    const Vec2 across = frame.right * size.x;
    const Vec2 down = -frame.up * size.y;
    return {topLeft, topLeft + across, topLeft + across + down, topLeft + down};
}

Corners wedgeAt(Vec2 centre, Vec2 radial, double innerRadius, double outerRadius)
{
    const Vec2 lastRadial = rotated(radial, radians(wedgeDegrees));
    // The outer side is a tangent to the ring, not a chord, so that it cuts none of the road off.
    const double reach = outerRadius / std::cos(radians(wedgeDegrees / 2));
    return {centre + radial * innerRadius, centre + lastRadial * innerRadius, centre + lastRadial * reach,
            centre + radial * reach};
}

} // namespace chicane::sage
