#pragma once

#include "core/drive/test_drive.h"
#include "core/render/figures.h"
#include "core/render/unrolled_road.h"

namespace chicane {

enum class DriveProjection {
    Classic, ///< The stage unrolled, as a pseudo-3D game shows it.
    True,    ///< The same camera over the real plan, with all the other roads.
};

struct DriveScene {
    const Network& network;
    const StagePath& path;
    DriveCamera camera;
    Shading shading = Shading::Textured;
    DriveProjection projection = DriveProjection::Classic;
    Moment moment = {};
};

/// How a stage is looked at, wherever the camera is on it.
struct DriveView {
    QSize size;
    Shading shading = Shading::Textured;
    DriveProjection projection = DriveProjection::Classic;

    /// Through the stage's own camera: at a distance with nothing moving, or behind the car of a moment.
    DriveScene still(const Network& network, const StagePath& path, double distance) const;
    DriveScene following(const Network& network, const StagePath& path, Moment moment) const;
};

/// The driver's view. The list points into `textures`.
DrawList buildDrawList(const DriveScene& scene, TextureStore& textures);

/// Draws a drive as it is now. When the driver changes ways at a fork, the one picture fades into the other.
void drawDrive(const TestDrive& drive, const DriveView& view, TextureStore& textures, QImage& picture);

/// For picking: the objects in the picture from far to near, and the place on the stage that a pixel shows.
std::vector<SeenObject> objectsSeen(const DriveScene& scene, TextureStore& textures);
std::optional<Station> stationUnder(const DriveScene& scene, Vec2 pixel);
/// The point on the plan that a pixel shows, if that is the ground or the road.
std::optional<Vec2> groundUnder(const DriveScene& scene, Vec2 pixel);

constexpr double groundRepeatMetres = 16;

} // namespace chicane
