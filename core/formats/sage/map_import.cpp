#include "core/formats/sage/map_import.h"

#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/longest_drive.h"
#include "core/formats/sage/map_terrain.h"
#include "core/formats/sage/name_lists.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/stand_ins.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/network/sage_units.h"
#include "core/network/topology.h"

namespace chicane::sage {
namespace {

constexpr qsizetype mostObjectTypes = 20'000;
constexpr double mostRoadKilometres = 10'000;
/// Twice the side of the largest map.
constexpr double furthestShownMetres = 2 * HeightMap::largestSide * Terrain::spacing;

/// Map makers run roads up cliffs, where no one is meant to drive.
bool climbsACliff(const Document& document, const Road& road)
{
    constexpr double steepestGrade = 0.5;
    const HeightGrid land = toSage(*document.settings().terrain);
    const Vec2 from = toSage(document[road.from].position);
    const Vec2 to = toSage(document[road.to].position);
    const int steps = int(std::clamp(norm(to - from) / HeightGrid::spacing, 1.0, 1000.0));
    const auto heightAt = [&](int step) { return land.heightAt(mix(from, to, double(step) / steps)); };
    for (int step = 0; step < steps && !road.bridge; ++step) {
        if (std::abs(heightAt(step + 1) - heightAt(step)) > steepestGrade * norm(to - from) / steps)
            return true;
    }
    return false;
}

class MapImporter {
public:
    MapImporter(const MapFile& map, const GameData& game) : m_map(map), m_game(game) {}

    Result<Import> run(const QByteArray& file, const Progress& progress)
    {
        Settings settings;
        settings.asSage = true;
        settings.terrain = terrainOf(m_map.heights);
        settings.sourceMap = file;
        settings.credit = m_map.credit();
        m_document.put(settings);
        // The order of the definitions is the order of drawing.
        for (const RoadDefinition& definition : m_game.ini.roads)
            m_roadTypes.insert({definition.name, false}, m_document.add(standInForRoad(definition.name)));

        const std::vector<Role> roles = shownRolesOf(m_map.objects);
        for (size_t i = 0; i < roles.size(); ++i) {
            const Status going =
                add(roles[i], i).and_then([&] { return progress.report(qsizetype(i), std::ssize(roles)); });
            if (!going)
                return failure(going.error());
        }
        addStage();

        Import import{m_document};
        applyDefinitions(import, m_game, true);
        addNote(import.notes,
                m_game.ini.roads.isEmpty()
                    ? Text::tr("No Roads.ini was found, so the widths and looks of these road types are guesses: %1.")
                    : Text::tr("Road types that Roads.ini does not define, drawn 30 units wide as in the game: %1."),
                m_undefined);
        addNote(import.notes, Text::tr("Stray road points and objects far off the map, kept but not shown: %1."),
                std::count(roles.begin(), roles.end(), Role::Ignored));
        for (const QByteArray name : {"PolygonTriggers", "GlobalLighting", "WaypointsList"}) {
            if (m_map.file.names.contains(name) && m_map.file.find(name) == nullptr)
                import.notes.append(Text::tr("The map may be cut off: it has no %1.").arg(QString::fromLatin1(name)));
        }
        return import;
    }

private:
    Status add(Role role, size_t index)
    {
        if (role == Role::Thing)
            addObject(index);
        if (m_roadTypes.size() > 2 * RoadsIni::mostDefinitions || m_objectTypes.size() > mostObjectTypes)
            return failure(Text::tr("the map has more than %1 types of road or %2 types of object")
                               .arg(2 * RoadsIni::mostDefinitions)
                               .arg(mostObjectTypes));
        return role == Role::RoadStart || role == Role::BridgeStart ? addRoad(index, role == Role::BridgeStart)
                                                                    : Status();
    }

    Status addRoad(size_t index, bool bridge)
    {
        const MapObject& start = m_map.objects[index];
        const MapObject& end = m_map.objects[index + 1];
        Road road;
        road.from = nodeAt(start);
        road.to = nodeAt(end);
        road.type = roadTypeNamed(QString::fromLatin1(start.name), bridge);
        road.bridge = bridge;
        road.start = start.pointFlags();
        road.end = end.pointFlags();
        road.source = int(index);
        m_document.add(road);
        m_roadMetres += norm(fromSage(end.position() - start.position()));
        if (m_roadMetres > 1000 * mostRoadKilometres)
            return failure(Text::tr("the map has more than %1 km of road").arg(mostRoadKilometres));
        if (std::max(m_document.armsOf(road.from).size(), m_document.armsOf(road.to).size()) > mostArms)
            return failure(
                Text::tr("more than %1 road segments meet at an end of object %2").arg(mostArms).arg(index + 1));
        return {};
    }

