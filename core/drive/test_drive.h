#pragma once

#include "core/drive/simulation.h"
#include "core/stage/forks.h"

namespace chicane {

/// A drive through a stage, with its laps and splits. At a fork the driver chooses by steering. Copies are cheap and
/// go their own ways, on one thread.
class TestDrive {
public:
    /// Steering further than this, within this distance of a fork, chooses the way on that side.
    static constexpr double choosingSteer = 0.4;
    static constexpr double choosingDistance = 45;

    /// The way that was given up at a fork a moment ago, which the picture fades from.
    struct FormerWay {
        StagePath path;
        std::vector<TrafficCar> traffic;
        double distanceShift = 0; ///< From the car's distance to its distance on that way.
        double since = 0;         ///< The seconds of the run when it was.
    };

    /// A checkpoint or the lap line that the car has passed.
    struct Split {
        double line = 0;    ///< Its distance on the stage.
        double seconds = 0; ///< On the clock.
        bool endsLap = false;
    };

    /// The network must outlive the drive, and the stage must have a road.
    TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance);

    void step(const Controls& controls);
    /// Takes as many steps as are due after so long, for a clock that ticks at any rate.
    void advance(const Controls& controls, double seconds);
    /// Carries on in an edited network, in which the stage must still have a road.
    void moveTo(const Network& network);

    const Course& course() const { return m_way->course; }
    const std::vector<Fork>& forks() const { return m_way->forks; }
    const Simulation& state() const { return m_current; }
    const CarState& car() const { return m_current.car; }
    const BranchChoice& taken() const { return m_taken; }
    const std::optional<FormerWay>& formerWay() const { return m_former; }

    /// The fork that steering now chooses at.
    const Fork* forkAhead() const;

    const QList<Split>& splits() const { return m_splits; }
    /// The times of the whole laps so far.
    const QList<double>& laps() const { return m_laps; }
    /// It has reached the finish, or driven a whole lap. The end of a broken route is no finish.
    bool completed() const { return (car().finished && !course().path().brokenAt()) || !m_laps.isEmpty(); }

    /// Between the last two steps, so that motion is smooth at any frame rate.
    Moment moment() const;
    /// For one who calls step(): how far between them, from 0 to 1, and a car that only the picture has.
    void show(double share, std::optional<TrafficCar> ghost);

private:
    struct Way {
        Course course;
        std::vector<Fork> forks;
    };

    /// Returns the way that it was on.
    std::shared_ptr<const Way> takeWay(const Network& network, StageId stage);
    void chooseWay();
    void noteSplit(double line, bool isLapLine);

    BranchChoice m_taken;
    std::shared_ptr<const Way> m_way;
    Simulation m_previous; ///< Without its traffic.
    Simulation m_current;
    std::optional<FormerWay> m_former;
    QList<Split> m_splits;
    QList<double> m_laps;
    std::optional<double> m_lapStart; ///< None in a lap that was joined on the way.
    double m_spareSeconds = 0;
    std::optional<TrafficCar> m_ghost;
};

} // namespace chicane
