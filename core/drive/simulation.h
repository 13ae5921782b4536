#pragma once

#include "core/drive/traffic.h"

namespace chicane {

/// All that moves on a stage. The same course and controls always lead to the same state.
struct Simulation {
    std::int64_t steps = 0;
    CarState car;
    std::vector<TrafficCar> traffic;

    Simulation() = default;
    /// With the car at rest at a distance.
    Simulation(const Course& course, double distance);

    bool operator==(const Simulation&) const = default;

    void step(const Course& course, const Controls& controls);

    /// Carries on along another way through the same stage, which is the same as far as the car has come.
    void changeCourse(const Course& from, const Course& to);
    /// Carries on in another version of the stage, with the car and the traffic at their places on their roads.
    void changeVersion(const Course& from, const Course& to);
};

/// What a picture shows of the things that move. A stage that is being edited shows a still one.
struct Moment {
    double seconds = 0;
    std::optional<CarState> car = {};
    std::vector<TrafficCar> traffic = {};

    /// The traffic as a drive from there would find it, without the player's car.
    static Moment still(const Network& network, const StagePath& path, double distance);
    /// A share of the way from one step to the next.
    static Moment between(const Simulation& earlier, const Simulation& later, double share);
};

} // namespace chicane
