#pragma once

#include "core/sage/edge_graph.h"
#include "core/sage/straight.h"

#include <optional>

namespace chicane::sage {

/// The ends of a graph's straights, which start at their nodes and move as pieces are laid. The graph must outlive it.
class StraightEnds {
public:
    explicit StraightEnds(const EdgeGraph& graph);

    Vec2 position(Arm arm) const { return endOf(arm).position; }
    std::array<Vec2, 2> positions(size_t link) const { return {position({link, 0}), position({link, 1})}; }

    /// From the arm's end to the other end of its straight.
    Vec2 span(Arm arm) const { return position(arm.opposite()) - position(arm); }

    /// From the arm's node towards the other end of its straight.
    Vec2 direction(Arm arm) const;

    /// Counter-clockwise from the west. Of arms that coincide, only one is listed.
    std::vector<Arm> armsAround(const Junction& junction) const;

    void plug(Arm arm, Socket socket, PieceKind piece);
    void mitre(Arm a, Arm b);

    Piece straight(size_t link, TypeSize size) const;

private:
    struct End {
        Vec2 position;
        std::optional<Vec2> socketDirection;
        std::optional<Arm> mitredWith;
        bool atCrossing = false;
    };

    const End& endOf(Arm arm) const { return m_ends[arm.link][arm.end]; }
    End& endOf(Arm arm) { return m_ends[arm.link][arm.end]; }
    Vec2 halfVector(Arm arm, TypeSize size) const;

    const EdgeGraph& m_graph;
    std::vector<std::array<End, 2>> m_ends;
};

} // namespace chicane::sage
