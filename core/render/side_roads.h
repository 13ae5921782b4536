#pragma once

#include "core/geometry/clipping.h"
#include "core/render/unrolled_road.h"

namespace chicane {

/// The start of a road that leaves the stage at a crossing, laid out in the classic projection's own coordinates.
struct SideRoad {
    struct Point {
        double depth = 0;
        double offset = 0;
        Vec2 uv;
        double opacity = 1; ///< Above 1 near the crossing, so that only its far end fades.

        friend Point mix(const Point& from, const Point& to, double fraction)
        {
            return {mix(from.depth, to.depth, fraction), mix(from.offset, to.offset, fraction),
                    mix(from.uv, to.uv, fraction), mix(from.opacity, to.opacity, fraction)};
        }
    };

    RoadTypeId type;
    Polygon<Point> outline;

    /// The part that lies on a strip.
    Polygon<Point> on(const Strip& strip) const;
};

std::vector<SideRoad> sideRoadsOf(const Document& document, const UnrolledRoad& road);

} // namespace chicane
