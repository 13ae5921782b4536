#include "core/art/yard_scene.h"

namespace chicane {

DriveScene lapScene(const Network& network, const StagePath& path, double share, QSize size, DriveProjection projection,
                    bool showsVehicle)
{
    const Stage* found = network.document().find(path.stage());
    const Stage stage = found ? *found : Stage();
    DriveScene scene{network, path, DriveCamera::forStage(stage, size, share * path.length())};
    scene.projection = projection;
    // An upright picture, as each of a pair is, would lose the road's edges.
    constexpr double narrowestAspect = 1.2;
    scene.camera.lens.focalLength *= std::min(1.0, size.width() / (narrowestAspect * size.height()));
    if (showsVehicle && stage.vehicle && !path.empty()) {
        constexpr double fullLockRadius = 12;
        const double distance = path.within(scene.camera.distance + scene.camera.depthOfCar());
        scene.moment.car = {.speed = topSpeed,
                            .wheel = std::clamp(path.sample(distance).curvature * fullLockRadius, -1.0, 1.0)};
    }
    return scene;
}

} // namespace chicane
