#pragma once

#include "core/sage/plan.h"

namespace chicane::sage {

/// An edge that was kept, turned to run head to tail with its neighbours so that lettering stays upright.
struct Link {
    Edge edge;
    size_t source = 0; ///< Its index in the plan.
    bool reversed = false;
    std::array<size_t, 2> junctions{};
};

/// One end of a link: 0 is its start and 1 its end.
struct Arm {
    size_t link = 0;
    size_t end = 0;

    bool operator==(const Arm&) const = default;

    Arm opposite() const { return {link, 1 - end}; }
};

/// The arms of one type at one node, in the order of their links.
struct Junction {
    size_t type = 0;
    Vec2 node;
    std::vector<Arm> arms;
};

struct EdgeGraph {
    std::vector<Link> links;         ///< In the plan's order.
    std::vector<Junction> junctions; ///< In the order in which their nodes first appear in the plan.

    const Junction& junctionOf(Arm arm) const { return junctions[links[arm.link].junctions[arm.end]]; }
};

/// Drops repeated and unusable edges, merges equal points into nodes and aligns the edges.
EdgeGraph connectEdges(const Plan& plan);

} // namespace chicane::sage
