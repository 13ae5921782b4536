#include "core/formats/sage/map_objects.h"

#include "core/formats/sage/blank_map.h"
#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/map_import.h"
#include "core/formats/sage/name_lists.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/segments.h"
#include "core/network/sage_units.h"

namespace chicane::sage {
namespace {

class ObjectPlacer {
public:
    ObjectPlacer(MapDraft& draft, const Network& network)
        : m_map(draft.map), m_names(m_map.file.names), m_shift(draft.shift), m_network(network),
          m_document(network.document()), m_surveyor(m_document), m_source(std::exchange(m_map.objects, {})),
          m_roles(shownRolesOf(m_source)), m_places(m_source.size() + 1)
    {
        for (size_t i = 0; i < m_source.size(); ++i) {
            if (m_roles[i] == Role::Ignored)
                m_places[i] = {m_source[i]};
            if (m_roles[i] == Role::RoadStart)
                draft.sourceRoadNames.insert(QString::fromLatin1(m_source[i].name));
            if (const std::optional<qint32> id = m_map.waypointIdOf(m_source[i]))
                m_sourceWaypoints.insert(*id);
        }
        m_typeNames = roadNamesIn(draft, m_document);
    }

    /// Roads come out in the project's order, since that affects how the game draws them.
    void place(const Road& road)
    {
        const std::optional<QByteArray> bridge = bridgeNameOf(m_network, road);
        const bool keepsPlace =
            hasRole(road.source, bridge ? Role::BridgeStart : Role::RoadStart) && *road.source > m_lastRoad;
        // New roads go last, until one of the map's own turns out to follow them.
        if (keepsPlace && m_lastRoad < 0)
            std::swap(m_places[size_t(*road.source)], m_places.back());
        if (keepsPlace)
            m_lastRoad = *road.source;
        else if (!m_network.shape(road.id)->drawn)
            return;

        const QByteArray name = bridge.value_or(m_typeNames.value(road.type).toLatin1());
        std::vector<MapObject>& out = m_lastRoad < 0 ? m_places.back() : m_places[size_t(m_lastRoad)];
        const std::vector<RoadPoint> points = pointsAlong(m_surveyor, road.id);
        for (size_t i = 1; i < points.size(); ++i) {
            const bool isOld = keepsPlace && i == 1;
            MapObject start = isOld ? m_source[size_t(m_lastRoad)]
                                    : newObject(name, bridge ? MapObject::BridgeStart : MapObject::RoadStart);
            MapObject end = isOld ? m_source[size_t(m_lastRoad) + 1]
                                  : newObject(name, bridge ? MapObject::BridgeEnd : MapObject::RoadEnd);
            if (start.name != name)
                start.name = end.name = name;
            out.push_back(movedTo(start, points[i - 1]));
            out.push_back(movedTo(end, points[i]));
        }
    }

    void place(const Object& object)
    {
        const std::optional<QString> typeName = textOf(m_document[object.type], objectProperty);
        if (!typeName)
            return;
        const QByteArray name = typeName->toLatin1();
        const MapObject* origin = hasRole(object.source, Role::Thing) ? &m_source[size_t(*object.source)] : nullptr;
        if (origin != nullptr && origin->name != name && (name == waypointTypeName || m_map.waypointIdOf(*origin)))
            origin = nullptr;

        MapObject thing = origin ? *origin : newObject(name, 0);
        thing.name = name;
        const Footing footing = m_network.footing(object.id);
        moveTo(thing, footing.position);
        if (origin == nullptr || object.place || object.heading != compassHeadingOf(thing))
            thing.angle = float(wrapAngle(pi / 2 - footing.heading));
        if (object.lift != liftOf(thing)) {
            thing.z = float(object.lift * sageUnitsPerMetre);
            thing.chunk.version = std::max<quint16>(thing.chunk.version, 3);
        }
        copyLabels(object, thing);
        const bool keepsPlace = origin != nullptr && !m_claimed.contains(*object.source);
        if (keepsPlace)
            m_claimed.insert(*object.source);
        (keepsPlace ? m_places[size_t(*object.source)] : m_added).push_back(thing);
    }

