#pragma once

#include "core/render/draw_list.h"
#include "core/render/texture_store.h"
#include "core/render/unrolled_road.h"

namespace chicane {

/// An object as the driver sees it.
struct SeenObject {
    ObjectId id;
    double depth = 0;
    Bounds box;            ///< On the screen.
    double clipBottom = 0; ///< Nearer ground hides it below this row.
    const Texture* sprite = nullptr;
    bool mirrored = false;
    bool isBlock = false;
    Vec3 foot = {}; ///< In the world. The classic projection has its offset from the stage as x.

    /// Whether the point is on a part of it that shows and is not transparent.
    bool covers(Vec2 point) const;
};

/// The objects along the road ahead that are in the picture, from far to near.
std::vector<SeenObject> objectsSeen(const Network& network, const UnrolledRoad& road, const DriveCamera& camera,
                                    TextureStore& textures);

/// How many bays and storeys a wall has.
inline Vec2 facadeRepeats(double length, double height)
{
    constexpr double bayMetres = 3.3;
    return {std::max(1.0, std::round(length / bayMetres)), std::max(1.0, std::round(height / bayMetres))};
}

/// The box of a sprite that stands on `foot` and is so many pixels high.
inline Bounds standingBox(Vec2 foot, double height, const Texture& sprite)
{
    const double halfWidth = height * sprite.aspect() / 2;
    return {{foot.x - halfWidth, foot.y - height}, {foot.x + halfWidth, foot.y}};
}

} // namespace chicane
