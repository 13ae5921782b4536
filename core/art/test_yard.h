#pragma once

#include "core/art/atlas_regions.h"
#include "core/network/network.h"

namespace chicane {

struct YardContents {
    RoadType road;
    Environment environment = {};
    QList<ObjectType> objects = {}; ///< The first is shown, and the others are its parts.
    double spriteAspect = 1;        ///< Of its picture, which is kept clear of the road.

    bool operator==(const YardContents&) const = default;
};

/// A project of its own, sized to the road type, with every kind of piece and one stage that loops through them.
/// The type is its first.
Document testYard(const YardContents& contents);

struct PlanPiece {
    AtlasPart part = AtlasPart::Straight;
    std::vector<Vec3> outline;
};

/// The pieces of one type that are in an area, in the order they are drawn.
std::vector<PlanPiece> piecesIn(const Network& network, RoadTypeId type, const Bounds& area);

} // namespace chicane
