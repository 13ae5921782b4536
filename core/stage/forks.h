#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// The stage's route with the chosen branches taken. A branch leaves the route at its first node, and rejoins it at
/// its last or else has a finish of its own. A branch may itself leave an earlier one.
Route routeTaking(const Document& document, const Stage& stage, const BranchChoice& taken);

/// The stage's own route and one way over each of its branches. None for a stage without a route.
std::vector<BranchChoice> waysThrough(const Document& document, const Stage& stage);

/// Each node at which the stage's route or one of its branches breaks off, or begins without the stage leading there.
QList<NodeId> breaksIn(const Document& document, const Stage& stage);

struct Fork {
    qsizetype branch = 0;
    double distance = 0; ///< Where the two ways begin to part.
    double side = 0;     ///< 1 if the branch is the way to the right, -1 if to the left.
};

/// The forks that a driver with these choices comes to.
std::vector<Fork> forksOf(const Document& document, const Stage& stage, const StagePath& path,
                          const BranchChoice& taken);

} // namespace chicane
