#pragma once

#include "core/render/projector.h"
#include "core/render/roadside.h"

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
    std::optional<double> carWheel = {}; ///< Shows the player's car, steering so much.

    const Environment& environment() const
    {
        const Stage* stage = network.document().find(path.stage());
        return network.document().environment(stage ? stage->environment : EnvironmentId());
    }
};

/// The driver's view. The list points into `textures`.
DrawList buildDrawList(const DriveScene& scene, TextureStore& textures);

/// For picking: the objects in the picture from far to near, and the place on the stage that a pixel shows.
std::vector<SeenObject> objectsSeen(const DriveScene& scene, TextureStore& textures);
std::optional<Station> stationUnder(const DriveScene& scene, Vec2 pixel);

// The two projections, for a path that is not empty.
void addClassicView(DrawList& list, const DriveScene& scene, TextureStore& textures);
void addTrueView(DrawList& list, const DriveScene& scene, TextureStore& textures);
Projector trueProjector(const DriveScene& scene);

constexpr double groundRepeatMetres = 16;
/// Over this last share of the draw distance things fade in, so that nothing pops.
constexpr double fadingShare = 0.18;

/// The car's rear axle sits at a fixed height in the picture, within reason for extreme cameras.
double depthOfCar(const DriveCamera& camera);
void addCar(DrawList& list, Vec2 foot, double scale, double wheel, TextureStore& textures);

} // namespace chicane
