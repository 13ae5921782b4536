#include "core/formats/routes/osm_tags.h"

#include "core/model/catalogue.h"

#include <charconv>

namespace chicane {
namespace {

using OsmValues = std::initializer_list<std::string_view>;

bool isAmong(std::string_view value, OsmValues values)
{
    return std::find(values.begin(), values.end(), value) != values.end();
}

struct RoadClass {
    std::string_view highway;
    const char* name;
    const char* like; ///< The bundled type that it takes its look from.
    double width;
    double oneWayWidth;
};

// Names are project data and are not translated.
constexpr std::array<RoadClass, 16> roadClasses{{
    {"motorway", "Motorway", "Two-lane", 9, 8.5},
    {"trunk", "Trunk road", "Two-lane", 8.5, 7.8},
    {"primary", "Primary road", "Two-lane", 7.8, 6.5},
    {"secondary", "Secondary road", "Two-lane", 7, 6},
    {"tertiary", "Tertiary road", "Two-lane", 6.5, 5.5},
    {"motorway_link", "Slip road", "Two-lane", 6.5, 5},
    {"trunk_link", "Slip road", "Two-lane", 6.5, 5},
    {"primary_link", "Slip road", "Two-lane", 6.5, 5},
    {"secondary_link", "Slip road", "Two-lane", 6.5, 5},
    {"tertiary_link", "Slip road", "Two-lane", 6.5, 5},
    {"unclassified", "Minor road", "Two-lane", 5.5, 4.5},
    {"road", "Minor road", "Two-lane", 5.5, 4.5},
    {"residential", "Residential street", "Street", 5.5, 4.5},
    {"living_street", "Living street", "Cobbles", 5, 4},
    {"service", "Service road", "Two-lane", 4, 3.5},
    {"raceway", "Raceway", "Circuit", 10, 10},
}};

const RoadClass* roadClassOf(const OsmWay& way)
{
    const auto* found = std::find_if(roadClasses.begin(), roadClasses.end(),
                                     [&](const RoadClass& each) { return each.highway == way.tag("highway"); });
    return found == roadClasses.end() ? nullptr : found;
}

std::optional<int> wholeNumberIn(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    int number = 0;
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() ? std::optional(number)
                                                                                             : std::nullopt;
}

/// The bundled type for a surface that is not asphalt.
const char* surfaceOf(const OsmWay& way)
{
    const std::string_view surface = way.tag("surface");
    if (isAmong(surface, {"cobblestone", "sett", "unhewn_cobblestone", "paving_stones"}))
        return "Cobbles";
    if (isAmong(surface, {"unpaved", "gravel", "fine_gravel", "compacted", "pebblestone"}))
        return "Gravel";
    return isAmong(surface, {"dirt", "earth", "ground", "grass", "mud", "sand"}) ? "Dirt" : nullptr;
}

RoadType roadTypeOf(const OsmWay& way, bool oneWay)
{
    constexpr double laneWidth = 2.75;
    const RoadClass& roadClass = *roadClassOf(way);
    const char* surface = surfaceOf(way);
    const bool fourLanes = !oneWay && surface == nullptr && wholeNumberIn(way.tag("lanes")) >= 4;

    RoadType type = bundledRoadType(fourLanes ? "Four-lane" : surface ? surface : roadClass.like);
    type.name = roadClass.name;
    if (fourLanes) {
        type.name += ", four lanes";
        return type;
    }
    type.width = oneWay ? roadClass.oneWayWidth : roadClass.width;
    // Mapped carriageways run close side by side.
    type.left.width = type.right.width = std::min(type.left.width, 1.0);
    if (surface)
        type.name += ", " + QString(surface).toLower();
    if (oneWay) {
        type.name += ", one-way";
        type.lanes = QList<LaneDirection>(type.width >= 2 * laneWidth ? 2 : 1, LaneDirection::Forward);
    }
    return type;
}

} // namespace

bool isDrivable(const OsmWay& way)
{
    return roadClassOf(way) != nullptr && way.tag("area") != "yes";
}

WayBuild buildOf(const OsmWay& way, Document& document)
{
    const auto has = [&](std::string_view key) { return !isAmong(way.tag(key), {"", "no", "false", "0"}); };
    WayBuild build;
    build.bridge = has("bridge");
    build.tunnel = has("tunnel") && !build.bridge;
    build.roundabout = isAmong(way.tag("junction"), {"roundabout", "circular"});
    build.backwards = isAmong(way.tag("oneway"), {"-1", "reverse"});
    const bool implied = way.tag("oneway").empty() && (build.roundabout || way.tag("highway") == "motorway");
    build.oneWay = implied || build.backwards || isAmong(way.tag("oneway"), {"yes", "true", "1"});
    build.level = wholeNumberIn(way.tag("layer")).value_or(0);
    if (build.level == 0)
        build.level = int(build.bridge) - int(build.tunnel);
    build.type = adopt(document, roadTypeOf(way, build.oneWay));
    return build;
}

Properties propertiesOf(const OsmWay& way)
{
    Properties properties{{"osm_way", double(way.id)}};
    for (const char* key : {"highway", "name", "ref", "junction", "maxspeed"}) {
        if (const std::string_view value = way.tag(key); !value.empty())
            properties.insert(key, QString::fromUtf8(value.data(), qsizetype(value.size())));
    }
    return properties;
}

} // namespace chicane
