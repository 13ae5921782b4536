#pragma once

#include "core/base/range.h"
#include "core/geometry/bounds.h"
#include "core/sage/atlas.h"

#include <QString>

#include <vector>

// The map of an atlas, for showing and measuring it. Points are texture coordinates.

namespace chicane {

/// SAGE's pieces, in their order, and the patch, which takes its surface from the middle of the X.
enum class AtlasPart { Straight, Broad, Tight, T, X, SymmetricY, AsymmetricY, Cap, Patch };

using Outline = std::vector<Vec2>;

/// The line across the road at which a straight takes over from a piece.
struct Joint {
    QString name;
    Vec2 middle;
    Vec2 half;          ///< From the middle to one edge of the road.
    Vec2 inward;        ///< Into the piece, and one road width long.
    Range clear{-1, 1}; ///< The part of it, in halves from its middle, that no other arm runs over.

    Vec2 at(double halves) const { return middle + half * halves; }
};

struct AtlasRegion {
    AtlasPart part = AtlasPart::Straight;
    Outline outline; ///< What the piece samples. It is convex, and may pass the atlas's edges.
    std::vector<Joint> joints = {};
    std::vector<Outline> surface = {}; ///< Overlapping shapes that make up the road.
};

const char* englishNameOf(AtlasPart part);
QString nameOf(AtlasPart part);

/// One for each part, in order.
std::vector<AtlasRegion> atlasRegions(double widthInTexture);

/// A crop that is wider than the atlas's cells is a decal's, which has only its straight.
inline bool isDecal(double widthInTexture)
{
    return widthInTexture > 1;
}

/// The regions that such a type has art for.
std::vector<AtlasRegion> regionsInUse(double widthInTexture);

/// The row of the straight's centre line.
double straightCentre();

Bounds boundsOf(const Outline& outline);
bool encloses(const Outline& outline, Vec2 point);

} // namespace chicane
