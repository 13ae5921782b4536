#pragma once

#include <QColor>

#include <cstdint>
#include <map>

namespace chicane::paint {

enum class RoadSurface { Asphalt, Gravel, Dirt, Cobbles };

enum class LineStyle { None, Dashed, Solid, Double };

enum class EdgeStyle {
    Clean,    ///< Opaque right to the edge.
    Bordered, ///< Opaque, with a row of long stones.
    Frayed,   ///< Thins out raggedly to nothing at the edge.
};

/// Everything that decides how a road atlas looks. The defaults give a two-lane country road.
struct RoadLook {
    RoadSurface surface = RoadSurface::Asphalt;
    QColor colour{0x62, 0x65, 0x6d};
    /// Dust on asphalt, stones on gravel, weeds on dirt, the warmer stones among cobbles.
    QColor accent{0xb0, 0xa6, 0x92};
    double widthMetres = 7.8;  ///< RoadWidth, W. Positive.
    double widthInTexture = 1; ///< RoadWidthInTexture, k. Above 0 and at most 1, or the pieces would overlap.
    int lanes = 2;             ///< In both directions together; at least 1.
    LineStyle centreLine = LineStyle::Dashed; ///< Drawn only between an even number of lanes.
    LineStyle laneLines = LineStyle::Dashed;
    LineStyle edgeLines = LineStyle::Solid;
    QColor centreColour{0xf4, 0xf2, 0xe9};
    QColor lineColour{0xf4, 0xf2, 0xe9};
    EdgeStyle edge = EdgeStyle::Clean;
    double wear = 0.5; ///< 0 for new, 1 for neglected.
    std::uint32_t seed = 1;

    /// From the edge of the road to the middle of the edge line.
    static constexpr double marginMetres = 0.32;

    /// The length of road that the whole width of the atlas covers.
    double repeatMetres() const { return 4 * widthMetres; }
    double halfWidthMetres() const { return widthInTexture * widthMetres / 2; }
    double laneWidthMetres() const { return 2 * (halfWidthMetres() - marginMetres) / lanes; }

    /// An offset from the centre line, counted in lanes from one margin: whole numbers lie between lanes.
    double inLanes(double acrossMetres) const { return acrossMetres / laneWidthMetres() + lanes / 2.0; }

    bool operator==(const RoadLook&) const = default;
};

/// What the bundled atlases are painted from, by the names of their files.
std::map<QString, RoadLook> bundledRoadLooks();

} // namespace chicane::paint
