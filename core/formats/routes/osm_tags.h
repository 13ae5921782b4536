#pragma once

#include "core/formats/osm/osm_file.h"
#include "core/model/document.h"

namespace chicane {

/// What the tags of a way make of its road. Where any of this changes along a street, there is a node.
struct WayBuild {
    RoadTypeId type;
    bool backwards = false; ///< One-way against the order of its nodes.
    bool oneWay = false;
    bool bridge = false;
    bool tunnel = false;
    bool roundabout = false;
    int level = 0; ///< Of two roads that cross without meeting, the one of the higher level is above.

    bool operator==(const WayBuild&) const = default;
};

bool isDrivable(const OsmWay& way);

/// For a drivable way. Its road type is added to the document if need be.
WayBuild buildOf(const OsmWay& way, Document& document);

/// The way's id, and the tags that a game may want.
Properties propertiesOf(const OsmWay& way);

} // namespace chicane
