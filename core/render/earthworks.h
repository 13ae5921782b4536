#pragma once

#include "core/render/roads_in_view.h"
#include "core/render/world_canvas.h"

namespace chicane {

/// How the land is drawn.
struct GroundCover {
    const Texture* texture = nullptr; ///< None draws it black, for a mask.
    double repeatMetres = 16;
    bool shadesSlopes = false; ///< By fog, for a list whose haze is black.
    Pixel tint = white;
    double opacity = 1; ///< Below 1, it goes over ground that is drawn already.
};

/// The ground within `area`, in cells no smaller than `leastCell` metres.
void addGround(WorldCanvas& canvas, const Ground& ground, const Bounds& area, double leastCell,
               const GroundCover& cover);

/// The banks that carry roads over the ground's coarser surface.
void addRoadBeds(WorldCanvas& canvas, const Network& network, const RoadsInView& view, const GroundCover& cover);

/// Decks, parapets and piers.
void addBridgeWorks(WorldCanvas& canvas, const Network& network, const RoadsInView& bridges);
void addBridgeShadows(WorldCanvas& canvas, const Network& network, const RoadsInView& bridges);

/// Black at 30%.
constexpr Pixel shadowColour = 0x4d000000;

/// Where the shadow falls of a point so high above the ground.
inline Vec2 shadowShift(const Projector& projector, double height)
{
    return projector.light * (-0.45 * height);
}

/// How dark a wall is that faces this way.
inline double wallShade(const Projector& projector, Vec2 outwards)
{
    return 0.27 - 0.2 * dot(outwards, projector.light);
}

} // namespace chicane
