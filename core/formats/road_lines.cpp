#include "core/formats/road_lines.h"

#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {

std::vector<Vec2> pointsAlong(const CentreLine& line)
{
    constexpr double allowedSag = 0.03;
    std::vector<Vec2> points{line.poseAt(0).position};
    for (const Curve& curve : line.curves) {
        // A chord of an arc sags by its length times its turn over 8; an eased bend turns up to 1.5 times as fast.
        const double needed = std::sqrt(1.5 * curve.length * std::abs(curve.turn) / (8 * allowedSag));
        const int steps = curve.length > 0 ? int(std::clamp(std::ceil(needed), 1.0, 1000.0)) : 0;
        for (int step = 1; step <= steps; ++step)
            points.push_back(curve.poseAt(curve.length * step / steps).position);
    }
    return points;
}

Result<std::vector<RoadLine>> roadLinesOf(const Document& document, const Progress& progress)
{
    Surveyor surveyor(document);
    std::vector<RoadLine> lines;
    for (const Road& road : document.all<Road>()) {
        if (const Status wanted = progress.report(std::ssize(lines), document.all<Road>().size()); !wanted)
            return failure(wanted.error());
        if (isDrawn(document, road.id)) {
            const CentreLine line = surveyor.centreLine(road.id);
            lines.push_back({road.id, line.length(), pointsAlong(line)});
        }
    }
    return lines;
}

} // namespace chicane
