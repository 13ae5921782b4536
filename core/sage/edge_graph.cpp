#include "core/sage/edge_graph.h"

#include <algorithm>
#include <map>
#include <set>

namespace chicane::sage {
namespace {

bool isUsable(const Edge& edge, const Plan& plan)
{
    const auto finite = [](Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); };
    return edge.type < plan.types.size() && finite(edge.points[0]) && finite(edge.points[1]);
}

Edge withSomeLength(Edge edge)
{
    constexpr double nudge = 0.001;
    if (edge.points[0] == edge.points[1])
        edge.points[1].x += nudge;
    return edge;
}

void reverseLink(Link& link)
{
    auto& [first, second] = link.edge.flags;
    // A quirk of SAGE: ends that disagree about their bends both cease to be tight.
    if (first.angled != second.angled || first.tight != second.tight)
        first.tight = second.tight = false;
    std::swap(first, second);
    std::swap(link.edge.points[0], link.edge.points[1]);
    link.reversed = true;
}

/// Until the junctions are made, arms name the ends of links as the plan gives them.
class GraphBuilder {
public:
    EdgeGraph build(const Plan& plan)
    {
        addLinks(plan);
        alignChains();
        for (const std::vector<Arm>& arms : m_armsAtNode)
            addJunctions(arms);
        return std::move(m_graph);
    }

private:
    void addLinks(const Plan& plan)
    {
        std::set<std::pair<size_t, size_t>> linkedNodes;
        for (size_t source = 0; source < plan.edges.size(); ++source) {
            if (!isUsable(plan.edges[source], plan))
                continue;
            const Edge edge = withSomeLength(plan.edges[source]);
            const std::array nodes{nodeAt(edge.points[0]), nodeAt(edge.points[1])};
            if (!linkedNodes.insert(std::minmax(nodes[0], nodes[1])).second)
                continue;
            for (size_t end = 0; end < nodes.size(); ++end)
                m_armsAtNode[nodes[end]].push_back({m_graph.links.size(), end});
            m_nodesOfLink.push_back(nodes);
            m_graph.links.push_back({.edge = edge, .source = source});
        }
    }

    size_t nodeAt(Vec2 point)
    {
        const auto [entry, added] = m_nodes.try_emplace({point.x, point.y}, m_nodes.size());
        if (added)
            m_armsAtNode.emplace_back();
        return entry->second;
    }

    /// The first link of each chain keeps its direction, and the others follow it.
    void alignChains()
    {
        std::vector<bool> aligned(m_graph.links.size());
        for (size_t first = 0; first < aligned.size(); ++first) {
            if (aligned[first])
                continue;
            aligned[first] = true;
            for (const size_t leavingEnd : {1U, 0U}) {
                for (const Arm* arm = partnerOf({first, leavingEnd}); arm != nullptr && !aligned[arm->link];
                     arm = partnerOf(arm->opposite())) {
                    aligned[arm->link] = true;
                    if (arm->end == leavingEnd)
                        reverseLink(m_graph.links[arm->link]);
                }
            }
        }
    }

    /// Chains pass through a node by its first two links, whatever their types.
    const Arm* partnerOf(Arm arm) const
    {
        const std::vector<Arm>& arms = m_armsAtNode[m_nodesOfLink[arm.link][arm.end]];
        if (arms.size() < 2 || (arm != arms[0] && arm != arms[1]))
            return nullptr;
        return &arms[arm == arms[0] ? 1 : 0];
    }

    void addJunctions(const std::vector<Arm>& armsAtNode)
    {
        std::map<size_t, size_t> junctionOfType;
        for (const Arm& given : armsAtNode) {
            Link& link = m_graph.links[given.link];
            const Arm arm = link.reversed ? given.opposite() : given;
            const auto [entry, added] = junctionOfType.try_emplace(link.edge.type, m_graph.junctions.size());
            if (added)
                m_graph.junctions.push_back({link.edge.type, link.edge.points[arm.end], {}});
            m_graph.junctions[entry->second].arms.push_back(arm);
            link.junctions[arm.end] = entry->second;
        }
    }

    std::map<std::pair<double, double>, size_t> m_nodes;
    std::vector<std::vector<Arm>> m_armsAtNode;
    std::vector<std::array<size_t, 2>> m_nodesOfLink;
    EdgeGraph m_graph;
};

} // namespace

EdgeGraph connectEdges(const Plan& plan)
{
    return GraphBuilder().build(plan);
}

} // namespace chicane::sage
