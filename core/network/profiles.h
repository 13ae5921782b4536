#pragma once

#include "core/network/surveyor.h"

// How height and width run along a road.

namespace chicane {

/// Through the road's nodes and points. A slope runs on through a corner; at free ends and across crossings it is
/// level.
Spline profileOf(Surveyor& surveyor, RoadId road, const CentreLine& line, Quantity quantity);

/// Whether a node or a point gives the road another width than its type's.
bool hasOwnWidths(const Document& document, RoadId road);

/// The shape's `lift`, laid on the project's terrain if it has any. A bridge spans its hollows.
/// A crossing is level, on the highest ground that it covers, and its arms ramp up to it.
Spline draped(const Document& document, const RoadShape& shape);

} // namespace chicane
