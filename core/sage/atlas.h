#pragma once

#include "core/geometry/vec2.h"

#include <array>

/// Roads as the SAGE engine builds them: textured quads, in its units, with x east, y north and angles
/// counter-clockwise. In the texture u runs right and v down, and both repeat.
namespace chicane::sage {

struct TypeSize {
    double width = 0;     ///< `RoadWidth`: the length that a quarter of the texture covers.
    double inTexture = 1; ///< `RoadWidthInTexture`: crops the artwork, and does not scale it.

    bool operator==(const TypeSize&) const = default;

    double halfWidth() const { return inTexture * width / 2; }
    double repeatLength() const { return 4 * width; }
};

/// In the order in which the pieces of one type are drawn.
enum class PieceKind { Straight, Broad, Tight, T, X, SymmetricY, AsymmetricY, Cap };

/// Top left, top right, bottom right and bottom left, as seen in the texture.
using Corners = std::array<Vec2, 4>;

struct Piece {
    PieceKind kind = PieceKind::Straight;
    Corners corners;
    Corners uv;

    bool operator==(const Piece&) const = default;
};

/// Where a straight ends on a piece.
struct Socket {
    Vec2 position;
    Vec2 direction; ///< Of length 1, pointing away from the piece.

    bool operator==(const Socket&) const = default;
};

/// How far pieces reach under their straights to hide the seam, in road widths.
constexpr double seamOverlap = 0.015;

/// Where a kind of piece lies in the texture. Nothing is clamped, so wide crops run into neighbouring cells.
Corners atlasCorners(PieceKind kind, double inTexture);

/// The unit vectors on the plan towards a piece's top and its right.
struct Frame {
    Vec2 up;
    Vec2 right;
};

/// A rectangle placed so that `anchor` lies `offset` right of and below its top left corner.
Corners rectangleAt(Vec2 anchor, Frame frame, Vec2 size, Vec2 offset);

/// Curves are covered by wedges of this angle.
constexpr double wedgeDegrees = 30;

/// A wedge that covers the ring between two radii, counter-clockwise from the unit vector `radial`. Its top is inside.
Corners wedgeAt(Vec2 centre, Vec2 radial, double innerRadius, double outerRadius);

} // namespace chicane::sage
