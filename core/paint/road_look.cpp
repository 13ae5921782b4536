#include "core/paint/road_look.h"

namespace chicane::paint {

std::map<QString, RoadLook> bundledRoadLooks()
{
    std::map<QString, RoadLook> looks{
        {"two-lane", {.seed = 3}},
        {"four-lane",
         {.colour = QColor(0x5b5e67), .widthMetres = 14.4, .lanes = 4, .centreLine = LineStyle::Double, .wear = 0.4}},
        {"gravel",
         {.surface = RoadSurface::Gravel,
          .colour = QColor(0xbfb398),
          .accent = QColor(0xc9c3b4),
          .widthMetres = 6,
          .lanes = 1,
          .centreLine = LineStyle::None,
          .edgeLines = LineStyle::None,
          .edge = EdgeStyle::Frayed,
          .wear = 0.8}},
        {"dirt",
         {.surface = RoadSurface::Dirt,
          .colour = QColor(0xb08a5e),
          .accent = QColor(0x8a944b),
          .widthMetres = 4.5,
          .lanes = 1,
          .centreLine = LineStyle::None,
          .edgeLines = LineStyle::None,
          .edge = EdgeStyle::Frayed,
          .wear = 0.9}},
        {"cobbles",
         {.surface = RoadSurface::Cobbles,
          .colour = QColor(0x96918b),
          .accent = QColor(0xbba98e),
          .widthMetres = 6.5,
          .centreLine = LineStyle::None,
          .edgeLines = LineStyle::None,
          .edge = EdgeStyle::Bordered}},
    };
    // Stand-ins for a SAGE map's textures, at the sizes of the stock types.
    for (const auto& [name, width] : {std::pair("two-lane", 8.75), {"four-lane", 15.0}, {"cobbles", 7.5}}) {
        RoadLook& look = looks[QStringLiteral("sage-") + name] = looks.at(name);
        look.widthMetres = width;
        look.widthInTexture = 0.9;
    }
    return looks;
}

} // namespace chicane::paint
