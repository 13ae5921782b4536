#include "core/render/drive_frame.h"

namespace chicane {
namespace {

Bounds areaInView(const DriveScene& scene)
{
    constexpr double widestPool = 20;
    if (scene.projection == DriveProjection::True)
        return trueProjector(scene).area.grown(widestPool);
    constexpr int samples = 16;
    Bounds area;
    for (int i = 0; i <= samples; ++i) {
        const double distance = scene.camera.distance + scene.camera.lens.drawDistance * i / samples;
        area.include(scene.path.sample(scene.path.within(distance)).pose.position);
    }
    return area.grown(widestPool + scene.camera.lens.drawDistance / samples);
}

NightLights nightLightsOf(const DriveFrame& frame, TextureStore& textures)
{
    const DriveScene& scene = frame.scene;
    const Surroundings& around = frame.around;
    const auto poseAhead = [&](double ahead) {
        return scene.path.sample(scene.path.within(scene.camera.distance + ahead)).pose;
    };
    NightLights night{
        {}, poseAhead(0).position, around.glow, around.groundLines, mixColours(around.haze, 0xffb8c8ff, 0.4)};
    const double lamps = around.lighting.lamps;
    if (lamps == 0)
        return night;
    night.pools = lampPools(scene.network, frame.trackside.layers, areaInView(scene), lamps, textures);
    constexpr Vec2 beam{4.2, 17};
    if (scene.moment.car && scene.camera.lens.showsCar)
        night.pools.push_back(
            {poseAhead(scene.camera.depthOfCar() + 0.9 * beam.y).toPlan({scene.moment.car->offset, 0}), beam,
             0xfffff4dc, 0.3 * lamps});
    return night;
}

} // namespace

DriveFrame::DriveFrame(const DriveScene& shown, TextureStore& textures, DrawList& quads)
    : scene(shown), list(quads), spans(spansOn(scene.network, scene.path)),
      around(scene.network.document(), scene.path, spans, scene.path.within(scene.camera.distance),
             scene.moment.seconds),
      trackside{scene.network,
                textures,
                {scene.network.document(), scene.path.stage()},
                &textures.ground(around.grounds().front().first),
                around.groundTint}
{
    if (!scene.path.empty() && scene.shading == Shading::Textured)
        trackside.night = nightLightsOf(*this, textures);
}

} // namespace chicane
