#include "core/render/roads_in_view.h"

namespace chicane {

std::array<RoadsInView, 2> roadsInView(const Network& network, const Projector& projector,
                                       const std::optional<QList<RoadId>>& only)
{
    const Document& document = network.document();
    std::array<RoadsInView, 2> levels;
    QSet<NodeId> seen;
    for (const RoadId id : only ? *only : network.roadsIn(projector.area)) {
        const RoadShape& road = *network.shape(id);
        constexpr double banksAndShadows = 25;
        if (!road.drawn || !projector.mayShow(road.bounds.grown(banksAndShadows)))
            continue;
        levels[road.bridge ? 1 : 0].roads.push_back(&road);
        if (isHairline(road, projector))
            continue;
        const Road& record = document[id];
        for (const auto& [node, ending] :
             {std::pair(record.from, road.endings[0]), std::pair(record.to, road.endings[1])}) {
            if ((ending == Ending::Plain && !record.flagsAt(node).cap) || seen.contains(node))
                continue;
            seen.insert(node);
            const Document::Arms& arms = document.armsOf(node);
            const bool onBridge =
                std::all_of(arms.begin(), arms.end(), [&](RoadId arm) { return document[arm].bridge; });
            levels[onBridge ? 1 : 0].sites.push_back({node, network.heightOf(node), junctionAt(document, node)});
        }
    }
    return levels;
}

} // namespace chicane
