#include "core/paint/noise.h"

#include <cmath>
#include <limits>

namespace chicane::paint {
namespace {

// The standard distributions differ between libraries; plain integer arithmetic does not.
std::uint32_t scramble(std::uint32_t seed, int value)
{
    std::uint32_t bits = (seed ^ static_cast<std::uint32_t>(value)) * 0x9e3779b1U + 0x7f4a7c15U;
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

/// One of the four bytes of a hash, as a number from 0 to 1.
double hashByte(std::uint32_t bits, int index)
{
    return ((bits >> (8 * index)) & 0xffU) / 255.0;
}

/// A wrapping grid with random bits at each node, seen from the cell that holds one point.
class Lattice {
public:
    Lattice(std::uint32_t seed, QSizeF period, QSizeF feature, QPointF at)
        : m_columns(std::max(1, qRound(period.width() / feature.width()))),
          m_rows(std::max(1, qRound(period.height() / feature.height()))),
          m_seed(scramble(scramble(seed, m_columns), m_rows)),
          m_cell(period.width() / m_columns, period.height() / m_rows)
    {
        // Grids of all sizes would otherwise share a node at the origin, which shows once tiled.
        const double x = at.x() / m_cell.width() + hashByte(m_seed, 0);
        const double y = at.y() / m_cell.height() + hashByte(m_seed, 1);
        m_column = static_cast<int>(std::floor(x));
        m_row = static_cast<int>(std::floor(y));
        m_within = {x - m_column, y - m_row};
    }

    QPointF within() const { return m_within; }
    QPointF toMetres(QPointF cells) const { return {cells.x() * m_cell.width(), cells.y() * m_cell.height()}; }

    std::uint32_t bits(int right, int down) const
    {
        return scramble(scramble(m_seed, wrap(m_column + right, m_columns)), wrap(m_row + down, m_rows));
    }

private:
    static int wrap(int index, int count)
    {
        const int rest = index % count;
        return rest < 0 ? rest + count : rest;
    }

    int m_columns;
    int m_rows;
    std::uint32_t m_seed;
    QSizeF m_cell;
    int m_column = 0;
    int m_row = 0;
    QPointF m_within;
};

} // namespace

double Noise::pick(int column, int row) const
{
    return scramble(scramble(m_seed, column), row) / 0x1p32;
}

// Gradient noise: each node tilts the surface its own way, and the four tilts are blended.
double Noise::swell(QPointF at, QSizeF feature) const
{
    const Lattice lattice(m_seed, m_period, feature, at);
    const QPointF within = lattice.within();
    const auto tilt = [&](int right, int down) {
        const std::uint32_t bits = lattice.bits(right, down);
        const QPointF slope(hashByte(bits, 0) - 0.5, hashByte(bits, 1) - 0.5);
        return 4 * QPointF::dotProduct(slope, within - QPointF(right, down));
    };
    const double across = ramp(0, 1, within.x());
    return std::lerp(std::lerp(tilt(0, 0), tilt(1, 0), across), std::lerp(tilt(0, 1), tilt(1, 1), across),
                     ramp(0, 1, within.y()));
}

double Noise::clouds(QPointF at, double feature) const
{
    return 0.7 * swell(at, feature) + 0.45 * swell(at, feature * 0.47) + 0.3 * swell(at, feature * 0.21) +
           0.2 * swell(at, feature * 0.09);
}

Noise::Speck Noise::speck(QPointF at, double spacing) const
{
    const Lattice lattice(~m_seed, m_period, {spacing, spacing}, at);
    Speck nearest;
    double least = std::numeric_limits<double>::max();
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const std::uint32_t bits = lattice.bits(right, down);
            const QPointF offset = lattice.within() - QPointF(right + hashByte(bits, 0), down + hashByte(bits, 1));
            if (const double squared = QPointF::dotProduct(offset, offset); squared < least) {
                least = squared;
                nearest = {lattice.toMetres(offset), hashByte(bits, 2), 2 * hashByte(bits, 3) - 1};
            }
        }
    }
    return nearest;
}

Pigment Pebbles::strewnOn(const Pigment& ground, const Noise& noise, QPointF at, double texel) const
{
    const Noise::Speck stone = noise.speck(at, spacingMetres);
    if (stone.rank >= share)
        return ground;
    const double radius = spacingMetres * (0.36 - 0.18 * stone.rank / share);
    const double depth = radius - std::hypot(stone.offset.x(), stone.offset.y());
    // The shadow is all round: pieces are turned and mirrored, so there is no direction for the sun.
    return ground.shaded(-0.1 * coverage(depth + 0.4 * radius, texel))
        .coated(colour.shaded(0.14 * stone.tone), coverage(depth, texel));
}

} // namespace chicane::paint
