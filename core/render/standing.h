#pragma once

#include "core/render/world_canvas.h"

// Objects in the plan, the isometric view and the true projection.

namespace chicane {

/// How high an object's picture is, in pixels. On a plan it is never too small to see, nor so large as to hide the
/// road.
double spriteHeight(double metres, const Projector& projector, const Vec3& foot);

/// The furthest that any object's picture or walls reach from its foot, in metres.
double objectReach(const Document& document, const Projector& projector);

struct ObjectKinds {
    bool sprites = true;
    bool blocks = true;
};

/// Those in the picture, from far to near. With `only`, those objects and all that rules have planted.
std::vector<SeenObject> objectsSeen(const Network& network, const Projector& projector, const Bounds& frame,
                                    ObjectKinds kinds, const LayerChoice& layers, TextureStore& textures,
                                    const std::optional<QList<ObjectId>>& only = {});

void addShadows(WorldCanvas& canvas, const std::vector<SeenObject>& objects);
void addBlocks(WorldCanvas& canvas, const std::vector<SeenObject>& objects, TextureStore& textures);

} // namespace chicane
