#pragma once

#include "core/render/roads_in_view.h"
#include "core/render/texture_store.h"
#include "core/render/world_canvas.h"

namespace chicane {

/// Draws the surfaces and verges of roads and of what is at their nodes.
void addPaving(WorldCanvas& canvas, const Network& network, const RoadsInView& view, TextureStore& textures);

/// Draws the pieces of a project that is set to look as it does in SAGE.
void addSagePaving(WorldCanvas& canvas, const Network& network, TextureStore& textures);

} // namespace chicane
