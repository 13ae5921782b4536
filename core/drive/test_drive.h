#pragma once

#include "core/drive/car.h"
#include "core/stage/forks.h"

namespace chicane {

/// Runs the fixed-step simulation against a clock that ticks at any rate. At a fork the driver chooses by steering.
class TestDrive {
public:
    /// The network must outlive the drive, and the stage must have a road.
    TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance);

    void advance(const Controls& controls, double seconds);

    const CarState& car() const { return m_current; }
    const BranchChoice& taken() const { return m_taken; }

    /// The fork that steering now chooses at.
    const Fork* forkAhead() const;

    /// The car between its last two steps, so that motion is smooth at any frame rate.
    CarState shownCar() const;

private:
    void layCourse();
    void chooseWay();

    const Network& m_network;
    StageId m_stage;
    BranchChoice m_taken;
    StagePath m_path;
    std::vector<Fork> m_forks;
    CarState m_previous;
    CarState m_current;
    double m_spareSeconds = 0;
};

} // namespace chicane
