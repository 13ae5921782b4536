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
    double sideways = 0; ///< Its speed to the right.
    double wheel = 0;    ///< The steering as it has turned so far, -1 to 1.
    double slide = 0;    ///< How hard the bend pulls it to the left, from -1 to 1.
    double time = 0;
    int crashes = 0;
    int sinceTouch = 1000; ///< Steps since it last touched anything, up to this many.
    bool braking = false;
    bool offRoad = false;
    bool finished = false;

    bool operator==(const CarState&) const = default;
};

constexpr double stepSeconds = 1.0 / 120;
/// In a metre a second.
constexpr double kilometresPerHour = 3.6;
/// Of the bundled car.
constexpr double topSpeed = Handling().topSpeed;
/// The curvature that pulls on the car lies this far ahead of the camera, about where the car is drawn.
constexpr double feelAhead = 4;

// A `grip` here is the road's own.

/// At full throttle, on the road.
double accelerationAt(double speed, const Handling& handling);
/// The sideways speeds that full lock gives, and that a bend takes.
double steeringAt(double speed, const Handling& handling);
double pullAt(double speed, double curvature, double grip, const Handling& handling);
/// The fastest at which steering can still hold the car against a bend's pull.
double corneringSpeed(double curvature, double grip, const Handling& handling = {});

/// At rest in the outermost lane that runs the stage's way, or on the centre line if none does.
CarState carAt(const Course& course, double distance);

/// The car one fixed step later, before it has hit anything.
CarState stepCar(const Course& course, CarState car, const Controls& controls);

} // namespace chicane
