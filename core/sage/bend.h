#pragma once

#include "core/sage/atlas.h"

namespace chicane::sage {

/// In radians. Straights that turn by less are mitred.
constexpr double leastCurvedTurn = 0.47;

/// An arc between two straights. Its wedges are made on demand, which keeps it small and free of allocations.
struct Bend {
    PieceKind kind = PieceKind::Broad;
    TypeSize size;
    double turn = 0; ///< In radians, from 0 to pi.
    double radius = 0;
    double tangent = 0; ///< From the node to either end of the arc.
    Vec2 centre;
    Vec2 firstRadial; ///< The unit vector from the centre to the end from which the arc runs counter-clockwise.
    std::array<Socket, 2> sockets;

    int wedgeCount() const;
    Piece wedge(int index) const;
};

/// `kind` is `Broad` or `Tight`.
double bendRadius(PieceKind kind, TypeSize size);

/// Whether driving in along A and out along B turns left, or goes straight on.
bool turnsLeft(Vec2 towardsA, Vec2 towardsB);

/// The unit directions point away from the node and may come in either order; the sockets are in the same order.
Bend bendAt(Vec2 node, Vec2 towardsA, Vec2 towardsB, PieceKind kind, TypeSize size);

/// Whether the shorter of its straights, `room` long, can take the bend. SAGE lets it pass the far end a little.
bool bendFits(const Bend& bend, double room);

} // namespace chicane::sage
