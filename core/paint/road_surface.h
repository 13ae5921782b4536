#pragma once

#include "core/paint/atlas_layout.h"
#include "core/paint/noise.h"

namespace chicane::paint {

/// Paints what a road is made of, before any markings.
class SurfaceBrush {
public:
    SurfaceBrush(const RoadLook& look, double texelMetres);

    /// The colour is valid even where the alpha is 0.
    Pigment at(const RoadSpot& spot) const;

private:
    Pigment material(const RoadSpot& spot) const;
    Pigment asphalt(const RoadSpot& spot) const;
    Pigment gravel(const RoadSpot& spot) const;
    Pigment dirt(const RoadSpot& spot) const;
    Pigment cobbles(const RoadSpot& spot) const;
    Pigment border(const RoadSpot& spot) const;
    Pigment stone(const RoadSpot& spot, QPointF fromCentre, QSizeF size, double lot) const;

    double wheelTracks(const RoadSpot& spot) const;
    double streaks(const RoadSpot& spot) const;
    double repairs(const RoadSpot& spot) const;
    double solidity(const RoadSpot& spot) const;

    RoadLook m_look;
    double m_texel;
    Noise m_noise;
    Pigment m_colour;
    Pigment m_accent;
};

} // namespace chicane::paint
