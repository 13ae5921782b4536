#include "core/paint/road_markings.h"

#include <cmath>

namespace chicane::paint {
namespace {

constexpr double lineWidthMetres = 0.14;
constexpr double dashPeriodMetres = 8;
constexpr double dashShare = 0.43;

} // namespace

MarkingBrush::MarkingBrush(const RoadLook& look, double texelMetres)
    : m_look(look), m_texel(texelMetres), m_noise(look.seed + 1, {look.repeatMetres(), look.repeatMetres()})
{
}

Pigment MarkingBrush::over(const Pigment& surface, const RoadSpot& spot) const
{
    // Encoders smear the colour of transparent texels, and white would then leak into the mipmaps.
    if (surface.alpha <= 0)
        return surface;
    const Pigment edged = worn(surface, m_look.lineColour, edgeLine(spot), spot);
    const double lanes = m_look.inLanes(spot.across);
    const int divider = qRound(lanes);
    if (!spot.hasLaneLines || divider < 1 || divider >= m_look.lanes)
        return edged;
    const bool central = 2 * divider == m_look.lanes;
    const double offset = (lanes - divider) * m_look.laneWidthMetres();
    return worn(edged, central ? m_look.centreColour : m_look.lineColour,
                line(central ? m_look.centreLine : m_look.laneLines, offset, spot), spot);
}

double MarkingBrush::line(LineStyle style, double offset, const RoadSpot& spot) const
{
    switch (style) {
    case LineStyle::Dashed:
        return stripe(offset) * dashes(spot, dashPeriodMetres, dashShare);
    case LineStyle::Solid:
        return stripe(offset);
    case LineStyle::Double:
        return stripe(std::abs(offset) - lineWidthMetres);
    case LineStyle::None:
        break;
    }
    return 0;
}

double MarkingBrush::stripe(double offset) const
{
    // The second term keeps a line that is thinner than a texel from growing.
    return coverage(lineWidthMetres / 2 - offset, m_texel) - coverage(-lineWidthMetres / 2 - offset, m_texel);
}

/// A run starts and ends in the middle of a gap. One too short for a dash, as in a tight bend, gets a solid line.
double MarkingBrush::dashes(const RoadSpot& spot, double roughPeriod, double share) const
{
    const int count = qRound(spot.run / roughPeriod);
    if (count == 0)
        return 1;
    const double period = spot.run / count;
    return coverage(share * period / 2 - std::abs(std::remainder(spot.along - period / 2, period)), m_texel);
}

double MarkingBrush::edgeLine(const RoadSpot& spot) const
{
    if (!spot.hasEdgeLines || m_look.edgeLines == LineStyle::None)
        return 0;
    const double outline = line(m_look.edgeLines, spot.inset - RoadLook::marginMetres, spot);
    // Across the mouth of a side road, short dashes show who has priority.
    if (!spot.hasPriority || spot.inset < 2 * RoadLook::marginMetres)
        return outline;
    return stripe(m_look.halfWidthMetres() - RoadLook::marginMetres - std::abs(spot.across)) * dashes(spot, 1, 0.55);
}

Pigment MarkingBrush::worn(const Pigment& surface, const QColor& colour, double amount, const RoadSpot& spot) const
{
    if (amount <= 0)
        return surface;
    const double scuff = m_noise.clouds(spot.grain, 1.1);
    const double pitting = ramp(0.25, 1, m_noise.swell(spot.grain, 2 * m_texel) + 0.45 * scuff);
    const double loss = m_look.wear * (0.08 + 0.08 * scuff + 0.6 * pitting);
    return surface.coated(Pigment::of(colour), amount * std::clamp(1 - loss, 0.0, 1.0));
}

} // namespace chicane::paint
