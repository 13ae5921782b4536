#include "core/formats/routes/street_plan.h"

#include "core/formats/fitting/road_laying.h"

namespace chicane {

StreetPlan::StreetPlan(Document& document, const OsmWays& map, const std::vector<Street>& streets,
                       std::optional<double> tolerance)
    : m_map(map), m_streets(streets), m_tolerance(tolerance)
{
    for (const OsmWay& way : map.ways) {
        m_builds.push_back(buildOf(way, document));
        m_widths.push_back(document[m_builds.back().type].drawnWidth());
    }
    for (const Street& street : streets) {
        std::vector<Vec2> points;
        for (const OsmId node : street.nodes)
            points.push_back(map.places.at(node));
        if (street.ring)
            points.pop_back();
        m_lines.push_back({Polyline(points, street.ring), size_t(street.nodes.front()), size_t(street.nodes.back())});
        ++m_armCounts[street.nodes.front()];
        ++m_armCounts[street.nodes.back()];
    }
}

void StreetPlan::findOverpasses()
{
    constexpr double bridgeReach = 16;
    constexpr int highestLevel = 3;
    const auto taggedAt = [&](LinePlace place) { return m_builds[pieceAt(place).way]; };
    const auto isAtAnEnd = [&](LinePlace place) {
        return std::min(place.along, line(place.line).length() - place.along) < 5;
    };

    std::vector<std::vector<double>> bridges(size());
    for (auto [over, under] : crossingsOf(m_lines, [&](LinePlace place) { return taggedAt(place).level != 0; })) {
        if (taggedAt(over).level < taggedAt(under).level)
            std::swap(over, under);
        const WayBuild upper = taggedAt(over);
        // Streets that touch at their ends meet there. Tunnels stand on the ground, so they cannot be stacked.
        if (upper.level == taggedAt(under).level || (isAtAnEnd(over) && isAtAnEnd(under)) || upper.tunnel)
            continue;
        const int lower = std::clamp(taggedAt(under).level, 0, highestLevel - 1);
        m_lifts.push_back({under, lower * overpassHeight});
        m_lifts.push_back({over, std::clamp(upper.level, lower + 1, highestLevel) * overpassHeight});
        if (!upper.bridge)
            bridges[over.line].push_back(over.along);
    }

    for (size_t street = 0; street < size(); ++street)
        m_bridged.emplace_back(line(street), bridges[street], bridgeReach);
}

std::vector<std::optional<LineProfile>> StreetPlan::heights(const std::vector<std::array<double, 2>>& levelEnds) const
{
    std::vector<LinkedLine> lines = m_lines;
    for (size_t street = 0; street < size(); ++street)
        lines[street].levelEnds = levelEnds[street];
    return rampsFor(lines, m_lifts);
}

const StreetPiece& StreetPlan::pieceAt(LinePlace place) const
{
    return m_streets[place.line].pieces[line(place.line).locate(place.along).before];
}

WayBuild StreetPlan::buildOn(const StreetPiece& piece) const
{
    WayBuild build = m_builds[piece.way];
    build.backwards = build.oneWay && build.backwards != piece.against;
    return build;
}

WayBuild StreetPlan::buildAt(LinePlace place) const
{
    WayBuild build = buildOn(pieceAt(place));
    build.bridge = build.bridge || (!build.tunnel && m_bridged[place.line].covers(place.along));
    return build;
}

double StreetPlan::toleranceOn(const StreetPiece& piece) const
{
    return m_tolerance.value_or(defaultTolerance(m_widths[piece.way]));
}

double StreetPlan::tolerance(size_t street) const
{
    double largest = 0;
    for (const StreetPiece& piece : m_streets[street].pieces)
        largest = std::max(largest, toleranceOn(piece));
    return largest;
}

std::vector<FittedCorner> StreetPlan::fit(size_t index, bool wary) const
{
    const auto& [nodes, pieces, ring] = m_streets[index];
    LineToFit toFit{.line = line(index), .tolerances = {}, .pins = m_bridged[index].ends()};
    for (size_t point = 0; point < nodes.size(); ++point) {
        const StreetPiece& after = pieces[std::min(point, pieces.size() - 1)];
        const StreetPiece& before = point > 0 ? pieces[point - 1] : ring ? pieces.back() : after;
        // A roundabout that is not round is noticed at once.
        const double share = m_builds[after.way].roundabout && !m_tolerance ? 0.4 : 1;
        toFit.tolerances.push_back(share * std::min(toleranceOn(before), toleranceOn(after)));
        if (buildOn(before) != buildOn(after))
            toFit.pins.push_back(toFit.line.alongOf(point));
    }
    std::sort(toFit.pins.begin(), toFit.pins.end());
    const auto leadAt = [&](OsmId node, const StreetPiece& piece) {
        const double usual = 1.2 * m_widths[piece.way];
        return m_armCounts.at(node) < 3 ? 0 : wary ? std::numeric_limits<double>::infinity() : usual;
    };
    toFit.leads = {leadAt(nodes.front(), pieces.front()), leadAt(nodes.back(), pieces.back())};
    std::vector<FittedCorner> corners = *fitLine(toFit);
    // A loop from a junction back to it needs two corners of its own to have two arms there.
    if (nodes.front() == nodes.back() && !ring && corners.size() < 4) {
        toFit.pins = {toFit.line.length() / 3, 2 * toFit.line.length() / 3};
        corners = *fitLine(toFit);
    }
    return corners;
}

} // namespace chicane
