#include "core/drive/car.h"

namespace chicane {
namespace {

constexpr double acceleration = 11;
constexpr double braking = 22;
constexpr double coasting = 2.5;
constexpr double offRoadDrag = 26;

/// The curvature that pulls on the car lies this far ahead of the camera, about where the car is drawn.
constexpr double feelAhead = 4;
/// Sideways speed from the pull, per unit of speed² × curvature.
constexpr double pullSeconds = 0.3;
constexpr double wheelTurnsPerSecond = 6;
constexpr double fastestSideways = 10;
constexpr double sidewaysPerSpeed = 0.45;
constexpr double strayLimit = 14;

double towards(double value, double target, double mostChange)
{
    return value + std::clamp(target - value, -mostChange, mostChange);
}

double nextSpeed(const CarState& car, const Controls& controls, double grip)
{
    const double top = car.offRoad ? topSpeedOffRoad : topSpeed;
    double change = -controls.brake * braking * grip - (1 - controls.throttle) * coasting;
    if (car.speed > top)
        change -= offRoadDrag;
    else
        change += controls.throttle * acceleration * (1 - std::pow(car.speed / top, 2));
    return std::max(0.0, car.speed + change * stepSeconds);
}

} // namespace

CarState carAt(const Document& document, const StagePath& path, double distance)
{
    const Stretch& stretch = path.stretchAt(distance);
    QList<LaneDirection> lanes = document[stretch.shape->type].lanes;
    if (stretch.reversed)
        std::reverse(lanes.begin(), lanes.end());
    const qsizetype lane = lanes.lastIndexOf(stretch.reversed ? LaneDirection::Backward : LaneDirection::Forward);

    CarState car;
    car.distance = distance;
    if (lane >= 0)
        car.offset = stretch.widthAt(distance) * ((double(lane) + 0.5) / double(lanes.size()) - 0.5);
    return car;
}

CarState stepCar(const Document& document, const StagePath& path, CarState car, const Controls& controls)
{
    if (car.finished)
        return car;
    const double at = path.within(car.distance + feelAhead);
    const Stretch& stretch = path.stretchAt(at);
    const double halfWidth = stretch.widthAt(at) / 2;
    const double grip = document[stretch.shape->type].grip;

    car.offRoad = std::abs(car.offset) > halfWidth;
    car.speed = nextSpeed(car, controls, grip);
    car.wheel = towards(car.wheel, controls.steer, wheelTurnsPerSecond * stepSeconds);

    const double steering = car.wheel * std::min(fastestSideways, car.speed * sidewaysPerSpeed);
    const double pull = stretch.curvatureAt(at) * car.speed * car.speed * pullSeconds / grip;
    car.offset =
        std::clamp(car.offset + (steering - pull) * stepSeconds, -halfWidth - strayLimit, halfWidth + strayLimit);
    car.distance += car.speed * stepSeconds;
    // The clock starts when the car first moves.
    car.time += car.time > 0 || car.speed > 0 ? stepSeconds : 0;

    if (!path.repeats() && car.distance >= path.length()) {
        car.distance = path.length();
        car.speed = 0;
        car.finished = true;
    }
    return car;
}

} // namespace chicane
