#include "core/sage/straight.h"

namespace chicane::sage {

Vec2 squareHalf(Vec2 travel, TypeSize size)
{
    return leftOf(travel) * size.halfWidth();
}

Vec2 mitredHalf(Vec2 travel, Vec2 otherTravel, TypeSize size)
{
    // Opposite directions that were normalised separately cancel only to within rounding.
    constexpr double cancelled = 1e-9;
    const Vec2 sum = leftOf(travel + otherTravel);
    if (norm(sum) < cancelled)
        return squareHalf(travel, size);
    // h n / (n . left), where n = sum / |sum| and n . left = |sum| / 2.
    return sum * (2 * size.halfWidth() / dot(sum, sum));
}

Piece straightBetween(StraightEnd start, StraightEnd end, TypeSize size)
{
    Piece piece{
        PieceKind::Straight,
        {start.position + start.half, end.position + end.half, end.position - end.half, start.position - start.half},
        atlasCorners(PieceKind::Straight, size.inTexture)};
    const Vec2 travel = unit(end.position - start.position);
    for (size_t i = 0; i < piece.corners.size(); ++i)
        piece.uv[i].x = dot(piece.corners[i] - start.position, travel) / size.repeatLength();
    return piece;
}

} // namespace chicane::sage
