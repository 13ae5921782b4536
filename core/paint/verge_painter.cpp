#include "core/paint/verge_painter.h"

#include "core/paint/noise.h"

#include <cmath>

namespace chicane::paint {
namespace {

constexpr QSize vergeTexels(128, 512);
constexpr double vergeMetres = 8;
constexpr double vergeTexelMetres = vergeMetres / vergeTexels.height();

/// 1 on joints that lie `spacing` apart, 0 elsewhere.
double pavingJoint(double position, double spacing)
{
    return coverage(0.011 - std::abs(std::remainder(position, spacing)), vergeTexelMetres);
}

struct VergeBrush {
    Noise noise;
    Pigment colour;
    Pigment accent;
    double width = 0;

    double weathering(QPointF at) const { return 0.02 * noise.clouds(at, 0.8) + 0.025 * noise.swell(at, 0.035); }

    Pigment gravel(QPointF at) const
    {
        const double outward = at.x() / width;
        const Pigment bed =
            colour.shaded(1.5 * weathering(at) + 0.025 * noise.swell(at, {0.14, 2.7}) - 0.12 * ramp(0.16, 0, at.x()));
        const Pigment fine = Pebbles{bed.shaded(0.02), 0.07, 0.45}.strewnOn(bed, noise, at, vergeTexelMetres);
        const double ragged = 0.14 * noise.clouds(at, 0.9) + 0.12 * noise.swell(at, 0.06);
        return Pebbles{accent, 0.13, 0.08 + 0.25 * outward}
            .strewnOn(fine, noise, at, vergeTexelMetres)
            .withAlpha(ramp(0.88, 0.64, outward + ragged) * ramp(0.98, 0.9, outward));
    }

    Pigment kerb(QPointF at) const
    {
        // The strip starts halfway through a block, which keeps hard edges away from its border.
        const double block = coverage(1 - std::abs(std::remainder(at.y(), 4)), vergeTexelMetres);
        const double bevels = 0.14 * ramp(0.12, 0, at.x()) + 0.18 * ramp(width - 0.14, width, at.x());
        const double rubber = ramp(0, 0.9, noise.swell(at, {0.07, 2.7})) * ramp(0.7 * width, 0, at.x());
        return accent.coated(colour, block)
            .shaded(0.7 * weathering(at) - bevels - 0.12 * rubber - 0.12 * pavingJoint(at.y() - 1, 2));
    }

    Pigment pavement(QPointF at) const
    {
        constexpr double kerbstoneMetres = 0.2;
        constexpr int slabsAlong = 16;
        constexpr double slabLength = vergeMetres / slabsAlong;
        // Joints are shifted off the border for the same reason as the kerb's blocks.
        const double along = at.y() + slabLength / 4;
        if (at.x() < kerbstoneMetres) {
            const double tone = noise.pick(-1, static_cast<int>(std::fmod(along, vergeMetres))) - 0.5;
            return accent.shaded(weathering(at) + 0.06 * tone - 0.3 * ramp(0.06, 0.02, at.x()) -
                                 0.25 * pavingJoint(along, 1));
        }
        const double paved = width - kerbstoneMetres;
        const double slabWidth = paved / std::max(1.0, std::round(paved / slabLength));
        const double across = at.x() - kerbstoneMetres;
        const int column = static_cast<int>(across / slabWidth);
        const double staggered = along + column * slabLength / 2;
        const double tone = noise.pick(column, static_cast<int>(staggered / slabLength) % slabsAlong) - 0.5;
        const double joints = std::max(pavingJoint(across, slabWidth), pavingJoint(staggered, slabLength));
        return colour.shaded(weathering(at) + 0.08 * tone - 0.22 * joints);
    }
};

} // namespace

QImage paintVerge(const VergeLook& look)
{
    const QSizeF extent(look.widthMetres, vergeMetres);
    const VergeBrush brush{Noise(look.seed, extent), Pigment::of(look.colour), Pigment::of(look.accent),
                           look.widthMetres};
    return paintTexels(vergeTexels, extent, [&](QPointF at) {
        switch (look.kind) {
        case VergeKind::Kerb:
            return brush.kerb(at);
        case VergeKind::Pavement:
            return brush.pavement(at);
        case VergeKind::Gravel:
            break;
        }
        return brush.gravel(at);
    });
}

} // namespace chicane::paint
