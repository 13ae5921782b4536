#pragma once

#include "core/model/span_kinds.h"
#include "core/network/road_shape.h"

namespace chicane {

class Network;

/// The part of a span that lies on one road. Its "run" is the distance from the start of the whole span.
struct SpanPiece {
    SpanId span;
    RoadId road;
    Range along;           ///< On the road.
    bool reversed = false; ///< The span runs against the road.
    double runStart = 0;
    double runLength = 0; ///< Of the whole span.

    bool operator==(const SpanPiece&) const = default;

    double sign() const { return reversed ? -1 : 1; }
    double runEnd() const { return runStart + along.size(); }
    double runAt(double onRoad) const { return runStart + (reversed ? along.max - onRoad : onRoad - along.min); }
    double alongAt(double run) const { return reversed ? along.max - (run - runStart) : along.min + (run - runStart); }
    /// Whether the span is on the road's right, for a `side` of 1, or on its left, for -1.
    bool isOn(const Span& record, double side) const { return isOnSide(record.side, side * sign()); }
};

/// One for each leg of its route, in order.
std::vector<SpanPiece> piecesOf(const Network& network, const Span& span);

/// The span as a stage has it. One from point to point that runs against its start and its finish has each of them in
/// the other's place, with the other's gantry.
Span asMetBy(const Document& document, StageId stage, Span span);

/// The part of a road that is not taken up by crossings.
Range betweenCrossings(const RoadShape& road);

/// From the road's edge to the water's near and far shores. Its width is a parabola, widest in the middle.
Range waterAcross(const Span& water, const SpanPiece& piece, double along);
/// How much of the beach lies on each side of the water's edge.
constexpr double shoreWidth = 4;

/// The length over which a closed lane narrows the road, and over which it opens it again.
double taperOf(double closedLength);
/// How much of the road a closed lane takes, `run` metres into its `length`.
double closedWidth(const Span& closed, double run, double length);

/// How far the hill over a tunnel reaches out from its wall.
double moundWidth(const Span& tunnel);

/// How far from the road's edge anything of a span can be.
double reachOf(const Document& document, const Span& span);

} // namespace chicane
