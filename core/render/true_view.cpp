#include "core/render/drive_frame.h"
#include "core/render/sky.h"
#include "core/render/world.h"

namespace chicane {

std::pair<Vec3, double> eyeOf(const DriveScene& scene)
{
    const DriveCamera& camera = scene.camera;
    const PathSample at = scene.path.sample(scene.path.within(camera.distance));
    return {{at.pose.toPlan({camera.eyeOffset(), 0}), at.height + camera.lens.height}, at.pose.heading + camera.yaw};
}

Projector trueProjector(const DriveScene& scene)
{
    using Form = Projector::Form;
    const DriveCamera& camera = scene.camera;
    const StageCamera& lens = camera.lens;
    const auto [point, heading] = eyeOf(scene);
    const Pose eye{point.at, heading};
    const Form sideways{rightOf(eye.ahead()), 0, -dot(rightOf(eye.ahead()), eye.position)};
    const Form below{{}, -1, point.z};

    Projector view;
    view.depth = {eye.ahead(), 0, -dot(eye.ahead(), eye.position)};
    view.x = sideways * lens.focalLength + view.depth * (camera.size.width() / 2.0);
    view.y = below * lens.focalLength + view.depth * lens.horizon;
    view.depths = {camera.nearestGround(), lens.drawDistance};
    view.depthToleranceShare = 0.03;
    view.scale = lens.focalLength;
    view.fadingDepths = fadingShare * lens.drawDistance;
    view.light = unit({1, -0.6});
    // However wide the lens, no further to the side than a few times the draw distance.
    const double halfWidth = lens.drawDistance * std::min(3.0, camera.size.width() / 2.0 / lens.focalLength);
    view.area = Bounds::between(eye.toPlan({-halfWidth, lens.drawDistance}), eye.toPlan({halfWidth, lens.drawDistance}))
                    .include(eye.position);
    return view;
}

std::vector<SeenObject> objectsSeenTruly(const DriveScene& scene, const Projector& projector, TextureStore& textures)
{
    const Document& document = scene.network.document();
    const Bounds frame = scene.camera.frame();
    std::vector<SeenObject> seen =
        objectsSeen(scene.network, projector, frame, {}, {document, scene.path.stage()}, textures);
    const auto sampleAhead = [&](double ahead) {
        return scene.path.sample(scene.path.within(scene.camera.distance + ahead));
    };
    const auto facing = [&](double ahead) { return dot(sampleAhead(ahead).pose.ahead(), projector.depth.plan); };
    for (auto [vehicle, ahead, offset] : moversOf(document, scene.path, scene.camera, scene.moment, facing, textures)) {
        const PathSample at = sampleAhead(ahead);
        vehicle.foot = {at.pose.toPlan({offset, 0}), at.height};
        if (vehicle.motion->isPlayer) {
            // It keeps its place in the picture through the tightest turn, and past the end of the road.
            const PathSample here = sampleAhead(0);
            vehicle.foot = {here.pose.toPlan({offset, ahead}),
                            std::clamp(at.height, here.height - ahead / 2, here.height + ahead / 2)};
        }
        vehicle.depth = projector.depth(vehicle.foot);
        vehicle.clipBottom = frame.max.y;
        vehicle.standOn(projector.toScreen(vehicle.foot), vehicle.height() * projector.scaleAt(vehicle.foot));
        if (vehicle.depth > scene.camera.lens.nearLimit / 2 && projector.depths.contains(vehicle.depth))
            seen.push_back(vehicle);
    }
    sortFarToNear(seen);
    return seen;
}

void addTrueView(DriveFrame& frame)
{
    constexpr double cellsToTheDrawDistance = 50;
    const DriveScene& scene = frame.scene;
    TextureStore& textures = frame.trackside.textures;
    const StageCamera& lens = scene.camera.lens;
    Projector projector = trueProjector(scene);
    projector.fogPerDepth = frame.around.fog / lens.drawDistance;
    WorldCanvas canvas(frame.list, projector, scene.shading, frame.around.lighting);
    if (canvas.textured())
        addSky(frame, frame.list.size.height());

    std::optional<GroundCover> firstCover;
    for (const auto& [ground, opacity] : frame.around.grounds()) {
        const GroundCover cover{canvas.textured() ? &textures.ground(ground) : nullptr, groundRepeatMetres, false,
                                frame.around.groundTint, opacity};
        if (scene.shading != Shading::Wireframe)
            addGround(canvas, scene.network.ground(), projector.area, lens.drawDistance / cellsToTheDrawDistance,
                      cover);
        if (!firstCover || opacity > 0.5)
            firstCover = {cover.texture, cover.repeatMetres, false, cover.tint};
    }
    const bool showsObjects = scene.shading != Shading::Mask;
    addWorld(canvas, frame.trackside, {true, *firstCover},
             showsObjects ? objectsSeenTruly(scene, projector, textures) : std::vector<SeenObject>());
}

} // namespace chicane
