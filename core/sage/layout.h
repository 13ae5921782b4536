#pragma once

#include "core/sage/bend.h"
#include "core/sage/cap.h"
#include "core/sage/crossing.h"
#include "core/sage/plan.h"

namespace chicane::sage {

/// The node that a piece belongs to, and one of the plan's edges that meets there.
struct Site {
    size_t type = 0;
    Vec2 node;
    size_t edge = 0;
    size_t end = 0; ///< Indexes that edge's `points` as the plan gives them, reversed or not.
};

struct LaidStraight {
    Piece piece;
    std::array<Vec2, 2> ends; ///< The middles of the piece's left and right sides.
    bool reversed = false;    ///< Runs from its edge's second point to the first.
};

struct LaidCrossing {
    Site site;
    Crossing crossing;
    std::array<size_t, 4> edges{}; ///< In the order of the sockets.
};

enum class BendKind { Broad, Tight, Angled };

struct LaidBend {
    Site site;
    BendKind requested = BendKind::Broad;
    std::optional<Bend> curve; ///< None if the straights are mitred.

    BendKind kind() const { return curve ? requested : BendKind::Angled; }
};

struct LaidCap {
    Site site;
    Cap cap;
    std::optional<size_t> joinedEdge;
};

struct Layout {
    /// One for each edge. None if it repeats an earlier edge, names no type or has a point that is not finite.
    std::vector<std::optional<LaidStraight>> straights;
    std::vector<LaidCrossing> crossings;
    std::vector<LaidBend> bends;
    std::vector<LaidCap> caps;
    std::vector<size_t> typeOrder; ///< The types in use, first drawn first.
};

/// Builds every piece as SAGE does: crossings, then bends, then caps, each seeing the straights as those before it
/// left them. Where five or more arms of a type meet, or too many coincide, they stop square and there is no piece.
Layout layOut(const Plan& plan);

/// Calls `visit(site, piece)` for every piece but the straights.
void forEachNodePiece(const Layout& layout, const auto& visit)
{
    for (const LaidBend& bend : layout.bends) {
        for (int i = 0; bend.curve && i < bend.curve->wedgeCount(); ++i)
            visit(bend.site, bend.curve->wedge(i));
    }
    for (const LaidCrossing& crossing : layout.crossings)
        visit(crossing.site, crossing.crossing.piece);
    for (const LaidCap& cap : layout.caps)
        visit(cap.site, cap.cap.piece);
}

} // namespace chicane::sage
