#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// The speed at which the player's vehicle can pass each place of a stage and still take every bend that follows, with
/// some steering and braking in hand. The autopilot keeps to it.
class SafeSpeeds {
public:
    /// The shares of full lock and full braking that it counts on.
    static constexpr double steeringUsed = 0.8;
    static constexpr double brakingUsed = 0.7;

    /// Looks at the path, which must not be empty, at least every `longestStep` metres.
    SafeSpeeds(const Document& document, const StagePath& path, double longestStep = 1);

    /// At a distance on the stage.
    double at(double distance) const { return m_speeds[std::min(size_t(distance / m_step), m_speeds.size() - 1)]; }

private:
    std::vector<double> m_speeds;
    double m_step;
};

/// About how long a good driver takes over the stage from a standing start, on an empty road.
double drivingSeconds(const Document& document, const StagePath& path);

} // namespace chicane
