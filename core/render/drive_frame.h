#pragma once

#include "core/render/drive_scene.h"
#include "core/render/projector.h"
#include "core/render/trackside.h"

namespace chicane {

/// What both projections work from while they draw one picture.
struct DriveFrame {
    DriveFrame(const DriveScene& shown, TextureStore& textures, DrawList& quads);

    const DriveScene& scene;
    DrawList& list;
    std::vector<SpanOnStage> spans;
    Surroundings around;
    TracksideContext trackside;
};

// The two projections, for a path that is not empty.
void addClassicView(DriveFrame& frame);
void addTrueView(DriveFrame& frame);

/// Where the true projection looks from.
struct Eye {
    Pose pose;
    double height = 0;
};

Eye eyeOf(const DriveScene& scene);
/// Near the end of a stage that wraps: the eye that is as far before its start as this one is before its end.
std::optional<Eye> eyeOnNextLap(const DriveScene& scene);

Projector trueProjector(const DriveScene& scene, const Eye& from);
std::vector<SeenObject> objectsSeenTruly(const DriveScene& scene, const Projector& projector, TextureStore& textures);

/// Over this last share of the draw distance things fade in, so that nothing pops.
constexpr double fadingShare = 0.18;

} // namespace chicane
