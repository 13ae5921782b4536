#pragma once

#include "core/paint/pigment.h"

#include <QPointF>
#include <QSizeF>

#include <cstdint>

namespace chicane::paint {

/// Repeatable randomness over a plane that wraps round, so whatever is painted with it tiles.
/// Lengths are in metres. Feature sizes are adjusted until a whole number of them fits the period, and each
/// size draws its own random numbers, so one Noise serves every layer of a texture.
class Noise {
public:
    /// One of many small round things strewn over the plane.
    struct Speck {
        QPointF offset;  ///< From its centre to the point asked about.
        double rank = 0; ///< 0 to 1; keep those below a threshold to thin them out.
        double tone = 0; ///< -1 to 1.
    };

    Noise(std::uint32_t seed, QSizeF period) : m_seed(seed), m_period(period) {}

    /// A number from 0 to 1 for a pair of integers.
    double pick(int column, int row) const;

    /// Smooth hills and hollows, from about -1 to 1.
    double swell(QPointF at, QSizeF feature) const;
    double swell(QPointF at, double feature) const { return swell(at, {feature, feature}); }

    /// Swell with three finer octaves on top, for ragged outlines.
    double clouds(QPointF at, double feature) const;

    /// The nearest of specks that lie about `spacing` apart.
    Speck speck(QPointF at, double spacing) const;

private:
    std::uint32_t m_seed;
    QSizeF m_period;
};

/// Loose stones lying on a surface.
struct Pebbles {
    Pigment colour;
    double spacingMetres = 0.1;
    double share = 1; ///< 0 for none, 1 for a stone in every place.

    Pigment strewnOn(const Pigment& ground, const Noise& noise, QPointF at, double texel) const;
};

} // namespace chicane::paint