    /// The game opens its view at the first, and needs two for a skirmish.
    void placeStarts()
    {
        const Table<Node>& nodes = m_document.all<Node>();
        const Vec2 first = nodes.empty() ? Vec2() : nodes.begin()->position;
        Vec2 furthest = first + Vec2{10, 10};
        for (const Node& node : nodes)
            furthest = norm(node.position - first) > norm(furthest - first) ? node.position : furthest;
        for (const auto& [label, position] : {std::pair("Player_1_Start", first), {"Player_2_Start", furthest}}) {
            const auto isIt = [&, wanted = label](const MapObject& own) {
                return own.dictionary.text(m_names, "waypointName") == wanted;
            };
            if (std::any_of(m_added.begin(), m_added.end(), isIt))
                continue;
            MapObject& start = m_added.emplace_back(newObject(waypointTypeName.toByteArray(), 0));
            moveTo(start, position);
            set(start, "waypointName", QByteArray(label));
        }
    }

    void finish()
    {
        gatherPlaces();
        QSet<QString> labels;
        QSet<qint32> gone = m_sourceWaypoints;
        for (const MapObject& object : m_map.objects) {
            for (const char* key : {"waypointName", "objectName"})
                labels.insert(QString::fromLatin1(object.dictionary.text(m_names, key)));
            if (const std::optional<qint32> id = m_map.waypointIdOf(object))
                gone.remove(*id);
        }
        std::erase_if(m_map.links,
                      [&](WaypointLink link) { return gone.contains(link.from) || gone.contains(link.to); });
        for (MapObject& object : m_added) {
            makeDistinct(object, labels);
            m_map.objects.push_back(object);
        }
    }

private:
    bool hasRole(std::optional<int> index, Role role) const
    {
        return index && *index >= 0 && *index < std::ssize(m_roles) && m_roles[size_t(*index)] == role;
    }

    void set(MapObject& object, const QByteArray& key, const Dictionary::Value& value)
    {
        // Version 1 has no dictionary.
        object.chunk.version = std::max<quint16>(object.chunk.version, 2);
        object.dictionary.set(m_names, key, value);
    }

    void copyLabels(const Object& object, MapObject& thing)
    {
        for (const Label& label : objectLabels) {
            const auto orUsual = [&](const QByteArray& text) {
                return text.isEmpty() ? QByteArray(label.usual) : text;
            };
            const QByteArray wanted = orUsual(textOf(object, label.key).value_or(QString()).toLatin1());
            if (wanted != orUsual(thing.dictionary.text(m_names, label.key)))
                set(thing, label.key, wanted);
        }
    }

    void giveUniqueId(MapObject& object)
    {
        set(object, "uniqueID", QByteArray(object.name + ' ' + QByteArray::number(m_source.size() + m_newCount++)));
    }

    MapObject newObject(const QByteArray& name, quint32 flags)
    {
        MapObject object = blankObject(m_names);
        object.name = name;
        object.flags = flags;
        giveUniqueId(object);
        return object;
    }

    void moveTo(MapObject& object, Vec2 position) const
    {
        // Compared first, so that a negative zero stays one.
        const Vec2 units = toSage(position + m_shift);
        object.x = object.x == float(units.x) ? object.x : float(units.x);
        object.y = object.y == float(units.y) ? object.y : float(units.y);
    }

    MapObject movedTo(MapObject point, const RoadPoint& wanted) const
    {
        moveTo(point, wanted.position);
        for (const auto& [flag, isSet] : {std::pair(MapObject::Angled, wanted.flags.angled),
                                          {MapObject::Tight, wanted.flags.tight},
                                          {MapObject::Join, wanted.flags.cap}})
            point.flags = isSet ? point.flags | flag : point.flags & ~flag;
        return point;
    }

