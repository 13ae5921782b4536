#pragma once

#include "core/render/earthworks.h"
#include "core/render/standing.h"

namespace chicane {

/// What to draw of a network, once the ground is drawn.
struct WorldContents {
    bool roads = true;
    ObjectKinds objects = {};
    GroundCover cover = {};
};

/// Roads, bridges, shadows and objects, in the order that every view through a projector draws them.
void addWorld(WorldCanvas& canvas, const Network& network, const Bounds& frame, const WorldContents& contents,
              TextureStore& textures);

} // namespace chicane
