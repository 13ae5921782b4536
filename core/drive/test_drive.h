#pragma once

#include "core/drive/simulation.h"
#include "core/stage/forks.h"

namespace chicane {

/// Runs the fixed-step simulation against a clock that ticks at any rate. At a fork the driver chooses by steering.
class TestDrive {
public:
    /// The way that was given up at a fork a moment ago, which the picture fades from.
    struct FormerWay {
        StagePath path;
        std::vector<TrafficCar> traffic;
        double distanceShift = 0; ///< From the car's distance to its distance on that way.
        double since = 0;         ///< The seconds of the run when it was.
    };

    /// The network must outlive the drive, and the stage must have a road.
    TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance);

    void advance(const Controls& controls, double seconds);

    const Course& course() const { return m_course; }
    const CarState& car() const { return m_current.car; }
    const BranchChoice& taken() const { return m_taken; }
    const std::optional<FormerWay>& formerWay() const { return m_former; }

    /// The fork that steering now chooses at.
    const Fork* forkAhead() const;

    /// The clock at the last checkpoint or lap line.
    std::optional<double> split() const { return m_split; }

    /// Between the last two steps, so that motion is smooth at any frame rate.
    Moment moment() const { return Moment::between(m_previous, m_current, m_spareSeconds / stepSeconds); }

private:
    void findForks();
    void chooseWay();
    void noteSplits();

    const Network& m_network;
    BranchChoice m_taken;
    Course m_course;
    std::vector<Fork> m_forks;
    Simulation m_previous;
    Simulation m_current;
    std::optional<FormerWay> m_former;
    std::optional<double> m_split;
    double m_spareSeconds = 0;
};

} // namespace chicane
