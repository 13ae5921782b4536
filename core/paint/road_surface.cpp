#include "core/paint/road_surface.h"

#include <cmath>

namespace chicane::paint {
namespace {

constexpr double halfAxleMetres = 0.8;
constexpr double borderMetres = 0.28;

/// A place in a row of equal stones that fills a run exactly.
struct StoneInRow {
    int index = 0;
    double length = 0;
    double fromCentre = 0;
};

StoneInRow stoneInRow(double position, double run, double roughLength)
{
    const int count = std::max(1, qRound(run / roughLength));
    const double length = run / count;
    const int index = qRound(position / length);
    return {(index % count + count) % count, length, position - index * length};
}

} // namespace

SurfaceBrush::SurfaceBrush(const RoadLook& look, double texelMetres)
    : m_look(look), m_texel(texelMetres), m_noise(look.seed, {look.repeatMetres(), look.repeatMetres()}),
      m_colour(Pigment::of(look.colour)), m_accent(Pigment::of(look.accent))
{
}

Pigment SurfaceBrush::at(const RoadSpot& spot) const
{
    const double alpha = solidity(spot) * spot.opacity;
    const bool bordered = m_look.edge == EdgeStyle::Bordered && spot.inset < borderMetres;
    return (bordered ? border(spot) : material(spot)).withAlpha(alpha);
}

Pigment SurfaceBrush::material(const RoadSpot& spot) const
{
    switch (m_look.surface) {
    case RoadSurface::Gravel:
        return gravel(spot);
    case RoadSurface::Dirt:
        return dirt(spot);
    case RoadSurface::Cobbles:
        return cobbles(spot);
    case RoadSurface::Asphalt:
        break;
    }
    return asphalt(spot);
}

// Broad variation stays faint on every surface: a straight may end at any u, and a blotch would be cut in half.
Pigment SurfaceBrush::asphalt(const RoadSpot& spot) const
{
    const double tracks = wheelTracks(spot);
    const double mottle = m_noise.clouds(spot.grain, 1.6);
    const double grain = m_noise.swell(spot.grain, 1.7 * m_texel) + 0.35 * m_noise.swell(spot.grain, 5 * m_texel);
    const double ageing = 0.05 * streaks(spot) + 0.03 * mottle - 0.2 * tracks + repairs(spot);
    const double dust = ramp(0.5, -0.1, spot.inset + 0.15 * mottle);
    const double chips = ramp(0.55, 0.95, m_noise.swell(spot.grain, 2.3 * m_texel));
    return m_colour.coated(m_accent, 0.4 * m_look.wear * dust + 0.2 * chips)
        .shaded(m_look.wear * ageing + 0.085 * (1 - 0.3 * tracks) * grain);
}

Pigment SurfaceBrush::gravel(const RoadSpot& spot) const
{
    const double tracks = wheelTracks(spot) * m_look.wear;
    const Pigment bed = m_colour.shaded(0.035 * streaks(spot) + 0.025 * m_noise.clouds(spot.grain, 1.2) +
                                        0.04 * m_noise.swell(spot.grain, 2 * m_texel) - 0.11 * tracks);
    // Tyres sweep the loose stones out of their way.
    const Pigment fine =
        Pebbles{bed.shaded(0.03), 0.07, 0.7 - 0.6 * tracks}.strewnOn(bed, m_noise, spot.grain, m_texel);
    return Pebbles{m_accent, 0.13, 0.35 - 0.45 * tracks}.strewnOn(fine, m_noise, spot.grain, m_texel);
}

Pigment SurfaceBrush::dirt(const RoadSpot& spot) const
{
    const double ruts = wheelTracks(spot) * m_look.wear;
    const double mottle = m_noise.clouds(spot.grain, 0.9);
    const Pigment soil = m_colour.shaded((0.03 + 0.05 * ruts) * streaks(spot) + 0.03 * mottle +
                                         0.035 * m_noise.swell(spot.grain, 3 * m_texel) + 0.14 * ruts - 0.04);
    const Pigment stony =
        Pebbles{m_colour.shaded(0.12), 0.12, 0.16 - 0.14 * ruts}.strewnOn(soil, m_noise, spot.grain, m_texel);

    // Weeds survive only where no wheel passes: on the crown and by the edges.
    const double crown = spot.hasLaneLines ? ramp(0.55, 0, std::abs(spot.across)) : 0;
    const double shelter = std::max(0.75 * crown, ramp(0.9, 0, spot.inset)) - ruts;
    const double tufts = m_noise.swell(spot.grain, 0.06);
    const double weeds = ramp(0.45, 0.85, shelter + 0.4 * mottle + 0.35 * tufts);
    return stony.coated(m_accent.shaded(0.1 * tufts), 0.8 * weeds);
}

Pigment SurfaceBrush::cobbles(const RoadSpot& spot) const
{
    constexpr double settMetres = 0.26;
    const StoneInRow row = stoneInRow(spot.along, spot.run, 0.18);
    const double shifted = spot.across / settMetres + 0.5 * row.index + 0.3 * m_noise.pick(row.index, -1000);
    const int column = qRound(shifted);
    return stone(spot, {row.fromCentre, (shifted - column) * settMetres}, {row.length, settMetres},
                 m_noise.pick(row.index, column))
        .shaded(-0.13 * m_look.wear * wheelTracks(spot));
}

Pigment SurfaceBrush::border(const RoadSpot& spot) const
{
    const StoneInRow row = stoneInRow(spot.along, spot.run, 0.6);
    const double inward = std::max(0.0, spot.inset - borderMetres / 2);
    const Pigment face =
        stone(spot, {row.fromCentre, inward}, {row.length, borderMetres}, m_noise.pick(row.index, 1000));
    return face.coated(m_accent, 0.35).shaded(0.08);
}

/// A dressed stone and its share of the joint. `lot` is its own random number.
Pigment SurfaceBrush::stone(const RoadSpot& spot, QPointF fromCentre, QSizeF size, double lot) const
{
    constexpr double rounding = 0.045;
    const double x = std::abs(fromCentre.x()) - size.width() / 2 + rounding;
    const double y = std::abs(fromCentre.y()) - size.height() / 2 + rounding;
    const double depth = rounding - std::hypot(std::max(x, 0.0), std::max(y, 0.0)) - std::min(std::max(x, y), 0.0) +
                         0.005 * m_noise.swell(spot.grain, 0.11);
    const double tone = std::fmod(lot * 64, 1.0) - 0.5;
    const Pigment face = m_colour.coated(m_accent, 0.7 * lot * lot).shaded(0.15 * tone - 0.08 * ramp(0.06, 0, depth));
    return m_colour.shaded(-0.32).coated(face, coverage(depth - 0.009, 1.3 * m_texel));
}

/// 1 under the wheels, 0 between them.
double SurfaceBrush::wheelTracks(const RoadSpot& spot) const
{
    double strongest = 0;
    for (const RoadSpot::Stream& stream : spot.streams) {
        const double lanes = m_look.inLanes(stream.across);
        const double middle = std::clamp(std::floor(lanes), 0.0, m_look.lanes - 1.0) + 0.5;
        const double fromWheel = std::abs(std::abs(lanes - middle) * m_look.laneWidthMetres() - halfAxleMetres);
        strongest = std::max(strongest, stream.weight * ramp(0.62, 0.02, fromWheel));
    }
    return strongest;
}

/// Marks drawn out along the road, which give the driver a sense of speed.
double SurfaceBrush::streaks(const RoadSpot& spot) const
{
    const QPointF at(spot.along, spot.across);
    return 0.7 * m_noise.swell(at, {7, 0.3}) + 0.6 * m_noise.swell(at, {2.5, 0.08});
}

/// The change of shade from rectangles of newer or older asphalt, each with a tarred seam.
double SurfaceBrush::repairs(const RoadSpot& spot) const
{
    const double lanes = m_look.inLanes(spot.across);
    if (!spot.onStraight || lanes < 0 || lanes >= m_look.lanes)
        return 0;
    // Each lane is cut into plots; a repair stays inside its plot, so none crosses a line.
    const int lane = static_cast<int>(lanes);
    const StoneInRow plot = stoneInRow(spot.along + 4.3 * lane, spot.run, 10);
    const auto roll = [&](int which) { return m_noise.pick(plot.index, 8 * lane + which); };
    if (roll(0) > 0.8 * m_look.wear)
        return 0;
    const double sideways = lanes - lane - 0.35 - 0.3 * roll(1);
    const double depth = std::min(plot.length * (0.08 + 0.17 * roll(2)) - std::abs(plot.fromCentre),
                                  m_look.laneWidthMetres() * (0.13 + 0.14 * roll(3) - std::abs(sideways))) +
                         0.015 * m_noise.swell(spot.grain, 0.25);
    const double shade = roll(4) < 0.65 ? -0.08 : 0.06;
    return shade * coverage(depth, m_texel) - 0.11 * ramp(0.02 + m_texel, 0, std::abs(depth));
}

double SurfaceBrush::solidity(const RoadSpot& spot) const
{
    // A texel to spare, so that filtering at the very edge still finds solid road.
    if (m_look.edge != EdgeStyle::Frayed)
        return coverage(spot.inset + m_texel, m_texel);
    if (spot.inset <= 0 || spot.inset > 1)
        return spot.inset > 0 ? 1 : 0;
    const double ragged = 0.13 * m_noise.clouds(spot.grain, 0.7) + 0.09 * m_noise.swell(spot.grain, 0.06);
    return ramp(0.12, 0.36, spot.inset + ragged) * ramp(0, 0.08, spot.inset);
}

} // namespace chicane::paint
