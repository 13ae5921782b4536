#include "core/paint/ground_painter.h"

#include "core/paint/noise.h"

#include <cmath>
#include <numbers>

namespace chicane::paint {
namespace {

// No feature is larger than about a sixth of the tile: the eye finds anything bigger again in the next one.
struct GroundBrush {
    Noise noise;
    Pigment colour;
    Pigment accent;
    double side = 0;
    double texel = 0;

    /// Two flat steps of tone instead of a gradient, to sit well with flat-shaded scenery.
    double patches(QPointF at, double feature) const
    {
        const double level = noise.clouds(at, feature) + 0.15 * noise.swell(at, 0.1);
        return (ramp(-0.3, -0.12, level) + ramp(0.14, 0.32, level)) / 2;
    }

    Pigment grass(QPointF at) const
    {
        const Pigment turf =
            colour.coated(accent, 0.26 * patches(at, 1.25))
                .shaded(0.012 * noise.swell(at, 2.7) + 0.035 * noise.swell(at, 0.19) + 0.05 * noise.swell(at, 0.065));
        const Noise::Speck tuft = noise.speck(at, 0.3);
        if (tuft.rank > 0.45)
            return turf;
        const double reach = std::hypot(tuft.offset.x(), tuft.offset.y()) + 0.06 * noise.swell(at, 0.07);
        const Pigment blades = tuft.tone > 0.35 ? accent : colour.shaded(-0.15);
        return turf.coated(blades, 0.6 * coverage(0.11 - 0.12 * tuft.rank - reach, 1.5 * texel));
    }

    Pigment sand(QPointF at) const
    {
        // Whole numbers of ripples in both directions, so that they meet themselves at the borders.
        const double waves = (std::round(side * 0.8) * at.x() + std::round(side * 2) * at.y()) / side;
        const double phase = waves + 1.1 * noise.swell(at, 2.3) + 0.35 * noise.swell(at, 0.8);
        const double ripple = std::sin(2 * std::numbers::pi * phase) * ramp(-0.6, 0.6, noise.swell(at, 1.5));
        const Pigment drift = colour.coated(accent, 0.2 * patches(at, 2) + 0.3 * ramp(0.1, 0.8, ripple))
                                  .shaded(0.025 * noise.swell(at, 0.055) - 0.03 * ramp(-0.2, -0.9, ripple));
        return Pebbles{accent.shaded(-0.08), 0.15, 0.015}.strewnOn(drift, noise, at, texel);
    }

    Pigment earth(QPointF at) const
    {
        const Pigment soil = colour.coated(accent, 0.14 * patches(at, 1.2))
                                 .shaded(0.03 * noise.swell(at, 0.24) + 0.045 * noise.swell(at, 0.07) - 0.02);
        const Pigment clods = Pebbles{soil.shaded(0.02), 0.17, 0.3}.strewnOn(soil, noise, at, texel);
        return Pebbles{soil.coated(accent, 0.6), 0.26, 0.1}.strewnOn(clods, noise, at, texel);
    }
};

} // namespace

QImage paintGround(const GroundLook& look, int size)
{
    const QSizeF extent(look.sideMetres, look.sideMetres);
    const GroundBrush brush{Noise(look.seed, extent), Pigment::of(look.colour), Pigment::of(look.accent),
                            look.sideMetres, look.sideMetres / size};
    return paintTexels({size, size}, extent, [&](QPointF at) {
        switch (look.cover) {
        case GroundCover::Sand:
            return brush.sand(at);
        case GroundCover::Earth:
            return brush.earth(at);
        case GroundCover::Grass:
            break;
        }
        return brush.grass(at);
    });
}

} // namespace chicane::paint
