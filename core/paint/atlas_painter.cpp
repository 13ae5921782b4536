#include "core/paint/atlas_painter.h"

#include "core/paint/road_markings.h"
#include "core/paint/road_surface.h"

namespace chicane::paint {

QImage paintAtlas(const RoadLook& look, int size)
{
    const bool hasRoom = look.widthMetres > 0 && look.halfWidthMetres() > RoadLook::marginMetres;
    if (size < 1 || look.lanes < 1 || !hasRoom || look.widthInTexture > 1)
        return {};

    const double texelMetres = look.repeatMetres() / size;
    const AtlasLayout layout(look);
    const SurfaceBrush surface(look, texelMetres);
    const MarkingBrush markings(look, texelMetres);
    return paintTexels({size, size}, {1, 1}, [&](QPointF uv) {
        const RoadSpot spot = layout.locate(uv);
        return markings.over(surface.at(spot), spot);
    });
}

} // namespace chicane::paint
