#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// The place on a stretch's road that is nearest to a distance on the stage.
inline Place placeOn(const Stretch& stretch, double distance)
{
    const double onRoad = stretch.toRoad(std::clamp(distance, stretch.start, stretch.end()));
    return stretch.shape->line.placeAt(stretch.shape->id, onRoad);
}

} // namespace chicane
