#pragma once

#include "core/formats/fitting/bridged_parts.h"
#include "core/formats/fitting/line_fit.h"
#include "core/formats/fitting/overpasses.h"
#include "core/formats/routes/osm_streets.h"
#include "core/formats/routes/osm_tags.h"

namespace chicane {

/// What is to be built along each street of a map whose places are on the plan. Streets are named by their indices.
class StreetPlan {
public:
    /// Adds the road types to `document`. It keeps references to the map and the streets.
    StreetPlan(Document& document, const OsmWays& map, const std::vector<Street>& streets,
               std::optional<double> tolerance);

    size_t size() const { return m_streets.size(); }
    const Street& street(size_t index) const { return m_streets[index]; }
    const Polyline& line(size_t street) const { return m_lines[street].line; }

    /// Finds where roads cross those of a lower level. It must come before all that follows.
    void findOverpasses();

    /// For each street, given how much of each end its crossings take. None for one that is level.
    std::vector<std::optional<LineProfile>> heights(const std::vector<std::array<double, 2>>& levelEnds) const;
    const OsmWay& wayAt(LinePlace place) const { return m_map.ways[pieceAt(place).way]; }
    /// With `backwards` in relation to the street. A road that passes over another is a bridge, whatever its tags.
    WayBuild buildAt(LinePlace place) const;

    /// The largest along the street.
    double tolerance(size_t street) const;

    /// With `wary`, it leaves its crossings all the room that they could take. It may be called from any thread.
    std::vector<FittedCorner> fit(size_t index, bool wary) const;

private:
    const StreetPiece& pieceAt(LinePlace place) const;
    WayBuild buildOn(const StreetPiece& piece) const;
    double toleranceOn(const StreetPiece& piece) const;

    const OsmWays& m_map;
    const std::vector<Street>& m_streets;
    std::optional<double> m_tolerance;
    std::unordered_map<OsmId, int> m_armCounts;
    std::vector<Lift> m_lifts;
    // For each way.
    std::vector<WayBuild> m_builds;
    std::vector<double> m_widths;
    // For each street.
    std::vector<LinkedLine> m_lines;

    std::vector<BridgedParts> m_bridged;
};

} // namespace chicane
