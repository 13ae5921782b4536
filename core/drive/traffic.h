#pragma once

#include "core/drive/car.h"

namespace chicane {

/// One vehicle, in the stage's coordinates. It goes round for ever: where the stage has no lane for it, and between the
/// stage's end and its start, it is not present.
struct TrafficCar {
    ObjectTypeId type;
    Colour paint = untinted;
    Vec2 half;         ///< Of its width and its length.
    int direction = 1; ///< -1 if it is oncoming.
    double cruise = 0; ///< The speed that it likes.

    double distance = 0; ///< Of its middle, within the lap.
    double offset = 0;
    double speed = 0;
    double presence = 1; ///< It fades in and out, from 0 to 1.

    // What it last decided.
    int lane = 0;
    double wantedOffset = 0;
    double wantedSpeed = 0;
    bool wantsToBePresent = true;
    bool mayMoveOver = true;
    int claim = -1; ///< The closure whose single lane it has the use of.

    bool operator==(const TrafficCar&) const = default;

    bool isSolid() const { return presence > 0.5; }
    bool isBraking() const { return wantedSpeed < speed - 0.5 || speed < 1; }
    /// 1 to the stage's right, -1 to its left, or 0.
    int signal() const { return std::abs(wantedOffset - offset) < 0.5 ? 0 : wantedOffset > offset ? 1 : -1; }
};

constexpr int mostTrafficCars = 5000;

/// The stage's traffic at the start, which follows from its seed alone. None is present close to the player.
std::vector<TrafficCar> startingTraffic(const Course& course, const CarState& player);

/// Moves it on by one fixed step, the `step`th of the run.
void stepTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player, std::int64_t step);

/// How far `to` is past `from`, the shorter way round if the stage repeats.
inline double aheadOn(const StagePath& path, double from, double to)
{
    const double ahead = to - from;
    return path.repeats() ? ahead - path.length() * std::floor(ahead / path.length() + 0.5) : ahead;
}

} // namespace chicane
