#pragma once

#include <QColor>
#include <QImage>

#include <cstdint>

namespace chicane::paint {

enum class GroundCover { Grass, Sand, Earth };

struct GroundLook {
    GroundCover cover = GroundCover::Grass;
    QColor colour{0x86, 0x99, 0x49};
    /// Dry patches in grass, ripple crests on sand, stones on earth.
    QColor accent{0xad, 0xab, 0x5e};
    double sideMetres = 16; ///< Positive.
    std::uint32_t seed = 1;
};

/// Paints an opaque square tile, `size` texels wide, that repeats in both directions.
QImage paintGround(const GroundLook& look, int size);

} // namespace chicane::paint
