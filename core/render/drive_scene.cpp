#include "core/render/drive_scene.h"

#include "core/render/sky.h"
#include "core/render/standing.h"

namespace chicane {

DrawList buildDrawList(const DriveScene& scene, TextureStore& textures)
{
    DrawList list{scene.camera.size, scene.environment().haze.rgb, {}};
    list.quads.reserve(1024);
    if (scene.shading != Shading::Textured)
        list.addBackground(scene.shading, black);
    if (!scene.path.empty())
        (scene.projection == DriveProjection::Classic ? addClassicView : addTrueView)(list, scene, textures);
    else if (scene.shading == Shading::Textured)
        addSky(list, scene.environment(), scene.camera.lens, 0, list.size.height(), textures);
    return list;
}

std::vector<SeenObject> objectsSeen(const DriveScene& scene, TextureStore& textures)
{
    if (scene.projection == DriveProjection::True)
        return objectsSeen(scene.network, trueProjector(scene), scene.camera.frame(), {}, textures);
    return objectsSeen(scene.network, UnrolledRoad(scene.path, scene.camera), scene.camera, textures);
}

std::optional<Station> stationUnder(const DriveScene& scene, Vec2 pixel)
{
    if (scene.projection == DriveProjection::Classic)
        return UnrolledRoad(scene.path, scene.camera).stationOnRow(pixel.y);

    const Projector projector = trueProjector(scene);
    std::optional<Station> nearest;
    for (int metre = 1; metre < scene.camera.lens.drawDistance; ++metre) {
        const double distance = scene.path.within(scene.camera.distance + metre);
        const PathSample at = scene.path.sample(distance);
        const Vec3 point{at.pose.position, at.height};
        const Station station{projector.depth(point), projector.scaleAt(point), projector.toScreen(point), at.width / 2,
                              distance};
        const auto away = [&](const Station& other) {
            return std::abs(other.centre.y - pixel.y) + std::abs(other.centre.x - pixel.x) / 8;
        };
        if (projector.depths.contains(station.depth) && (!nearest || away(station) < away(*nearest)))
            nearest = station;
    }
    return nearest && pixel.y > nearest->centre.y - 2 * nearest->scale ? nearest : std::nullopt;
}

double depthOfCar(const DriveCamera& camera)
{
    constexpr double axleRow = 0.82;
    constexpr Range depths{2, 16};
    const double rowsBelowHorizon = std::max(1.0, axleRow * camera.size.height() - camera.lens.horizon);
    return std::max(depths.clamp(camera.lens.focalLength * camera.lens.height / rowsBelowHorizon),
                    camera.lens.nearLimit);
}

void addCar(DrawList& list, Vec2 foot, double scale, double wheel, TextureStore& textures)
{
    constexpr double widthMetres = 1.8;
    constexpr double mostLean = radians(2.5);
    const Texture& sprite = textures.sprite(TextureStore::playerCar());
    for (Vertex& corner :
         list.addBillboard(standingBox({}, widthMetres / sprite.aspect() * scale, sprite), sprite).corners)
        corner.at = Pose{foot, -wheel * mostLean}.toPlan(corner.at);
}

} // namespace chicane
