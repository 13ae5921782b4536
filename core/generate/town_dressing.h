#pragma once

#include "core/geometry/dice.h"
#include "core/model/document.h"

namespace chicane {

/// Lines `streets` with buildings, the first ones closely, and plants trees along the town's other roads.
void dressTown(Document& document, const QList<RoadId>& streets, Dice& dice);

} // namespace chicane