    /// A stray start goes if it would now pair with the object after it.
    void gatherPlaces()
    {
        const std::vector<Role> roles = rolesOf(m_source);
        std::vector<MapObject>& out = m_map.objects;
        size_t strays = 0;
        for (size_t i = 0; i < m_places.size(); ++i) {
            for (const MapObject& object : m_places[i]) {
                for (; strays > 0 && roleBefore(out.back(), &object) != Role::Ignored; --strays)
                    out.pop_back();
                const bool isStray = i < roles.size() && roles[i] == Role::Ignored && &object == m_places[i].data();
                strays = isStray ? strays + 1 : 0;
                out.push_back(object);
            }
        }
    }

    /// Scripts find objects and waypoints by name, so a copy must not answer to its original's.
    void makeDistinct(MapObject& object, QSet<QString>& labels)
    {
        giveUniqueId(object);
        const bool isWaypoint = object.name == waypointTypeName || m_map.waypointIdOf(object);
        const char* key = isWaypoint ? "waypointName" : "objectName";
        const QString label = QString::fromLatin1(object.dictionary.text(m_names, key));
        if (isWaypoint || !label.isEmpty())
            set(object, key, claimName(labels, label.isEmpty() ? "Waypoint" : label).toLatin1());
        if (!isWaypoint)
            return;
        while (m_sourceWaypoints.contains(++m_lastWaypoint)) {
        }
        set(object, "waypointID", m_lastWaypoint);
    }

    MapFile& m_map;
    NameTable& m_names;
    Vec2 m_shift;
    const Network& m_network;
    const Document& m_document;
    Surveyor m_surveyor;
    std::vector<MapObject> m_source;
    std::vector<Role> m_roles;
    std::vector<std::vector<MapObject>>
        m_places; ///< What now stands where each of the source's objects stood, and after.
    std::vector<MapObject> m_added;
    QHash<RoadTypeId, QString> m_typeNames;
    QSet<int> m_claimed;
    QSet<qint32> m_sourceWaypoints;
    int m_lastRoad = -1;
    qint32 m_lastWaypoint = 0;
    size_t m_newCount = 0;
};

} // namespace

Status placeObjects(MapDraft& draft, const Network& network, const Progress& progress)
{
    const Document& document = network.document();
    ObjectPlacer placer(draft, network);
    qsizetype done = 0;
    for (const Road& road : document.all<Road>()) {
        if (Status going = progress.report(done++, document.all<Road>().size()); !going)
            return going;
        placer.place(road);
    }
    for (const Object& object : document.all<Object>())
        placer.place(object);
    if (document.settings().sourceMap.isEmpty())
        placer.placeStarts();
    placer.finish();
    return {};
}

QHash<RoadTypeId, QString> roadNamesIn(const MapDraft& draft, const Document& document)
{
    QHash<RoadTypeId, QString> names = definitionNames(document);
    QSet<QString> unclaimed = draft.sourceRoadNames;
    for (const RoadType& type : document.all<RoadType>()) {
        if (names.contains(type.id) && unclaimed.remove(type.name))
            names[type.id] = type.name;
    }
    return names;
}

std::optional<QByteArray> bridgeNameOf(const Network& network, const Road& road)
{
    const Document& document = network.document();
    if (const std::optional<QString> own = textOf(document[road.type], bridgeProperty))
        return own->toLatin1();
    const auto restsOnLand = [&](NodeId node) {
        const Document::Arms& arms = document.armsOf(node);
        return std::any_of(arms.begin(), arms.end(), [&](RoadId arm) { return !document[arm].bridge; });
    };
    if (!road.bridge || !restsOnLand(road.from) || !restsOnLand(road.to))
        return {};
    Surveyor surveyor(document);
    return pointsAlong(surveyor, road.id).size() == 2 ? std::optional(stockBridgeName.toByteArray()) : std::nullopt;
}

} // namespace chicane::sage
