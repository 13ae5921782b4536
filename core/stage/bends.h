#pragma once

#include "core/stage/stage_path.h"

namespace chicane {

/// A bend as numbers: distances on a stage, and a turn in radians to the right.
struct BendNumbers {
    double start = 0;
    double end = 0;
    double turn = 0;

    double length() const { return end - start; }
};

struct Bend : BendNumbers {
    Leg in;              ///< The leg that leads to its first node.
    QList<NodeId> nodes; ///< In the order of travel.
    double peakCurvature = 0;
};

/// The stage's bends in order. Straights are left out, and a sharp angle starts where it ends.
std::vector<Bend> bendsOf(const Document& document, const StagePath& path);

} // namespace chicane
