#pragma once

#include "core/edit/roads.h"
#include "core/stage/stage_path.h"

namespace chicane {

/// The place on a road that is at a distance on a stage, whose path must not be empty.
Place placeOnStage(const StagePath& path, double distance);

/// The same, kept just clear of the nodes, which give the height and width at a road's ends.
Place pointPlaceOnStage(const StagePath& path, double distance);

/// Adds a height or width point at a distance on a stage.
Made<ProfilePoint> addProfilePoint(const Document& document, const StagePath& path, Quantity quantity, double distance,
                                   double value);

/// Sets the height or width that a node or a point gives. A point also moves to `distance`.
Document moveProfileKey(const Document& document, const StagePath& path, const RecordId& owner, Quantity quantity,
                        double distance, double value);

} // namespace chicane
