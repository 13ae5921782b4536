#pragma once

#include "core/paint/road_look.h"

#include <QImage>

namespace chicane::paint {

/// Paints every piece of a road type into a square atlas in the SAGE layout, `size` texels wide.
/// The same look always gives the same texels. Alpha is not premultiplied, and transparent texels are road-coloured.
/// Returns a null image if the size or the lane count is below 1, k is above 1, or the margins leave no room for lanes.
QImage paintAtlas(const RoadLook& look, int size);

} // namespace chicane::paint
