#pragma once

#include "core/network/scenery.h"
#include "core/stage/stage_path.h"

namespace chicane {

/// A span as a stage meets it. One that the stage leaves and comes back to is met twice.
struct SpanOnStage {
    const Span* span = nullptr; ///< In the network's document.
    Range distances;            ///< Past the stage's length if it lies across a loop's start line.
    bool against = false;       ///< The stage runs from its end to its start.

    /// Whether it is on the driver's right, for a `side` of 1, or left, for -1.
    bool isOn(double side) const { return isOnSide(span->side, against ? -side : side); }
    /// How far into it a distance on the stage is; negative just before it.
    double into(const StagePath& path, double distance) const;
};

/// Those on the layers that the stage shows, in the order of their starts.
std::vector<SpanOnStage> spansOn(const Network& network, const StagePath& path);

/// One time that a view or a car passes over a stretch; it may pass over those of a short lap more than once.
struct Pass {
    const Stretch* stretch = nullptr;
    double lapStart = 0; ///< Add it to the stretch's distances to count on from earlier laps.
};

/// Those that overlap `distances`, which count on past the end of a lap and back past its start.
std::vector<Pass> passesOver(const StagePath& path, Range distances);

/// Calls `visit(prop, distance, offset)` for what stands beside the passes: their roads' props, and the free objects
/// that are nearer to them than to the rest of the stage. The distance counts laps, and the offset is to the right.
void forEachPropBeside(const Network& network, const StagePath& path, const std::vector<Pass>& passes,
                       const std::function<void(const Prop&, double, double)>& visit);

} // namespace chicane
