#include "core/sage/layout.h"

#include "core/geometry/spatial_index.h"
#include "core/sage/draw_order.h"
#include "core/sage/straight_ends.h"

#include <algorithm>

namespace chicane::sage {
namespace {

BendKind requestedBend(PointFlags flags)
{
    if (flags.angled)
        return BendKind::Angled;
    return flags.tight ? BendKind::Tight : BendKind::Broad;
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(const Plan& plan) : m_plan(plan), m_graph(connectEdges(plan)), m_ends(m_graph) {}

    Layout build()
    {
        for (const Junction& junction : m_graph.junctions) {
            if (junction.arms.size() == 3 || junction.arms.size() == 4)
                layCrossing(junction);
        }
        for (const Junction& junction : m_graph.junctions) {
            if (junction.arms.size() == 2)
                layBend(junction);
        }
        layCaps();
        layStraights();
        orderTypes();
        return std::move(m_layout);
    }

private:
    void layCrossing(const Junction& junction)
    {
        const std::vector<Arm> arms = m_ends.armsAround(junction);
        if (arms.size() < 3)
            return;
        std::array<Vec2, 4> farEnds;
        std::array<size_t, 4> edges{};
        for (size_t i = 0; i < arms.size(); ++i) {
            farEnds[i] = m_ends.position(arms[i].opposite());
            edges[i] = m_graph.links[arms[i].link].source;
        }
        const Crossing crossing = crossingAt(junction.node, {farEnds.data(), arms.size()}, m_plan.types[junction.type]);
        for (size_t i = 0; i < arms.size(); ++i)
            m_ends.plug(arms[i], crossing.sockets[i], crossing.piece.kind);
        m_layout.crossings.push_back({siteOf(junction.arms.front()), crossing, edges});
    }

    void layBend(const Junction& junction)
    {
        const std::vector<Arm> arms = m_ends.armsAround(junction);
        if (arms.size() < 2)
            return;
        Arm in = arms[0];
        Arm out = arms[1];
        if (!turnsLeft(m_ends.direction(in), m_ends.direction(out)))
            std::swap(in, out);
        // The link that leaves the node decides. If neither does, SAGE reads the far end of the way out.
        const BendKind requested = requestedBend(m_graph.links[(in.end == 0 ? in : out).link].edge.flags[0]);
        const std::optional<Bend> curve = curveBetween(junction, in, out, requested);
        if (curve) {
            m_ends.plug(in, curve->sockets[0], curve->kind);
            m_ends.plug(out, curve->sockets[1], curve->kind);
        } else {
            m_ends.mitre(in, out);
        }
        m_layout.bends.push_back({siteOf(junction.arms.front()), requested, curve});
    }

    std::optional<Bend> curveBetween(const Junction& junction, Arm in, Arm out, BendKind requested) const
    {
        if (requested == BendKind::Angled)
            return std::nullopt;
        const PieceKind kind = requested == BendKind::Tight ? PieceKind::Tight : PieceKind::Broad;
        const Bend bend = bendAt(junction.node, m_ends.direction(in), m_ends.direction(out), kind, sizeOf(in.link));
        const double room = std::min(norm(m_ends.span(in)), norm(m_ends.span(out)));
        return bend.turn >= leastCurvedTurn && bendFits(bend, room) ? std::optional(bend) : std::nullopt;
    }

    void layCaps()
    {
        std::vector<Arm> capped;
        for (size_t link = m_graph.links.size(); link-- > 0;) {
            // A link gets one cap at most, and its end comes before its start.
            const Arm arm{link, takesCap({link, 1}) ? 1U : 0U};
            if (takesCap(arm))
                capped.push_back(arm);
        }
        if (capped.empty())
            return;
        // Caps move no ends, so one index serves them all.
        const SpatialIndex straights = indexStraights();
        for (const Arm arm : capped)
            layCap(arm, joinedLink(arm, straights));
    }

    bool takesCap(Arm arm) const
    {
        return m_graph.links[arm.link].edge.flags[arm.end].cap && m_graph.junctionOf(arm).arms.size() == 1;
    }

    SpatialIndex indexStraights() const
    {
        std::vector<SpatialIndex::Entry> entries(m_graph.links.size());
        for (size_t link = 0; link < entries.size(); ++link) {
            const auto [start, end] = m_ends.positions(link);
            entries[link] = {straightBounds(start, end, sizeOf(link).halfWidth()), link};
        }
        SpatialIndex index;
        index.update({}, entries);
        return index;
    }

    /// The nearest centre line wins, then the earliest link.
    std::optional<size_t> joinedLink(Arm arm, const SpatialIndex& straights) const
    {
        const Vec2 point = m_ends.position(arm);
        std::optional<std::pair<double, size_t>> best;
        for (const size_t link : straights.overlapping(joinReach(point, sizeOf(arm.link)))) {
            if (typeOf(link) == typeOf(arm.link))
                continue;
            const auto [start, end] = m_ends.positions(link);
            const std::optional<double> distance = joinDistance(point, sizeOf(arm.link), start, end, sizeOf(link));
            if (distance && (!best || std::pair(*distance, link) < *best))
                best = {*distance, link};
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

    void layCap(Arm arm, std::optional<size_t> joined)
    {
        std::optional<Vec2> joinedDirection;
        std::optional<size_t> joinedEdge;
        if (joined) {
            joinedDirection = unit(m_ends.span({*joined, 0}));
            joinedEdge = m_graph.links[*joined].source;
            m_joins.push_back({typeOf(arm.link), typeOf(*joined)});
        }
        const Cap cap = capAt(m_ends.position(arm), unit(m_ends.span(arm)), joinedDirection, sizeOf(arm.link));
        m_ends.plug(arm, cap.socket, PieceKind::Cap);
        m_layout.caps.push_back({siteOf(arm), cap, joinedEdge});
    }

    void layStraights()
    {
        m_layout.straights.resize(m_plan.edges.size());
        for (size_t i = 0; i < m_graph.links.size(); ++i) {
            const Link& link = m_graph.links[i];
            m_layout.straights[link.source] = {m_ends.straight(i, sizeOf(i)), m_ends.positions(i), link.reversed};
        }
    }

    void orderTypes()
    {
        std::vector<bool> used(m_plan.types.size());
        for (const Link& link : m_graph.links)
            used[link.edge.type] = true;
        m_layout.typeOrder = drawOrder(used.size(), m_joins);
        std::erase_if(m_layout.typeOrder, [&](size_t type) { return !used[type]; });
    }

    Site siteOf(Arm arm) const
    {
        const Link& link = m_graph.links[arm.link];
        return {link.edge.type, link.edge.points[arm.end], link.source, link.reversed ? arm.opposite().end : arm.end};
    }

    size_t typeOf(size_t link) const { return m_graph.links[link].edge.type; }
    TypeSize sizeOf(size_t link) const { return m_plan.types[typeOf(link)]; }

    const Plan& m_plan;
    EdgeGraph m_graph;
    StraightEnds m_ends;
    std::vector<Join> m_joins;
    Layout m_layout;
};

} // namespace

Layout layOut(const Plan& plan)
{
    return LayoutBuilder(plan).build();
}

} // namespace chicane::sage
