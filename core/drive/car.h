#pragma once

#include "core/drive/course.h"

namespace chicane {

struct Controls {
    double throttle = 0; ///< 0 to 1.
    double brake = 0;    ///< 0 to 1.
    double steer = 0;    ///< -1 (left) to 1.
};

/// Metres and seconds, in the stage's own coordinates. Nothing here depends on the camera.
struct CarState {
    /// The car's middle is this far past its `distance`, which is where the camera goes.
    static constexpr double bodyAhead = 5.26;

    double distance = 0; ///< Counts on past the end of a lap.
    double offset = 0;
    double speed = 0;
    double wheel = 0; ///< The steering as it has turned so far, -1 to 1.
    double slide = 0; ///< How hard the bend pulls it to the left, from -1 to 1.
    double time = 0;
    bool braking = false;
    bool offRoad = false;
    bool finished = false;

    bool operator==(const CarState&) const = default;
};

constexpr double stepSeconds = 1.0 / 120;
constexpr double topSpeed = 52;
constexpr double topSpeedOffRoad = 14;
constexpr double braking = 22;

/// At full throttle, on a surface that allows the speed `top`.
double accelerationAt(double speed, double top);
/// The fastest at which steering can still hold the car against a bend's pull.
double corneringSpeed(double curvature, double grip);

/// At rest in the outermost lane that runs the stage's way, or on the centre line if none does.
CarState carAt(const Course& course, double distance);

/// The car one fixed step later, before it has hit anything.
CarState stepCar(const Course& course, CarState car, const Controls& controls);

} // namespace chicane
