#pragma once

#include "core/network/junction.h"
#include "core/network/road_shape.h"
#include "core/sage/cap.h"
#include "core/sage/draping.h"

namespace chicane {

class Network;

/// A piece of an atlas laid on the ground, as level lines across it. All in metres.
struct Sheet {
    sage::PieceKind kind = sage::PieceKind::Straight;
    RoadTypeId type;
    std::vector<sage::Rib> ribs;
};

/// `piece` is in SAGE's units. `lifts` are the heights of its left and right sides above any terrain.
Sheet sheetOf(const Document& document, const sage::Piece& piece, RoadTypeId type, Range lifts);

/// The same at one height, whatever lies under it.
Sheet levelSheet(const sage::Piece& piece, RoadTypeId type, double height);

/// The piece that fades out a flagged free end.
struct EndCap {
    sage::Cap cap; ///< In SAGE's units.
    RoadId joined; ///< The road of another type that it lies on, if any.
};

std::optional<EndCap> capAt(const Network& network, NodeId node);

/// The atlas pieces at a node that is not a crossing: the wedges of a SAGE curve, or a cap.
std::vector<Sheet> sheetsAt(const Network& network, NodeId node);

} // namespace chicane
