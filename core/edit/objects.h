#pragma once

#include "core/edit/roads.h"
#include "core/network/network.h"

namespace chicane {

/// An object this near a road's edge, in metres, belongs to that road and moves with it.
constexpr double roadsideReach = 120;

/// The object standing at `position`: beside the nearest road, or free where there is none.
Object standingAt(const Network& network, Object object, Vec2 position);
Object standingFree(const Network& network, Object object, Vec2 position);

/// Adds an object, and its type if the project does not have that yet.
Made<Object> placeObject(const Network& network, const ObjectType& type, Vec2 position);

} // namespace chicane
