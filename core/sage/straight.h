#pragma once

#include "core/sage/atlas.h"

namespace chicane::sage {

/// A straight's top corner lies at `position + half` and its bottom corner at `position - half`.
struct StraightEnd {
    Vec2 position;
    Vec2 half;
};

/// The half vector of an end cut square to the unit direction of `travel`.
Vec2 squareHalf(Vec2 travel, TypeSize size);

/// The half vector of an end mitred with a straight whose unit direction continues the same travel. It has no length
/// limit, except that an exact reversal is cut square.
Vec2 mitredHalf(Vec2 travel, Vec2 otherTravel, TypeSize size);

/// With the texture coordinates it has on level ground, where u starts from 0 at `start`.
Piece straightBetween(StraightEnd start, StraightEnd end, TypeSize size);

} // namespace chicane::sage
