#pragma once

#include "core/geometry/bounds.h"
#include "core/sage/atlas.h"

#include <optional>

namespace chicane::sage {

/// The piece that fades out a free end, often onto a road of another type, which it is then said to join.
struct Cap {
    Piece piece;
    Socket socket;
};

/// The box around a straight's rectangle. A cap can join it only if this overlaps the cap's `joinReach`.
Bounds straightBounds(Vec2 start, Vec2 end, double halfWidth);
Bounds joinReach(Vec2 point, TypeSize capped);

/// How far a cap's point is from the centre line of the straight from `start` to `end`, if it is near enough to join.
std::optional<double> joinDistance(Vec2 point, TypeSize capped, Vec2 start, Vec2 end, TypeSize joined);

/// Directions have length 1. The cap lies along the joined straight unless the road meets that too obliquely.
Cap capAt(Vec2 point, Vec2 intoRoad, std::optional<Vec2> joinedDirection, TypeSize size);

} // namespace chicane::sage
