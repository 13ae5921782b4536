#pragma once

#include "core/network/surveyor.h"

// Roads as the straight segments that a map can hold.

namespace chicane::sage {

/// How far, in metres, a segment may lie from the curve that it stands for.
constexpr double segmentTolerance = 0.1;

struct RoadPoint {
    Vec2 position; ///< In metres.
    EndFlags flags;
};

/// At least two points along the road. SAGE's own corners stay at their nodes, and any other curve is followed by
/// mitred segments. Roads that share a node share that point exactly.
std::vector<RoadPoint> pointsAlong(Surveyor& surveyor, RoadId road);

} // namespace chicane::sage
