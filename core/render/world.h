#pragma once

#include "core/render/earthworks.h"
#include "core/render/standing.h"
#include "core/render/trackside.h"

namespace chicane {

/// What to draw of a network, once the ground is drawn.
struct WorldContents {
    bool roads = true;
    GroundCover cover = {};

    // From far above, painters stand in for most roads and buildings.
    std::optional<QList<RoadId>> onlyRoads = {};
    SharedPainter distantRoads = {};
    SharedPainter distantBlocks = {};
};

/// Roads, bridges, spans, shadows and objects, in the order that every view through a projector draws them.
void addWorld(WorldCanvas& canvas, const TracksideContext& context, const WorldContents& contents,
              const std::vector<SeenObject>& objects);

} // namespace chicane
