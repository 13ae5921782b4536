#pragma once

#include "core/render/draw_list.h"
#include "core/render/surroundings.h"

namespace chicane {

/// How a face is painted.
struct Look {
    const Texture* texture = nullptr;
    Pixel colour = 0;
    Depth depth = Depth::Tested;
    double shade = 0;
    double opacity = 1;
    Pixel tint = white;
    bool shines = false; ///< It has light of its own: the night does not darken it, and it cuts through fog.

    double fogShare() const { return shines ? 0.35 : 1; }

    /// Without its corners.
    Quad quad(const Lighting& lighting) const
    {
        Quad made;
        made.texture = texture;
        made.colour = colour;
        made.depth = depth;
        made.tint = darkened(shines ? tint : multiplied(tint, lighting.light), shade);
        return made;
    }
};

/// White that fades out from the middle: all round, and to the top and bottom. Tint them for glows and shadows.
const Texture& softSpot();
const Texture& softLine();

} // namespace chicane
