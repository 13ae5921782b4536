#include "core/render/drive_frame.h"
#include "core/render/sky.h"
#include "core/render/world.h"

namespace chicane {

namespace {

/// The part of the world that lies within some depths of an eye.
void addWorldFrom(DriveFrame& frame, const Eye& eye, Range depths)
{
    constexpr double cellsToTheDrawDistance = 50;
    const DriveScene& scene = frame.scene;
    TextureStore& textures = frame.trackside.textures;
    const double drawDistance = scene.camera.lens.drawDistance;
    Projector projector = trueProjector(scene, eye);
    projector.fogPerDepth = frame.around.fog / drawDistance;
    const Range whole = projector.depths;
    projector.depths = {whole.clamp(depths.min), whole.clamp(depths.max)};
    WorldCanvas canvas(frame.list, projector, scene.shading, frame.around.lighting);

    GroundCover commonest;
    for (const auto& [ground, opacity] : frame.around.grounds()) {
        const GroundCover cover{canvas.textured() ? &textures.ground(ground) : nullptr, groundRepeatMetres, false,
                                frame.around.groundTint, opacity};
        if (scene.shading != Shading::Wireframe)
            addGround(canvas, scene.network.ground(), projector.area, drawDistance / cellsToTheDrawDistance, cover);
        if (opacity > 0.5)
            commonest = {cover.texture, cover.repeatMetres, false, cover.tint};
    }
    // A road's end seldom lies square to the camera, so what is on the ground reaches a little past the cut.
    constexpr double overlap = 15;
    projector.depths = {whole.clamp(depths.min - overlap), whole.clamp(depths.max + overlap)};
    addWorld(canvas, frame.trackside, {true, commonest},
             scene.shading != Shading::Mask ? objectsSeenTruly(scene, projector, textures) : std::vector<SeenObject>());
}

} // namespace

Eye eyeOf(const DriveScene& scene)
{
    const DriveCamera& camera = scene.camera;
    const PathSample at = scene.path.sample(scene.path.within(camera.distance));
    return {{at.pose.toPlan({camera.eyeOffset(), 0}), at.pose.heading + camera.yaw}, at.height + camera.lens.height};
}

std::optional<Eye> eyeOnNextLap(const DriveScene& scene)
{
    const StagePath& path = scene.path;
    if (!path.repeats() || path.closed() ||
        path.length() - path.within(scene.camera.distance) > scene.camera.lens.drawDistance)
        return {};
    const Eye eye = eyeOf(scene);
    const PathSample start = path.sample(0);
    const PathSample end = path.sample(path.length());
    return Eye{{start.pose.toPlan(end.pose.toLocal(eye.pose.position)),
                eye.pose.heading - end.pose.heading + start.pose.heading},
               eye.height - end.height + start.height};
}

Projector trueProjector(const DriveScene& scene, const Eye& from)
{
    using Form = Projector::Form;
    const DriveCamera& camera = scene.camera;
    const StageCamera& lens = camera.lens;
    const Pose& eye = from.pose;
    const Form sideways{rightOf(eye.ahead()), 0, -dot(rightOf(eye.ahead()), eye.position)};
    const Form below{{}, -1, from.height};

    Projector view;
    view.depth = {eye.ahead(), 0, -dot(eye.ahead(), eye.position)};
    view.x = sideways * lens.focalLength + view.depth * (camera.size.width() / 2.0);
    view.y = below * lens.focalLength + view.depth * lens.horizon;
    view.sides = {view.x, view.depth * camera.size.width() + view.x * -1};
    view.depths = {camera.nearestSurface(), lens.drawDistance};
    view.depthToleranceShare = 0.03;
    view.scale = lens.focalLength;
    view.fading = {(1 - fadingShare) * lens.drawDistance, lens.drawDistance};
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
    std::erase_if(seen, [&](const SeenObject& object) {
        return !object.isBlock() && object.depth < scene.camera.lens.nearLimit;
    });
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
    const DriveScene& scene = frame.scene;
    if (scene.shading == Shading::Textured)
        addSky(frame, frame.list.size.height());

    // Past the end of a stage that wraps lies its start, once the camera is heading for that end.
    const Eye eye = eyeOf(scene);
    const double everything = scene.camera.lens.drawDistance;
    const double toEnd = eye.pose.toLocal(scene.path.sample(scene.path.length()).pose.position).y;
    const double toGo = scene.path.length() - scene.path.within(scene.camera.distance);
    constexpr double slack = 5;
    const std::optional<Eye> next = toEnd + slack > 0.75 * toGo ? eyeOnNextLap(scene) : std::nullopt;
    if (next)
        addWorldFrom(frame, *next, {toEnd, everything});
    addWorldFrom(frame, eye, {0, next ? toEnd : everything});
}

} // namespace chicane
