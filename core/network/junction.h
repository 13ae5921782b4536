#pragma once

#include "core/model/document.h"
#include "core/sage/atlas.h"

namespace chicane {

/// Where a road leaves a crossing.
struct Mouth {
    RoadId road;
    Vec2 position;
    Vec2 direction; ///< Away from the node. At an atlas piece it need not be the way the road then goes.
    double halfWidth = 0;

    Vec2 leftCorner() const { return position + leftOf(direction) * halfWidth; }
    Vec2 rightCorner() const { return position + rightOf(direction) * halfWidth; }
};

/// What is built at a node with three or more arms: a piece from the atlas where one fits, otherwise a patch.
struct Junction {
    Vec2 centre;
    RoadTypeId type;                  ///< For a patch, that of its widest arm.
    QVarLengthArray<Mouth, 4> mouths; ///< Counter-clockwise.
    std::optional<sage::Piece> piece; ///< In SAGE's units.

    const Mouth& mouthOf(RoadId road) const;
};

/// Depends on the node's neighbours, but not on the order or direction of any roads.
std::optional<Junction> junctionAt(const Document& document, NodeId node);

/// "T", "X", "Ysym", "Yasym" or "patch".
QString crossingName(std::optional<sage::PieceKind> piece);

} // namespace chicane
