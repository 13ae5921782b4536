#include "core/drive/car.h"

namespace chicane {
namespace {

constexpr double acceleration = 11;
constexpr double coasting = 2.5;
constexpr double offRoadDrag = 26;

/// The curvature that pulls on the car lies this far ahead of the camera, about where the car is drawn.
constexpr double feelAhead = 4;
/// Sideways speed from the pull, per unit of speed² × curvature.
constexpr double pullSeconds = 0.3;
constexpr double wheelTurnsPerSecond = 6;
constexpr double fastestSideways = 10;
constexpr double sidewaysPerSpeed = 0.45;

double nextSpeed(const CarState& car, const Controls& controls, double grip)
{
    const double top = car.offRoad ? topSpeedOffRoad : topSpeed;
    double change = -controls.brake * braking * grip - (1 - controls.throttle) * coasting;
    if (car.speed > top)
        change -= offRoadDrag;
    else
        change += controls.throttle * accelerationAt(car.speed, top);
    return std::max(0.0, car.speed + change * stepSeconds);
}

} // namespace

double accelerationAt(double speed, double top)
{
    return acceleration * (1 - speed * speed / (top * top));
}

double corneringSpeed(double curvature, double grip)
{
    const double pull = std::abs(curvature) * pullSeconds / grip;
    return pull > 0 ? std::min({topSpeed, std::sqrt(fastestSideways / pull), sidewaysPerSpeed / pull}) : topSpeed;
}

CarState carAt(const Course& course, double distance)
{
    const Course::Lanes& lanes = course.lanesAt(distance, 1);
    CarState car;
    car.distance = distance;
    car.offset = lanes.isEmpty() ? 0 : lanes.front() * course.path().sample(course.path().within(distance)).width;
    return car;
}

CarState stepCar(const Course& course, CarState car, const Controls& controls)
{
    if (car.finished)
        return car;
    const StagePath& path = course.path();
    const double at = path.within(car.distance + feelAhead);
    const Stretch& stretch = path.stretchAt(at);
    const double grip = course.document()[stretch.shape->type].grip;

    car.offRoad = std::abs(car.offset) > stretch.widthAt(at) / 2;
    car.braking = controls.brake > 0;
    car.speed = nextSpeed(car, controls, grip);
    car.wheel = towards(car.wheel, controls.steer, wheelTurnsPerSecond * stepSeconds);

    const double steering = car.wheel * std::min(fastestSideways, car.speed * sidewaysPerSpeed);
    const double pull = stretch.curvatureAt(at) * car.speed * car.speed * pullSeconds / grip;
    car.slide = std::clamp(pull / fastestSideways, -1.0, 1.0);
    car.offset += (steering - pull) * stepSeconds;
    car.distance += car.speed * stepSeconds;
    // The clock starts when the car first moves, or if there is a start gate ahead when it gets there.
    const bool racing = car.speed > 0 && car.distance + CarState::bodyAhead >= course.race().min;
    car.time += car.time > 0 || racing ? stepSeconds : 0;

    if (!path.repeats() && car.distance >= course.race().max) {
        car.distance = std::min(car.distance, path.length());
        car.speed = 0;
        car.finished = true;
    }
    return car;
}

} // namespace chicane
