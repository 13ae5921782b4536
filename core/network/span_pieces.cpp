#include "core/network/span_pieces.h"

#include "core/network/network.h"

namespace chicane {

std::vector<SpanPiece> piecesOf(const Network& network, const Span& span)
{
    const Extent& extent = span.extent;
    std::vector<SpanPiece> pieces;
    double run = 0;
    for (qsizetype i = 0; i < extent.route.size(); ++i) {
        const Leg leg = extent.route[i];
        const CentreLine& line = network.shape(leg.road)->line;
        const double wholeFrom = leg.reversed ? line.length() : 0;
        const double from = i == 0 ? line.distanceOf(extent.start) : wholeFrom;
        const double to = i + 1 == extent.route.size() ? line.distanceOf(extent.end) : line.length() - wholeFrom;
        // Ends that have passed each other, on a road that has shrunk, leave nothing between them.
        const Range along = leg.reversed ? Range{std::min(to, from), from} : Range{from, std::max(from, to)};
        pieces.push_back({span.id, leg.road, along, leg.reversed, run});
        run += along.size();
    }
    for (SpanPiece& piece : pieces)
        piece.runLength = run;
    return pieces;
}

Span asMetBy(const Document& document, StageId stage, Span span)
{
    const Stage* record = document.find(stage);
    if ((span.kind != SpanKind::Start && span.kind != SpanKind::Finish) || record == nullptr || record->wraps ||
        document.isLoop(record->route))
        return span;
    const Leg laid = span.extent.route.front();
    const auto first =
        std::find_if(record->route.begin(), record->route.end(), [&](Leg leg) { return leg.road == laid.road; });
    if (first == record->route.end() || *first == laid)
        return span;
    span.kind = span.kind == SpanKind::Start ? SpanKind::Finish : SpanKind::Start;
    for (const Span& other : document.all<Span>()) {
        if (other.kind == span.kind && record->shows(other.layer))
            span.types = other.types;
    }
    return span;
}

Range betweenCrossings(const RoadShape& road)
{
    return {road.endings[0] == Ending::Mouth ? road.ribs.front().distance : 0,
            road.endings[1] == Ending::Mouth ? road.ribs.back().distance : road.line.length()};
}

Range waterAcross(const Span& water, const SpanPiece& piece, double along)
{
    // A sea's far side is straight, so all of the curve is in its shore. A lake lies closer along the road.
    const double shareInNearShore = water.kind == SpanKind::Sea ? 1 : 0.25;
    const double fromMiddle = piece.runLength > 0 ? 2 * piece.runAt(along) / piece.runLength - 1 : 1;
    const double lost = water.width * std::min(1.0, fromMiddle * fromMiddle);
    const double near = water.gap + shareInNearShore * lost;
    return {near, near + water.width - lost};
}

double taperOf(double closedLength)
{
    constexpr double usual = 40;
    return std::min(usual, closedLength / 3);
}

double closedWidth(const Span& closed, double run, double length)
{
    return length > 0 ? closed.width * std::clamp(std::min(run, length - run) / taperOf(length), 0.0, 1.0) : 0;
}

double moundWidth(const Span& tunnel)
{
    return 2.2 * tunnel.height;
}

double reachOf(const Document& document, const Span& span)
{
    double largest = 0;
    for (const ObjectTypeId id : span.types) {
        const ObjectType& type = document[id];
        largest = std::max(largest, type.block ? type.block->width + type.block->depth : type.collisionWidth);
        for (const Part& part : type.parts)
            largest = std::max(largest, norm(part.at));
    }
    const double beside = span.kind == SpanKind::Tunnel ? moundWidth(span) : span.width + shoreWidth;
    const double setBack = span.kind == SpanKind::City ? span.interval : 0;
    return span.gap + setBack + beside + largest * std::max(span.scales.min, span.scales.max);
}

} // namespace chicane