    NodeId nodeAt(const MapObject& point)
    {
        NodeId& id = m_nodes[{point.x, point.y}];
        if (!id) {
            Node node;
            node.position = fromSage(point.position()) + Vec2();
            node.corner = {CurveKind::Eased, 0, true};
            id = m_document.add(node);
        }
        return id;
    }

    RoadTypeId roadTypeNamed(const QString& name, bool bridge)
    {
        RoadTypeId& id = m_roadTypes[{name, bridge}];
        if (id)
            return id;
        RoadType type = bridge ? standInForBridge(name) : undefinedRoadType(name, m_game);
        if (bridge)
            type.properties[bridgeProperty] = name;
        else
            m_undefined.append(name);
        return id = m_document.add(type);
    }

    void addObject(size_t index)
    {
        const MapObject& thing = m_map.objects[index];
        const QString name = QString::fromLatin1(thing.name);
        ObjectTypeId& typeId = m_objectTypes[name];
        if (!typeId) {
            ObjectType type = standInForObject(name);
            type.properties[objectProperty] = name;
            typeId = m_document.add(type);
        }
        Object object;
        object.type = typeId;
        object.position = fromSage(thing.position()) + Vec2();
        object.heading = compassHeadingOf(thing);
        object.lift = liftOf(thing);
        object.layer = layerFor(thing);
        object.source = int(index);
        for (const auto& [key, usual] : objectLabels) {
            if (const QByteArray text = thing.dictionary.text(m_map.file.names, key); !text.isEmpty() && text != usual)
                object.properties[key] = QString::fromLatin1(text);
        }
        m_document.add(object);
    }

    /// What players never see is on layers that the stage does not show.
    LayerId layerFor(const MapObject& thing)
    {
        const bool isWaypoint = m_map.waypointIdOf(thing).has_value();
        if (!isWaypoint && !isEffect(QString::fromLatin1(thing.name)))
            return {};
        return adopt(m_document, Layer{{}, isWaypoint ? "Waypoints" : "Sounds and effects"});
    }

    /// Most of a map's "roads" are markings and pavements, which a stage takes only if there is nothing else.
    void addStage()
    {
        QList<RoadId> all;
        QList<RoadId> drivable;
        for (const Road& road : m_document.all<Road>()) {
            all.append(road.id);
            if (!m_document[road.type].lanes.isEmpty() && !climbsACliff(m_document, road))
                drivable.append(road.id);
        }
        Stage stage;
        stage.name = QStringLiteral("Stage 1");
        stage.route = longestDrive(m_document, drivable);
        if (stage.route.isEmpty())
            stage.route = longestDrive(m_document, all);
        Environment around;
        around.name = QStringLiteral("Map");
        around.ground = standInForGround(QString::fromLatin1(m_map.commonestGround()));
        stage.environment = m_document.add(around);
        m_document.add(stage);
    }

    const MapFile& m_map;
    const GameData& m_game;
    Document m_document;
    std::map<std::pair<float, float>, NodeId> m_nodes;
    QHash<std::pair<QString, bool>, RoadTypeId> m_roadTypes; ///< Bridges' names are apart from roads'.
    QHash<QString, ObjectTypeId> m_objectTypes;
    QStringList m_undefined;
    double m_roadMetres = 0;
};

} // namespace

Result<Import> readMap(const ImportSource& source)
{
    const Result<MapFile> map = MapFile::read(source.bytes);
    if (!map)
        return failure(map.error());
    return GameData::open(source.options.game, source.path, source.progress.step(0, 0.5))
        .and_then([&](GameData&& game) {
            return game.readDefinitions().and_then([&] {
                game.readMapDefinitions();
                return MapImporter(*map, game).run(source.bytes, source.progress.step(0.5, 1));
            });
        });
}

std::vector<Role> shownRolesOf(const std::vector<MapObject>& objects)
{
    const auto isOnPlan = [&](size_t index) {
        const Vec2 position = fromSage(objects[index].position());
        return Bounds::around({}, furthestShownMetres).contains(position);
    };
    std::vector<Role> roles = rolesOf(objects);
    for (size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] == Role::End && !(isOnPlan(i - 1) && isOnPlan(i)))
            roles[i - 1] = roles[i] = Role::Ignored;
        if (roles[i] == Role::Thing && !isOnPlan(i))
            roles[i] = Role::Ignored;
    }
    return roles;
}

double liftOf(const MapObject& object)
{
    const double metres = roundTo(object.z / sageUnitsPerMetre, 0.001);
    return object.chunk.version >= 3 && limits::height.contains(metres) ? metres : 0;
}

double compassHeadingOf(const MapObject& object)
{
    return std::isfinite(object.angle) ? roundTo(degrees(wrapAngle(pi / 2 - object.angle)), 0.01) : 0;
}

} // namespace chicane::sage
