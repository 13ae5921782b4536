#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

struct Controls {
    double throttle = 0; ///< 0 to 1.
    double brake = 0;    ///< 0 to 1.
    double steer = 0;    ///< -1 (left) to 1.
};

/// Metres and seconds, in the stage's own coordinates. Nothing here depends on the camera.
struct CarState {
    double distance = 0; ///< Counts on past the end of a lap.
    double offset = 0;
    double speed = 0;
    double wheel = 0; ///< The steering as it has turned so far, -1 to 1.
    double time = 0;
    bool offRoad = false;
    bool finished = false;

    bool operator==(const CarState&) const = default;
};

constexpr double stepSeconds = 1.0 / 120;
constexpr double topSpeed = 52;
constexpr double topSpeedOffRoad = 14;

/// At rest in the rightmost lane that runs the stage's way, or on the centre line if none does.
CarState carAt(const Document& document, const StagePath& path, double distance);

/// The car one fixed step later. The path must not be empty.
CarState stepCar(const Document& document, const StagePath& path, CarState car, const Controls& controls);

} // namespace chicane
