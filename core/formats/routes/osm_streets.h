#pragma once

#include "core/formats/osm/osm_file.h"

namespace chicane {

/// The part of a street between two of its nodes.
struct StreetPiece {
    size_t way = 0;       ///< Its index.
    bool against = false; ///< The street runs against the order of the way's nodes.
};

/// All the road from one junction or dead end to the next, over any number of ways.
struct Street {
    std::vector<OsmId> nodes;
    std::vector<StreetPiece> pieces; ///< One fewer than the nodes.
    bool ring = false;               ///< It meets no other. Its last node is its first.
};

/// Ways meet only where they share a node. A way is broken where the file lacks one of its nodes.
std::vector<Street> streetsOf(const OsmWays& map);

} // namespace chicane
