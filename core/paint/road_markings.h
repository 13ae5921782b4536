#pragma once

#include "core/paint/atlas_layout.h"
#include "core/paint/noise.h"

namespace chicane::paint {

/// Paints a road's lines. They are symmetric about the centre, because pieces are reversed and mirrored freely.
class MarkingBrush {
public:
    MarkingBrush(const RoadLook& look, double texelMetres);

    Pigment over(const Pigment& surface, const RoadSpot& spot) const;

private:
    double line(LineStyle style, double offset, const RoadSpot& spot) const;
    double stripe(double offset) const;
    double dashes(const RoadSpot& spot, double roughPeriod, double share) const;
    double edgeLine(const RoadSpot& spot) const;
    Pigment worn(const Pigment& surface, const QColor& colour, double amount, const RoadSpot& spot) const;

    RoadLook m_look;
    double m_texel;
    Noise m_noise;
};

} // namespace chicane::paint
