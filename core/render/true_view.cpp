#include "core/render/drive_scene.h"

#include "core/render/sky.h"
#include "core/render/world.h"

namespace chicane {

Projector trueProjector(const DriveScene& scene)
{
    using Form = Projector::Form;
    const DriveCamera& camera = scene.camera;
    const StageCamera& lens = camera.lens;
    const PathSample at = scene.path.sample(scene.path.within(camera.distance));
    const Pose eye{at.pose.toPlan({lens.follow * camera.offset, 0}), at.pose.heading};
    const Form sideways{rightOf(eye.ahead()), 0, -dot(rightOf(eye.ahead()), eye.position)};
    const Form below{{}, -1, at.height + lens.height};

    Projector view;
    view.depth = {eye.ahead(), 0, -dot(eye.ahead(), eye.position)};
    view.x = sideways * lens.focalLength + view.depth * (camera.size.width() / 2.0);
    view.y = below * lens.focalLength + view.depth * lens.horizon;
    view.depths = {camera.nearestGround(), lens.drawDistance};
    view.depthToleranceShare = 0.03;
    view.scale = lens.focalLength;
    view.fogPerDepth = scene.environment().fog / lens.drawDistance;
    view.fadingDepths = fadingShare * lens.drawDistance;
    view.light = unit({1, -0.6});
    // However wide the lens, no further to the side than a few times the draw distance.
    const double halfWidth = lens.drawDistance * std::min(3.0, camera.size.width() / 2.0 / lens.focalLength);
    view.area = Bounds::between(eye.toPlan({-halfWidth, lens.drawDistance}), eye.toPlan({halfWidth, lens.drawDistance}))
                    .include(eye.position);
    return view;
}

void addTrueView(DrawList& list, const DriveScene& scene, TextureStore& textures)
{
    constexpr double cellsToTheDrawDistance = 50;
    const Projector projector = trueProjector(scene);
    const StageCamera& lens = scene.camera.lens;
    WorldCanvas canvas(list, projector, scene.shading);
    if (canvas.textured())
        addSky(list, scene.environment(), lens, headingOf(projector.depth.plan), list.size.height(), textures);

    const GroundCover cover{canvas.textured() ? &textures.ground(scene.environment().ground) : nullptr,
                            groundRepeatMetres};
    if (scene.shading != Shading::Wireframe)
        addGround(canvas, scene.network.ground(), projector.area, lens.drawDistance / cellsToTheDrawDistance, cover);
    addWorld(canvas, scene.network, list.frame(), {true, {}, cover}, textures);

    if (scene.carWheel && canvas.textured()) {
        const double depth = depthOfCar(scene.camera);
        const double scale = lens.focalLength / depth;
        const auto heightAt = [&](double ahead) {
            return scene.path.sample(scene.path.within(scene.camera.distance + ahead)).height;
        };
        const double rise = std::clamp(heightAt(depth) - heightAt(0), -depth / 2, depth / 2);
        addCar(list,
               {list.size.width() / 2.0 + (1 - lens.follow) * scene.camera.offset * scale,
                lens.horizon + (lens.height - rise) * scale},
               scale, *scene.carWheel, textures);
    }
}

} // namespace chicane
