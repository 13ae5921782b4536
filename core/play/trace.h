#pragma once

#include "core/play/run.h"

namespace chicane {

/// A run's telemetry, twenty times a second. What a rewind took back is not in it.
class Trace {
public:
    static constexpr int stepsBetweenSamples = 6;

    struct Sample {
        double seconds = 0;
        double distance = 0; ///< Counts on over laps.
        double onLap = 0;
        double offset = 0;
        double speed = 0;
        double steering = 0;
        double frameMilliseconds = 0; ///< 0 for a run that was not driven in a window.
        Vec3 position;                ///< Of the car's middle.
        int crashes = 0;              ///< So far.
        bool offRoad = false;
    };

    /// Plays all of it, and leaves it at its end.
    static Trace of(Playback& playback);

    /// Call at the start, and after each step and each rewind.
    void follow(const TestDrive& drive, double frameMilliseconds);

    const std::vector<Sample>& samples() const { return m_samples; }
    bool crashesAt(size_t index) const { return index > 0 && m_samples[index].crashes > m_samples[index - 1].crashes; }
    /// The distance and the offset after so many steps. None past the end.
    std::optional<std::pair<double, double>> placeAfter(double steps) const;

private:
    std::vector<Sample> m_samples;
};

/// A run that is being driven, with its replay and its trace.
class Recording {
public:
    /// The stage must have a road.
    Recording(const Document& document, StageId stage, const BranchChoice& taken, double start);

    Run& run() { return m_run; }
    const Run& run() const { return m_run; }
    const Trace& trace() const { return m_trace; }
    const Document& document() const { return m_replay.versions.back(); }
    bool isEmpty() const { return m_replay.events.empty(); }
    /// It is as long as a replay may be, and takes nothing more.
    bool isFull() const { return m_ticks >= Replay::mostTicks || m_replay.versions.size() > Replay::mostEdits; }
    Replay replay() const;

    void step(Input input, double frameMilliseconds = 0);
    void rewind(std::int64_t steps);
    void edit(const Document& document);

private:
    Replay m_replay;
    std::int64_t m_ticks = 0;
    Run m_run;
    Trace m_trace;
};

/// Such as 1:07.25.
QString clockFace(double seconds);

} // namespace chicane
