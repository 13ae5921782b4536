#pragma once

#include "core/network/network.h"
#include "core/render/draw_list.h"
#include "core/render/plan_camera.h"
#include "core/render/texture_store.h"

namespace chicane {

struct PlanScene {
    const Network& network;
    PlanCamera camera;
    double pixelRatio = 1; ///< The picture has so many pixels for each of the camera's.
    bool grid = true;
    Shading shading = Shading::Textured;
};

/// The plan from above. The list points into `textures`.
DrawList buildDrawList(const PlanScene& scene, TextureStore& textures);

/// How high an object's picture is on the plan, in the camera's pixels: to scale, but never too small to see.
double planSpriteHeight(const Document& document, const Object& object, const PlanCamera& camera);

/// The part of the plan whose objects can have their pictures at these pixels.
Bounds planSpriteReach(const Bounds& area, const PlanCamera& camera);

} // namespace chicane
