#include "core/formats/routes/osm_import.h"

#include "core/base/text.h"
#include "core/formats/routes/earth.h"
#include "core/formats/routes/main_route.h"
#include "core/formats/routes/osm_tags.h"
#include "core/formats/routes/street_map.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

/// Turns the places into metres on the plan, and returns where on earth that lies.
Result<GeoOrigin> putMapOnPlan(OsmWays& map, const std::vector<Street>& streets, double scale)
{
    std::vector<Vec2> positions;
    for (const Street& street : streets) {
        for (const OsmId node : street.nodes)
            positions.push_back(map.places[node]);
    }
    const GeoOrigin origin = middleOnEarth(positions);
    const EarthFrame frame(origin);
    for (auto& [node, place] : map.places) {
        place = frame.toPlan(place) * scale;
        if (const Status valid = checkOnPlan(place); !valid)
            return failure(valid.error());
    }
    return origin;
}

/// Maps have nodes on top of each other. A street between two of them gets a little length, so that it still joins
/// them.
void openUpSpecks(OsmWays& map, std::vector<Street>& streets)
{
    constexpr double least = 0.05;
    const auto isSpeck = [&](const Street& street) {
        return std::all_of(street.nodes.begin(), street.nodes.end(), [&](OsmId node) {
            return norm(map.places[node] - map.places[street.nodes.front()]) < least;
        });
    };
    for (const Street& street : streets) {
        if (street.nodes.front() != street.nodes.back() && isSpeck(street))
            map.places[street.nodes.back()].x += 2 * least;
    }
    std::erase_if(streets, isSpeck);
}

Status checkArms(const std::vector<Street>& streets)
{
    QHash<OsmId, qsizetype> arms;
    for (const Street& street : streets) {
        for (const OsmId end : {street.nodes.front(), street.nodes.back()}) {
            if (++arms[end] > mostArms)
                return failure(Text::tr("more than %1 roads meet at node %2").arg(mostArms).arg(end));
        }
    }
    return {};
}

QStringList notesOn(const OsmWays& map)
{
    const auto broken = std::count_if(map.ways.begin(), map.ways.end(), [&](const OsmWay& way) {
        return std::any_of(way.nodes.begin(), way.nodes.end(), [&](OsmId node) { return !map.places.contains(node); });
    });
    if (broken == 0)
        return {};
    return {Text::tr("Ways that were cut short where the file lacks their nodes: %1.").arg(broken)};
}

Result<Import> networkFrom(OsmWays map, const FitOptions& options, const Progress& progress)
{
    std::vector<Street> streets = streetsOf(map);
    if (streets.empty())
        return failure(map.ways.empty()
                           ? Text::tr("there are no drivable roads; the file may be cut off before its ways")
                           : Text::tr("the file has ways, but not their nodes; export it with them"));
    const Result<GeoOrigin> origin = putMapOnPlan(map, streets, options.scale);
    if (!origin)
        return failure(origin.error());

    openUpSpecks(map, streets);
    if (streets.empty())
        return failure(Text::tr("none of the roads has any length"));

    if (const Status few = checkArms(streets); !few)
        return failure(few.error());

    Import import{{}, notesOn(map)};
    Settings settings;
    settings.origin = *origin;
    settings.credit = QStringLiteral("© OpenStreetMap contributors, ODbL 1.0, https://www.openstreetmap.org/copyright");
    import.document.put(settings);
    if (const Status built = addStreets(import, map, streets, options.tolerance, progress); !built)
        return failure(built.error());

    Stage stage;
    stage.name = QStringLiteral("Main road");
    stage.route = mainRouteOf(import.document);
    import.document.add(stage);
    return import;
}

} // namespace

Result<Import> readOpenStreetMap(const ImportSource& source, OsmEncoding encoding)
{
    return readHighways(source.bytes, encoding, isDrivable, source.progress.step(0, 0.25)).and_then([&](OsmWays map) {
        return networkFrom(std::move(map), source.options.fit, source.progress.step(0.25, 1));
    });
}

} // namespace chicane
