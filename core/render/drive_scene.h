#pragma once

#include "core/render/draw_list.h"
#include "core/render/texture_store.h"
#include "core/render/unrolled_road.h"

namespace chicane {

struct DriveScene {
    const Network& network;
    const StagePath& path;
    const Environment& environment;
    DriveCamera camera;
    Shading shading = Shading::Textured;
    std::optional<double> carWheel = {}; ///< Shows the player's car, steering so much.
};

/// The driver's view in the classic projection. The list points into `textures`.
DrawList buildDrawList(const DriveScene& scene, TextureStore& textures);

} // namespace chicane
