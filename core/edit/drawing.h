#pragma once

#include "core/edit/cutting.h"

namespace chicane {

struct DrawnRoad {
    Document document;
    Route legs;
    QList<NodeId> nodes; ///< Its two ends and each crossing between them.
};

/// A straight road that makes a crossing with each road that it meets, or as a bridge rises over them.
Result<DrawnRoad> drawRoad(const Network& network, const Spot& from, const Spot& to, const RoadType& type, bool bridge);

/// A one-way ring. Roads that reach it are joined to it and cleared from its middle, and stages are led round it.
Result<DrawnRoad> drawRoundabout(const Network& network, const Spot& centre, double radius, const RoadType& type);

} // namespace chicane
