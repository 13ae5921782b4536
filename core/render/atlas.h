#pragma once

#include "core/geometry/bounds.h"
#include "core/render/texture.h"
#include "core/sage/atlas.h"

namespace chicane {

/// A road type's atlas, cut into one texture for each piece, so that no piece bleeds into another at any distance.
class Atlas {
public:
    /// How many road widths one repeat of plain() covers.
    static constexpr double plainRepeatWidths = 1;

    Atlas(const QImage& image, double widthInTexture);

    /// The straight is turned, so that x runs across the road from its left edge and y along it.
    const Texture& piece(sage::PieceKind kind) const { return *m_pieces[size_t(kind)]; }

    /// A point of the atlas in the coordinates of a piece's texture.
    Vec2 toPiece(sage::PieceKind kind, Vec2 uv) const;

    /// Surface without markings, for patches: the middle of the X piece, mirrored so that it repeats.
    const Texture& plain() const { return *m_plain; }

private:
    static constexpr size_t pieceCount = size_t(sage::PieceKind::Cap) + 1;

    std::array<std::unique_ptr<Texture>, pieceCount> m_pieces;
    std::array<Bounds, pieceCount> m_regions;
    std::unique_ptr<Texture> m_plain;
};

} // namespace chicane
