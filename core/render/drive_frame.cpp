#include "core/render/drive_frame.h"

namespace chicane {
namespace {

constexpr double widestPool = 20;

Bounds areaAlong(const StagePath& path, Range distances)
{
    constexpr int samples = 16;
    Bounds area;
    for (int i = 0; i <= samples; ++i)
        area.include(path.sample(mix(distances.min, distances.max, double(i) / samples)).pose.position);
    return area.grown(widestPool + distances.size() / samples);
}

/// They hold every lamp whose light may fall in the picture.
std::vector<Bounds> litAreas(const DriveScene& scene, const std::vector<Eye>& eyes)
{
    std::vector<Bounds> areas;
    if (scene.projection == DriveProjection::True) {
        for (const Eye& eye : eyes)
            areas.push_back(trueProjector(scene, eye).area.grown(widestPool));
        return areas;
    }
    const double from = scene.path.within(scene.camera.distance);
    const double beyondEnd = from + scene.camera.lens.drawDistance - scene.path.length();
    areas.push_back(areaAlong(scene.path, {from, scene.path.length() + std::min(0.0, beyondEnd)}));
    if (beyondEnd > 0 && scene.path.repeats())
        areas.push_back(areaAlong(scene.path, {0, std::min(beyondEnd, scene.path.length())}));
    return areas;
}

NightLights nightLightsOf(const DriveFrame& frame, TextureStore& textures)
{
    const DriveScene& scene = frame.scene;
    const Surroundings& around = frame.around;
    NightLights night{{}, {}, around.glow, around.groundLines, mixColours(around.haze, 0xffb8c8ff, 0.4)};
    std::vector<Eye> eyes{eyeOf(scene)};
    if (const std::optional<Eye> next = eyeOnNextLap(scene))
        eyes.push_back(*next);
    for (const Eye& eye : eyes)
        night.eyes.push_back(eye.pose.position);
    const double lamps = around.lighting.lamps;
    if (lamps == 0)
        return night;

    for (const Bounds& area : litAreas(scene, eyes)) {
        for (const Pool& pool : lampPools(scene.network, frame.trackside.layers, area, lamps, textures)) {
            if (std::none_of(night.pools.begin(), night.pools.end(),
                             [&](const Pool& other) { return other.position == pool.position; }))
                night.pools.push_back(pool);
        }
    }
    if (!scene.moment.car || !scene.camera.lens.showsCar)
        return night;
    // Headlights shine straight ahead, onto the next lap's road too.
    constexpr Vec2 beam{4.2, 17};
    const Vec2 ahead{scene.moment.car->offset - scene.camera.eyeOffset(), scene.camera.depthOfCar() + 0.9 * beam.y};
    for (const Eye& eye : eyes)
        night.pools.push_back({Pose{eye.pose.position, eye.pose.heading - scene.camera.yaw}.toPlan(ahead), beam,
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
