#include "core/drive/car.h"

namespace chicane {
namespace {

constexpr double coasting = 2.5;
constexpr double offRoadDrag = 26;
/// Speed lost each second by tyres that are sliding outright.
constexpr double slidingDrag = 7;

/// Sideways speed from the pull, per unit of speed² × curvature.
constexpr double pullSeconds = 0.3;
constexpr double wheelTurnsPerSecond = 6;
constexpr double sidewaysPerSpeed = 0.45;

double nextSpeed(const CarState& car, const Controls& controls, double grip, const Handling& handling)
{
    const double top = car.offRoad ? std::min(handling.offRoadSpeed, handling.topSpeed) : handling.topSpeed;
    double change = -controls.brake * handling.braking * grip * handling.grip - (1 - controls.throttle) * coasting;
    if (car.speed > top)
        change -= offRoadDrag;
    else
        change += controls.throttle * accelerationAt(car.speed * handling.topSpeed / top, handling);
    if (std::abs(car.slide) >= 1)
        change -= slidingDrag;
    return std::max(0.0, car.speed + change * stepSeconds);
}

/// The share of the way to the steered sideways speed that the tyres manage in a step. On a loose surface the car goes
/// on sliding for a moment after the wheel has turned.
double biteOf(double grip)
{
    constexpr double bitesPerSecond = 14;
    constexpr Range bites{4, 30};
    return bites.clamp(bitesPerSecond * grip * grip) * stepSeconds;
}

} // namespace

double accelerationAt(double speed, const Handling& handling)
{
    return handling.acceleration * (1 - speed * speed / (handling.topSpeed * handling.topSpeed));
}

double steeringAt(double speed, const Handling& handling)
{
    return std::min(handling.steering, speed * sidewaysPerSpeed);
}

double pullAt(double speed, double curvature, double grip, const Handling& handling)
{
    return curvature * speed * speed * pullSeconds / (grip * handling.grip);
}

double corneringSpeed(double curvature, double grip, const Handling& handling)
{
    const double pull = pullAt(1, std::abs(curvature), grip, handling);
    return pull > 0 ? std::min({handling.topSpeed, std::sqrt(handling.steering / pull), sidewaysPerSpeed / pull})
                    : handling.topSpeed;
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
    const Handling& handling = course.handling();

    car.offRoad = std::abs(car.offset) > stretch.widthAt(at) / 2;
    car.braking = controls.brake > 0;
    car.speed = nextSpeed(car, controls, grip, handling);
    car.wheel = towards(car.wheel, controls.steer, wheelTurnsPerSecond * stepSeconds);

    const double pull = pullAt(car.speed, stretch.curvatureAt(at), grip, handling);
    car.slide = std::clamp(pull / handling.steering, -1.0, 1.0);
    car.sideways = mix(car.sideways, car.wheel * steeringAt(car.speed, handling) - pull, biteOf(grip * handling.grip));
    car.offset += car.sideways * stepSeconds;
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
