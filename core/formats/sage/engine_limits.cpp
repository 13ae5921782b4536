#include "core/formats/sage/engine_limits.h"

#include "core/formats/sage/map_import.h"
#include "core/formats/sage/map_objects.h"
#include "core/formats/sage/name_lists.h"
#include "core/network/sage_units.h"
#include "core/sage/layout.h"

namespace chicane::sage {
namespace {

constexpr qsizetype mostPieces = 4000;
constexpr qsizetype mostVerticesInView = 3000;
constexpr qsizetype mostIndicesInView = 5000;
constexpr qsizetype mostVerticesInPiece = 500;
constexpr qsizetype mostBridges = 200;
constexpr qsizetype mostWaypoints = 16'000;
constexpr int largestUsualSide = 600;

/// The game draws about 128 cells each way at a time, which is taken as two by two of these.
constexpr double halfViewUnits = 64 * HeightGrid::spacing;

struct NamedPlan {
    Plan plan;
    QStringList names;
};

NamedPlan planOf(const MapDraft& draft, const Document& document)
{
    NamedPlan named;
    QHash<QByteArray, size_t> numbers;
    const QHash<RoadTypeId, QString> names = roadNamesIn(draft, document);
    for (const RoadType& type : document.all<RoadType>()) {
        if (names.contains(type.id))
            numbers.insert(names[type.id].toLatin1(), named.plan.types.size());
        named.plan.types.push_back(toSage(type));
        named.names.append(type.name);
    }
    const std::vector<MapObject>& objects = draft.map.objects;
    const std::vector<Role> roles = shownRolesOf(objects);
    for (size_t i = 0; i < objects.size(); ++i) {
        if (roles[i] == Role::RoadStart)
            named.plan.edges.push_back({numbers.value(objects[i].name),
                                        {objects[i].position(), objects[i + 1].position()},
                                        {objects[i].pointFlags(), objects[i + 1].pointFlags()}});
    }
    return named;
}

/// Each with the number of its type.
std::vector<std::pair<size_t, Piece>> piecesOf(const Plan& plan)
{
    const Layout layout = layOut(plan);
    std::vector<std::pair<size_t, Piece>> pieces;
    for (size_t edge = 0; edge < plan.edges.size(); ++edge) {
        if (const std::optional<LaidStraight>& straight = layout.straights[edge])
            pieces.emplace_back(plan.edges[edge].type, straight->piece);
    }
    forEachNodePiece(layout, [&](const Site& site, const Piece& piece) { pieces.emplace_back(site.type, piece); });
    return pieces;
}

void listRoadLimits(QStringList& passed, const MapDraft& draft, const Document& document)
{
    const auto [plan, names] = planOf(draft, document);
    const std::vector<std::pair<size_t, Piece>> pieces = piecesOf(plan);
    if (std::ssize(pieces) > mostPieces)
        passed.append(Text::tr("The roads make %1 pieces, and the game draws %2 (MaxRoadSegments in GameData.ini).")
                          .arg(pieces.size())
                          .arg(mostPieces));

    struct Load {
        qsizetype vertices = 0;
        qsizetype indices = 0;
    };
    const Terrain terrain = terrainOf(draft.map.heights);
    std::map<std::tuple<size_t, double, double>, Load> views;
    QStringList crowded;
    QStringList overlong;
    for (const auto& [type, piece] : pieces) {
        const qsizetype ribs = std::ssize(drape(piece, toSage(terrain), plan.types[type]));
        const Vec2 at = (piece.corners[0] + piece.corners[2]) / 2;
        if (2 * ribs > mostVerticesInPiece) {
            const Vec2 onPlan = fromSage(at) - draft.shift;
            overlong.append(roundedNumber(onPlan.x, 0) + ", " + roundedNumber(onPlan.y, 0));
        }
        for (const Vec2 step : {Vec2{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
            const Vec2 view = at / halfViewUnits + step;
            Load& load = views[{type, std::floor(view.x), std::floor(view.y)}];
            load.vertices += 2 * ribs;
            load.indices += 6 * (ribs - 1);
            if (load.vertices > mostVerticesInView || load.indices > mostIndicesInView)
                crowded.append(names[qsizetype(type)]);
        }
    }
    addNote(passed, Text::tr("Straights too long for the game to drape, which need splitting, lie at: %1."), overlong);
    addNote(passed,
            Text::tr("In places one view may hold more than the game draws of a road type (MaxRoadVertex and "
                     "MaxRoadIndex in GameData.ini): %1."),
            crowded);
}

} // namespace

QStringList passedLimits(const MapDraft& draft, const Document& document)
{
    const MapFile& map = draft.map;
    QStringList passed;
    listRoadLimits(passed, draft, document);

    const std::vector<Role> roles = rolesOf(map.objects);
    if (const auto bridges = std::count(roles.begin(), roles.end(), Role::BridgeStart); bridges > mostBridges)
        passed.append(Text::tr("There are %1 bridges, and the game draws %2.").arg(bridges).arg(mostBridges));
    const auto isWaypoint = [&](const MapObject& object) { return map.waypointIdOf(object).has_value(); };
    if (const auto count = std::count_if(map.objects.begin(), map.objects.end(), isWaypoint); count > mostWaypoints)
        passed.append(Text::tr("There are %1 waypoints, and WorldBuilder takes %2.").arg(count).arg(mostWaypoints));
    if (document.settings().sourceMap.isEmpty() && std::max(map.heights.columns, map.heights.rows) > largestUsualSide)
        passed.append(
            Text::tr("The map has %1 by %2 cells. Published maps stay under %3 a side, so the game may not cope.")
                .arg(map.heights.columns)
                .arg(map.heights.rows)
                .arg(largestUsualSide));
    return passed;
}

} // namespace chicane::sage
