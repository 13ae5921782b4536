#pragma once

#include "core/model/document.h"

namespace chicane {

/// Whether the leg keeps to its road's direction, if that is one-way.
bool mayDrive(const Document& document, Leg leg);

/// The shortest way between two nodes that keeps to one-way roads, and does not begin with `notFirst`.
/// None if there is no way.
std::optional<Route> shortestRoute(const Document& document, NodeId from, NodeId to, std::optional<Leg> notFirst = {});

/// The route with each gap filled by the shortest way across it, where there is one.
Route withGapsBridged(const Document& document, const Route& route, bool closed);

} // namespace chicane
