#pragma once

#include "core/drive/car.h"

namespace chicane {

/// One step's controls in whole hundredths. Keyboard, gamepad and autopilot all drive through these, so a replay holds
/// exactly what the car was given.
struct Input {
    static constexpr double full = 100;

    std::int8_t throttle = 0;
    std::int8_t brake = 0;
    std::int8_t steer = 0;

    bool operator==(const Input&) const = default;

    static Input nearest(const Controls& controls)
    {
        const auto hundredths = [](double value, double least) {
            return std::int8_t(std::lround(std::clamp(value, least, 1.0) * full));
        };
        return {hundredths(controls.throttle, 0), hundredths(controls.brake, 0), hundredths(controls.steer, -1)};
    }

    Controls controls() const { return {throttle / full, brake / full, steer / full}; }
};

} // namespace chicane
