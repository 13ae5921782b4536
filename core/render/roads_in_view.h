#pragma once

#include "core/network/network.h"
#include "core/render/projector.h"

namespace chicane {

/// Of a road too narrow for its texture to show.
constexpr Pixel distantRoadColour = 0xffa9adb3;

/// Roads that are drawn together, with the nodes that have something of their own to draw.
struct RoadsInView {
    struct Site {
        NodeId node;
        double height = 0;
        std::optional<Junction> junction;
    };

    std::vector<const RoadShape*> roads;
    std::vector<Site> sites;
};

/// Those on the ground, then the bridges. `only` spares the search.
std::array<RoadsInView, 2> roadsInView(const Network& network, const Projector& projector,
                                       const std::optional<QList<RoadId>>& only = {});

/// Thinner roads than this are drawn as plain lines.
constexpr double leastRoadPixels = 2.5;

inline bool isHairline(const RoadShape& road, const Projector& projector)
{
    return !projector.hasPerspective() && 2 * road.ribs.front().halfWidth * projector.scale < leastRoadPixels;
}

} // namespace chicane
