#include "core/render/drive_camera.h"

namespace chicane {
namespace {

CameraKey keyAt(const std::vector<SpanOnStage>& spans, const StagePath& path, double distance, bool portrait)
{
    CameraKey now;
    // A lap begins with what the last one ended with, and may end easing into the next one's first key.
    for (const double lap : {-1, 0, 1}) {
        for (const SpanOnStage& met : spans) {
            const CameraKey& key = met.span->camera;
            if (met.span->kind != SpanKind::Camera || (key.portraitOnly && !portrait) || (lap != 0 && !path.repeats()))
                continue;
            const double toGo = met.distances.min + lap * path.length() - distance;
            const double share = toGo <= 0 ? 1 : eased(1 - toGo / std::max(met.span->blend, 1e-9));
            now = {mix(now.focalShare, key.focalShare, share), mix(now.horizonShift, key.horizonShift, share),
                   mix(now.heightShare, key.heightShare, share)};
        }
    }
    return now;
}

/// The road vanishes in the direction of its mean heading up to the draw distance.
double towardsVanishingPoint(const StagePath& path, const DriveCamera& camera)
{
    constexpr int samples = 48;
    double sum = 0;
    for (int i = 0; i < samples; ++i)
        sum += path.headingOverLaps(camera.distance + camera.lens.drawDistance * (i + 0.5) / samples);
    // Never so far that the road at the camera leaves the picture.
    const double most = std::min(0.45, 0.3 * camera.size.width() / camera.lens.focalLength);
    return most * std::tanh((sum / samples - path.headingOverLaps(camera.distance)) / most);
}

void fly(DriveCamera& camera, const StagePath& path, double seconds)
{
    // Periods that do not divide each other, so that the motion does not seem to repeat.
    const auto wave = [&](double period) { return std::cos(2 * pi * seconds / period - pi / 2); };
    StageCamera& lens = camera.lens;
    camera.sway = lens.sway * wave(9.4);
    camera.roll = radians(lens.roll) * wave(7.1);
    lens.height = std::max(lens.height / 4, lens.height + lens.bob * wave(5.3));
    constexpr double rollingShare = 0.1;
    if (lens.barrelRoll)
        camera.roll += 2 * pi * eased((path.within(camera.distance) / path.length() - 1) / rollingShare + 1);
}

} // namespace

double DriveCamera::depthOfCar() const
{
    constexpr double axleRow = 0.82;
    constexpr Range depths{2, 16};
    const double rowsBelowHorizon = std::max(1.0, overscan + axleRow * (size.height() - 2 * overscan) - lens.horizon);
    return std::max(depths.clamp(lens.focalLength * lens.height / rowsBelowHorizon), lens.nearLimit);
}

DriveCamera DriveCamera::overscanned() const
{
    const double sine = std::abs(std::sin(roll));
    const double cosine = std::abs(std::cos(roll));
    const auto margin = [&](double own, double other) {
        return int(std::ceil((own * (cosine - 1) + other * sine) / 2));
    };
    const QSize margins(margin(size.width(), size.height()), margin(size.height(), size.width()));
    DriveCamera larger = *this;
    larger.size += 2 * margins;
    larger.overscan = margins.height();
    larger.lens.horizon += margins.height();
    return larger;
}

DriveCamera DriveCamera::forStage(const Stage& stage, QSize size, double distance)
{
    DriveCamera camera{size, stage.camera, distance};
    camera.lens.focalLength *= size.height() / StageCamera::referenceRows;
    camera.lens.horizon *= size.height() / StageCamera::referenceRows;
    return camera;
}

DriveCamera DriveCamera::on(const Network& network, const StagePath& path, QSize size, double distance,
                            const Moment& moment)
{
    const Stage* stage = network.document().find(path.stage());
    DriveCamera camera = forStage(stage ? *stage : Stage(), size, distance);
    if (path.empty())
        return camera;
    const CameraKey key = keyAt(spansOn(network, path), path, path.within(distance), size.height() > size.width());
    camera.lens.focalLength *= key.focalShare;
    camera.lens.horizon += key.horizonShift * size.height() / StageCamera::referenceRows;
    camera.lens.height *= key.heightShare;
    if (camera.lens.aim > 0)
        camera.yaw = camera.lens.aim * towardsVanishingPoint(path, camera);
    if (moment.car) {
        camera.offset = moment.car->offset;
        fly(camera, path, moment.seconds);
    }
    return camera;
}

} // namespace chicane
