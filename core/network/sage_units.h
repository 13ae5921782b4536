#pragma once

#include "core/model/records.h"
#include "core/sage/draping.h"

// One metre is four of SAGE's units, which converts exactly in both directions.

namespace chicane {

constexpr double sageUnitsPerMetre = 4;

inline Vec2 toSage(Vec2 metres)
{
    return metres * sageUnitsPerMetre;
}

inline Vec2 fromSage(Vec2 units)
{
    return units / sageUnitsPerMetre;
}

inline sage::TypeSize toSage(const RoadType& type)
{
    return {type.width * sageUnitsPerMetre, type.widthInTexture};
}

/// A view of the terrain's heights, which must outlive it.
inline sage::HeightGrid toSage(const Terrain& terrain)
{
    const int columns = int(terrain.columns);
    return {columns,
            int(terrain.heights.size() / columns),
            {terrain.heights.constData(), size_t(terrain.heights.size())},
            toSage(terrain.origin),
            sageUnitsPerMetre};
}

/// The height of the terrain under a level line of road, or 0 in a project without terrain.
inline double restingHeight(const Settings& settings, Vec2 middle, Vec2 half)
{
    return settings.terrain
               ? sage::restingHeight(toSage(middle), toSage(half), toSage(*settings.terrain)) / sageUnitsPerMetre
               : 0;
}

} // namespace chicane
