#pragma once

#include "core/play/input.h"
#include "core/stage/stage_path.h"

#include <variant>

namespace chicane {

/// All that it takes to drive a run again. The traffic's seed is part of the stage.
struct Replay {
    /// Four hours.
    static constexpr std::int64_t mostTicks = 1'728'000;
    static constexpr qsizetype mostEdits = 1000;

    struct Hold {
        Input input;
        std::int64_t steps = 0;
    };
    struct Rewind {
        std::int64_t steps = 0;
    };
    /// The project became the next of the versions.
    struct Edit {};
    using Event = std::variant<Hold, Rewind, Edit>;

    QList<Document> versions; ///< The project at the start, and after each edit.
    StageId stage;
    BranchChoice taken;
    double start = 0;
    std::vector<Event> events = {};
    QString stateHash = {};               ///< At its end.
    QList<double> frameMilliseconds = {}; ///< Of the window, for each sample of its trace.

    QString stageName() const { return versions.back()[stage].name; }
    /// Its length. A step takes one tick, and so does a rewind or an edit.
    std::int64_t ticks() const;

    void addStep(Input input);
};

/// Of all that a drive on any way through the stage depends on: line, height, width, grip, obstacles, walls, gates,
/// traffic and the vehicle. Names, pictures and the rest of the project make no difference. Empty without that stage.
QString stageVersion(const Network& network, StageId stage);

struct Simulation;
/// Of every bit of the car and the traffic.
QString stateHash(const Simulation& state);

} // namespace chicane
