#pragma once

#include "core/base/progress.h"
#include "core/play/run.h"

namespace chicane {

/// How a drive ended.
struct Verdict {
    bool finished = false;
    double time = 0;      ///< At the finish, of the first whole lap, or else on the clock where it stopped.
    double simulated = 0; ///< All the seconds that were driven.
    int crashes = 0;
    QString stateHash = {};
    BranchChoice taken = {};
    double distance = 0;               ///< Of the car's middle, on the stage.
    std::optional<Vec2> position = {}; ///< The same on the plan. None on a stage without a road.
    QString problem = {};              ///< Why and where it did not finish.
};

Verdict verdictOn(const TestDrive& drive);

/// Lets the autopilot drive one way through a stage, in its traffic, from the start to the finish or for one lap. It
/// stops early if the job is cancelled.
Verdict autopilotVerdict(const Network& network, StageId stage, const BranchChoice& way, const Progress& progress = {});

/// The route's, and then one for each branch. A branch that no way leads to has failed.
std::vector<Verdict> autopilotVerdicts(const Network& network, StageId stage);

/// Whether the stage differs from every version of it that the replay was driven on.
bool stageHasChanged(const Replay& replay, const Network& today);

/// The same inputs and rewinds without the edits, for another version of the project. Fails if the stage is gone.
Result<Replay> transplanted(Replay replay, const Document& today);

} // namespace chicane
