#pragma once

#include "core/render/drive_scene.h"

namespace chicane {

/// The driver's view at a share of the way along a stage. A stage that has a vehicle of its own shows it if asked to.
DriveScene lapScene(const Network& network, const StagePath& path, double share, QSize size, DriveProjection projection,
                    bool showsVehicle = false);

} // namespace chicane
