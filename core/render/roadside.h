#pragma once

#include "core/render/drive_scene.h"
#include "core/render/unrolled_road.h"

namespace chicane {

/// What stands and drives along the road ahead and is in the classic projection's picture, from far to near.
std::vector<SeenObject> objectsSeen(const DriveScene& scene, const UnrolledRoad& road, TextureStore& textures);

} // namespace chicane
