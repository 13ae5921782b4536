#pragma once

#include "core/base/progress.h"
#include "core/formats/games/glb_file.h"
#include "core/render/texture_store.h"
#include "core/stage/stage_path.h"

namespace chicane {

struct GltfScene {
    const Network& network;
    const Stage* stage;
    const StagePath& path;
    TextureStore& textures;
    GlbFile& file;

    StageId stageId() const { return stage ? stage->id : StageId(); }
};

/// The groups "Roads", "Crossings", "Bridges", "Trackside", "Banks" and "Ground", from the very faces that the views
/// draw.
Status addLandscape(const GltfScene& scene, const Progress& progress);

/// The group "Objects".
void addObjects(const GltfScene& scene);

} // namespace chicane
