#include "core/formats/routes/osm_streets.h"

#include <QVarLengthArray>

namespace chicane {
namespace {

class StreetTracer {
public:
    explicit StreetTracer(const OsmWays& map)
    {
        for (size_t way = 0; way < map.ways.size(); ++way) {
            const std::vector<OsmId>& nodes = map.ways[way].nodes;
            for (size_t i = 1; i < nodes.size(); ++i) {
                if (nodes[i - 1] == nodes[i] || !map.places.contains(nodes[i - 1]) || !map.places.contains(nodes[i]))
                    continue;
                m_edgesAt[nodes[i - 1]].append(m_edges.size());
                m_edgesAt[nodes[i]].append(m_edges.size());
                m_edges.push_back({nodes[i - 1], nodes[i], way});
            }
        }
    }

    std::vector<Street> streets()
    {
        std::vector<Street> streets;
        for (size_t edge = 0; edge < m_edges.size(); ++edge) {
            for (const OsmId end : {m_edges[edge].from, m_edges[edge].to}) {
                if (!m_edges[edge].traced && m_edgesAt[end].size() != 2)
                    streets.push_back(trace(end, edge));
            }
        }
        for (size_t edge = 0; edge < m_edges.size(); ++edge) {
            if (!m_edges[edge].traced)
                streets.emplace_back(trace(m_edges[edge].from, edge)).ring = true;
        }
        return streets;
    }

private:
    struct Edge {
        OsmId from = 0;
        OsmId to = 0;
        size_t way = 0;
        bool traced = false;
    };

    Street trace(OsmId start, size_t index)
    {
        Street street{{start}, {}};
        while (!m_edges[index].traced) {
            Edge& edge = m_edges[index];
            edge.traced = true;
            const bool against = edge.from != street.nodes.back();
            street.pieces.push_back({edge.way, against});
            street.nodes.push_back(against ? edge.from : edge.to);
            if (const auto& onward = m_edgesAt[street.nodes.back()]; onward.size() == 2)
                index = onward[onward[0] == index ? 1 : 0];
        }
        return street;
    }

    std::vector<Edge> m_edges;
    std::unordered_map<OsmId, QVarLengthArray<size_t, 3>> m_edgesAt;
};

} // namespace

std::vector<Street> streetsOf(const OsmWays& map)
{
    return StreetTracer(map).streets();
}

} // namespace chicane
