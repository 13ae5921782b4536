#pragma once

#include "core/network/prop.h"
#include "core/network/span_pieces.h"

namespace chicane {

/// A span that asks for more on one side of one road spaces them more widely.
constexpr double mostPropsOnRoad = 10'000;

/// What a span stands along one piece of it. Those of rules are clear of crossings, other roads, water and tunnels.
std::vector<Prop> plant(const Network& network, const Span& span, const SpanPiece& piece);

/// About how many props all spans ask for, found without planting any.
double roughlyPlanted(const Document& document);

/// Whether what a span plants depends on where the span starts, and not only on its road.
bool isMeasuredFromStart(SpanKind kind);

} // namespace chicane
