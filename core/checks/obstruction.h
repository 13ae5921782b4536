#pragma once

#include "core/base/result.h"
#include "core/network/prop.h"

namespace chicane {

/// A part of a road that something solid takes up.
struct Obstruction {
    RecordId owner;
    Range along;
    Range across; ///< To the right. It may reach past the road's edges.

    double middle() const { return (along.min + along.max) / 2; }
    /// How far it would have to move to the left or the right, whichever is less, to be off the road.
    double depthIn(const RoadShape& road) const;
};

/// Around all the parts of the object that a car can hit. Empty if it has none.
Bounds solidBoundsOf(const Network& network, const Object& object);

/// None unless the prop is on the road, at a car's height. `beyond` is how far past its ends the road is taken to go
/// on.
std::optional<Obstruction> obstructionBy(const Network& network, const Prop& prop, const RoadShape& road,
                                         double beyond = 0);

/// The parts of the road that closed lanes take, where they are at their widest.
std::vector<Obstruction> closuresOn(const Network& network, const RoadShape& road, const LayerChoice& layers);

/// Moves each object among `records` to the nearest ground that is clear of all roads.
Result<Document> withObjectsMovedOff(const Network& network, const QList<RecordId>& records);

} // namespace chicane
