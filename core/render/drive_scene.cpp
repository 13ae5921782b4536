#include "core/render/drive_scene.h"

#include "core/render/drive_frame.h"
#include "core/render/rasteriser.h"
#include "core/render/roadside.h"
#include "core/render/sky.h"

#include <QPainter>

namespace chicane {

DriveScene DriveView::still(const Network& network, const StagePath& path, double distance) const
{
    return {network, path,       DriveCamera::on(network, path, size, distance),
            shading, projection, Moment::still(network, path, distance)};
}

DriveScene DriveView::following(const Network& network, const StagePath& path, Moment moment) const
{
    return {network, path,       DriveCamera::on(network, path, size, moment.car->distance, moment),
            shading, projection, std::move(moment)};
}

DrawList buildDrawList(const DriveScene& scene, TextureStore& textures)
{
    // A rolled picture is drawn level and then turned, which keeps the road along the rows of its texture.
    if (const double roll = wrapAngle(scene.camera.roll); std::abs(roll) > 1e-9) {
        DriveScene level = scene;
        level.camera = scene.camera.overscanned();
        level.camera.roll = 0;
        DrawList list = buildDrawList(level, textures);
        list.turn = {-roll, scene.camera.size};
        return list;
    }

    DrawList list{scene.camera.size, 0, {}};
    DriveFrame frame(scene, textures, list);
    list.haze = frame.around.haze;
    list.quads.reserve(4096);
    if (scene.shading != Shading::Textured)
        list.addBackground(scene.shading, black);
    if (!scene.path.empty())
        (scene.projection == DriveProjection::Classic ? addClassicView : addTrueView)(frame);
    else if (scene.shading == Shading::Textured)
        addSky(frame, list.size.height());
    return list;
}

void drawDrive(const TestDrive& drive, const DriveView& view, TextureStore& textures, QImage& picture)
{
    constexpr double fadingSeconds = 0.45;
    const Network& network = drive.course().network();
    Moment moment = drive.moment();
    rasterise(buildDrawList(view.following(network, drive.course().path(), moment), textures), picture);

    const std::optional<TestDrive::FormerWay>& former = drive.formerWay();
    if (!former || moment.seconds >= former->since + fadingSeconds)
        return;
    moment.car->distance += former->distanceShift;
    moment.traffic = former->traffic;
    for (TrafficCar& car : moment.traffic)
        car.distance += car.direction * car.speed * (moment.seconds - former->since);
    QPainter painter(&picture);
    painter.setOpacity(1 - eased((moment.seconds - former->since) / fadingSeconds));
    painter.drawImage(QRectF({}, picture.deviceIndependentSize()),
                      rasterise(buildDrawList(view.following(network, former->path, moment), textures)));
}

std::vector<SeenObject> objectsSeen(const DriveScene& scene, TextureStore& textures)
{
    if (scene.projection == DriveProjection::True)
        return objectsSeenTruly(scene, trueProjector(scene, eyeOf(scene)), textures);
    return objectsSeen(scene, UnrolledRoad(scene.path, scene.camera), textures);
}

std::optional<Station> stationUnder(const DriveScene& scene, Vec2 pixel)
{
    if (scene.projection == DriveProjection::Classic)
        return UnrolledRoad(scene.path, scene.camera).stationOnRow(pixel.y);

    const Projector projector = trueProjector(scene, eyeOf(scene));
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

std::optional<Vec2> groundUnder(const DriveScene& scene, Vec2 pixel)
{
    if (scene.projection == DriveProjection::Classic) {
        const std::optional<Station> station = stationUnder(scene, pixel);
        if (!station)
            return {};
        return scene.path.sample(scene.path.within(station->distance))
            .pose.toPlan({(pixel.x - station->centre.x) / station->scale, 0});
    }

    // Out along the line of sight to the first step that is under the ground, then by halves.
    const StageCamera& lens = scene.camera.lens;
    const Eye eye = eyeOf(scene);
    const auto pointAt = [&](double depth) {
        const Vec2 slope = (pixel - Vec2{scene.camera.size.width() / 2.0, lens.horizon}) / lens.focalLength;
        return Vec3{eye.pose.toPlan({slope.x * depth, depth}), eye.height - slope.y * depth};
    };
    const auto underground = [&](double depth) {
        return pointAt(depth).z < scene.network.ground().heightAt(pointAt(depth).at);
    };
    for (int metre = 1; metre < lens.drawDistance; ++metre) {
        if (underground(metre))
            return pointAt(bisect({metre - 1.0, double(metre)}, 12, underground).max).at;
    }
    return {};
}

} // namespace chicane
