#pragma once

#include "core/drive/test_drive.h"
#include "core/play/replay.h"

namespace chicane {

/// A drive that can be wound back, and whose stage can be edited under it. Copies share their past.
class Run {
public:
    /// The stage must have a road.
    Run(const Document& document, StageId stage, const BranchChoice& taken, double start);

    const TestDrive& drive() const { return m_now.drive; }
    std::int64_t steps() const { return drive().state().steps; }
    /// A see-through copy of the player's vehicle, for the picture.
    TrafficCar ghostAt(double distance, double offset) const;
    void show(double share, std::optional<TrafficCar> ghost) { m_now.drive.show(share, ghost); }

    void step(Input input);
    /// No further than to the start. Edits stay: the car goes back, on the stage as it is now.
    void rewind(std::int64_t count);
    /// The stage must still have a road.
    void edit(const Document& document);

private:
    struct State {
        std::shared_ptr<const Network> network;
        TestDrive drive;
    };

    /// A state to drive on from, and the inputs that led to it from the one before.
    struct Keyframe {
        State state;
        std::shared_ptr<const Keyframe> before;
        std::vector<Input> inputs;
    };

    Run(const std::shared_ptr<const Network>& network, StageId stage, const BranchChoice& taken, double start);
    void keep();
    void moveTo(const std::shared_ptr<const Network>& network);

    State m_now;
    std::shared_ptr<const Keyframe> m_kept;
    std::vector<Input> m_inputs; ///< Since the last keyframe.
};

/// Plays a replay tick by tick, or jumps about in it.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return m_replay; }
    Run& run() { return m_at.run; }
    const Run& run() const { return m_at.run; }
    std::int64_t tick() const { return m_at.tick; }
    std::int64_t ticks() const { return m_ticks; }

    /// False at the end.
    bool advance();
    void seek(std::int64_t tick);
    /// The replay as far as it has been played.
    Replay played() const;

private:
    struct Cursor {
        Run run;
        std::int64_t tick = 0;
        size_t event = 0;
        std::int64_t held = 0; ///< Steps of that event that are done.
        qsizetype version = 0;
    };

    Replay m_replay;
    std::int64_t m_ticks;
    Cursor m_at;
    std::vector<Cursor> m_marks; ///< At even spaces, as far as it has been played.
};

} // namespace chicane
