#pragma once

#include "core/paint/road_look.h"
#include "core/tools/field.h"

namespace chicane {

/// Settings from which to paint an atlas for the type: its size and lanes, and the look of its atlas if that is a
/// bundled one.
paint::RoadLook startingLook(const RoadType& type);

/// The type as it is once it has an atlas that was painted in this look.
RoadType paintedType(RoadType type, const paint::RoadLook& look, const Asset& atlas);

/// Their setters leave the document alone and pass on the changed look.
Fields painterFields(const paint::RoadLook& look, const std::function<void(const paint::RoadLook&)>& change);

} // namespace chicane
