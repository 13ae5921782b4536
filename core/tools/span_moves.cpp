#include "core/tools/span_moves.h"

#include "core/edit/spans.h"

namespace chicane {
namespace {

bool liesOn(const Network& network, const StagePath& path, const Span& span)
{
    QSet<RoadId> driven;
    for (const Stretch& stretch : path.stretches())
        driven.insert(stretch.shape->id);
    const std::vector<SpanPiece>& pieces = network.scenery().piecesOf(span.id);
    return std::all_of(pieces.begin(), pieces.end(),
                       [&](const SpanPiece& piece) { return driven.contains(piece.road); });
}

} // namespace

SpanMove::SpanMove(const Network& network, StagePath path, const SpanOnStage& met, SpanGrip grip)
    : m_path(std::move(path)), m_span(met.against ? turnedRound(*met.span) : *met.span), m_distances(met.distances),
      m_against(met.against), m_grip(grip), m_allOnStage(liesOn(network, m_path, *met.span))
{
}

Span SpanMove::to(const Network& network, double distance) const
{
    constexpr double shortest = 1;
    const double lap = m_path.length();
    Range wanted = m_distances;
    if (m_grip == SpanGrip::Whole) {
        wanted.min =
            m_path.closed() ? m_path.within(distance) : std::clamp(distance, 0.0, std::max(0.0, lap - wanted.size()));
        wanted.max = wanted.min + m_distances.size();
    } else if (m_grip == SpanGrip::Start) {
        wanted.min = std::min(distance, wanted.max - shortest);
    } else {
        // The end of one that lies across a loop's start line is on the next lap.
        const bool across = m_distances.max > lap + 0.001 && distance < wanted.min;
        wanted.max = std::max(distance + (across ? lap : 0), wanted.min + shortest);
    }

    Span span = m_span;
    if (m_allOnStage) {
        span.extent = extentOnStage(m_path, wanted);
    } else if (m_grip != SpanGrip::Whole) {
        // The part that is on other roads stays.
        const double at = m_path.within(m_grip == SpanGrip::Start ? wanted.min : wanted.max);
        const Stretch& stretch = m_path.stretchAt(at);
        const auto ledThere = [&](const Span& own) {
            return withEndAt(network, own, stretch.shape->id, stretch.toRoad(at));
        };
        span = m_grip == SpanGrip::End ? ledThere(span) : turnedRound(ledThere(turnedRound(span)));
    }
    return m_against ? turnedRound(span) : span;
}

} // namespace chicane
