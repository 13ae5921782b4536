#pragma once

#include "core/model/document.h"
#include "core/network/surveyor.h"

#include <functional>

// What edits use to keep stages, spans, objects and profile points right when they replace roads.

namespace chicane {

/// Consecutive legs, measured as one line.
class MeasuredRun {
public:
    MeasuredRun(Surveyor& surveyor, const Route& legs);

    double length() const { return m_starts.back(); }
    /// The distance to the node that begins the leg with this index.
    double startOf(qsizetype leg) const { return m_starts[size_t(leg)]; }
    double distanceOf(const Place& place) const;
    Place placeAt(double distance) const;
    bool runsAgainst(RoadId road) const { return m_legs[indexOf(road)].reversed; }

private:
    qsizetype indexOf(RoadId road) const;

    Route m_legs;
    std::vector<CentreLine> m_lines;
    std::vector<double> m_starts;
};

/// Moves all that used `oldRun` in `before` onto `newRun`, which joins the same two nodes in `after`.
/// `remap` turns distances along the one into distances along the other; without it they keep their proportions.
void reroute(const Document& before, Document& after, const Route& oldRun, const Route& newRun,
             const std::function<double(double)>& remap = {});

} // namespace chicane
