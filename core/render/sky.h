#pragma once

#include "core/render/draw_list.h"
#include "core/render/texture_store.h"

namespace chicane {

/// Adds all that lies beyond the draw distance, down to the row `bottom`: sky, clouds, backdrop and far land.
void addSky(DrawList& list, const Environment& environment, const StageCamera& lens, double heading, double bottom,
            TextureStore& textures);

} // namespace chicane
