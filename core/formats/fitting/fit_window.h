#pragma once

#include "core/formats/fitting/fit_samples.h"

#include <QVarLengthArray>

namespace chicane {

/// A corner of a fit in the making, with the run of samples that its arc and the straight before it answer for.
struct DraftCorner {
    Vec2 position;
    double tangent = 0; ///< From the corner to each end of its arc.
    double lead = 0;    ///< At an end of the line, how much straight it asks for.
    bool pinned = false;
    bool isEnd = false;
    qsizetype firstSample = 0;
    qsizetype onStraight = 0;
    qsizetype onArc = 0;

    /// How much of a leg of this length it takes. A crossing leaves a quarter to the curve beyond it.
    double takes(double leg) const { return tangent + std::min(lead, 0.75 * leg); }
};

/// A few corners in a row. The first and last stay as they are, arcs included, and so does all of the road beyond.
using FitWindow = QVarLengthArray<DraftCorner, 8>;

/// Shortens the arcs between the first and last corners until none overlaps another.
void makeRoom(FitWindow& window);

/// The cosine of the window's sharpest turn.
double sharpestTurn(const FitWindow& window);

enum class FitGoal { AnyThatFits, Best };

/// Moves the corners and sizes their arcs to suit the samples, and shares the samples out among them.
/// None if that finds no road within the tolerances whose turns all have a cosine of at least `sharpest`.
std::optional<FitWindow> refitted(const FitWindow& window, const FitSamples& samples, FitGoal goal, double sharpest);

} // namespace chicane
