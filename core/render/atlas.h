#pragma once

#include "core/geometry/bounds.h"
#include "core/render/texture.h"
#include "core/sage/atlas.h"

namespace chicane {

/// A road type's atlas, cut into one texture for each piece. Each is made only of texels that lie wholly inside the
/// piece's outline, so nothing bleeds into it at any distance. Pieces are cut on first use, from one thread.
class Atlas {
public:
    /// How many road widths one repeat of plain() covers.
    static constexpr double plainRepeatWidths = 1;

    /// The game never shows a wedge's art left of this, so stock atlases leave it blank.
    static constexpr double wedgeStart = 4.0 / 512;

    Atlas(QImage image, double widthInTexture, Filtering filtering = Filtering::Smooth);

    /// The straight is turned, so that x runs across the road from its left edge and y along it.
    const Texture& piece(sage::PieceKind kind) const;

    /// A point of the atlas in the coordinates of a piece's texture.
    Vec2 toPiece(sage::PieceKind kind, Vec2 uv) const;

    /// Surface without markings, for patches: the middle of the X piece, mirrored so that it repeats.
    const Texture& plain() const;
    static Bounds plainRegion();

    /// The same crop of another image. The pieces that have been used are cut at once, on all cores.
    std::unique_ptr<Atlas> redrawn(const QImage& image) const;

private:
    static constexpr size_t pieceCount = size_t(sage::PieceKind::Cap) + 1;

    QImage m_image;
    double m_widthInTexture;
    Filtering m_filtering;
    std::array<Bounds, pieceCount> m_regions;
    mutable std::array<std::unique_ptr<Texture>, pieceCount> m_pieces;
    mutable std::unique_ptr<Texture> m_plain;
};

} // namespace chicane
