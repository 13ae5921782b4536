#pragma once

#include "core/sage/atlas.h"

#include <span>

namespace chicane::sage {

/// Where an arm enters a crossing, as seen in the texture. Only the T and the asymmetric Y have a `Side`.
enum class ArmRole { Top, Bottom, Left, Right, Side };

struct Crossing {
    Piece piece;
    bool mirrored = false; ///< An asymmetric Y flipped top to bottom, which reverses its winding.
    Vec2 size;
    Vec2 offset; ///< How far right of and below the top left corner the node lies.
    std::array<Socket, 4> sockets;
    std::array<ArmRole, 4> roles{};

    size_t armCount() const { return piece.kind == PieceKind::X ? 4 : 3; }
};

/// `farEnds` are the other ends of three or four straights, sorted counter-clockwise by `armDirection`. The first is
/// the bottom of an X. Sockets and roles are in the same order, and may lie beyond the far end of a short arm.
Crossing crossingAt(Vec2 node, std::span<const Vec2> farEnds, TypeSize size);

} // namespace chicane::sage
