#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// A height or width that a node or a profile point fixes on a stage.
struct ProfileKey {
    RecordId owner;
    double distance = 0;
    double value = 0;
};

/// What a stage's height has from the terrain, on top of which nodes and points give theirs. 0 for a width.
double terrainUnder(const Stretch& stretch, double distance, Quantity quantity);

/// In the order of the stage.
std::vector<ProfileKey> profileKeys(const Document& document, const StagePath& path, Quantity quantity);

/// Where on the stage a node, road, point or object is, if it is on the stage at all.
std::optional<double> stageDistanceOf(const Network& network, const StagePath& path, const RecordId& record);

} // namespace chicane
