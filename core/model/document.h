#pragma once

#include "core/base/table.h"
#include "core/model/record_set.h"
#include "core/model/records.h"

#include <QVarLengthArray>

#include <tuple>

namespace chicane {

/// A whole project, as a value. Copies are cheap, independent, and safe to read from other threads.
///
/// Edits take a copy and write to it. Besides the records it keeps who refers to each node and road, so that an edit
/// never has to search the tables.
class Document {
public:
    using Arms = QVarLengthArray<RoadId, 4>;

    template <class Record>
    const Table<Record>& all() const
    {
        return std::get<Table<Record>>(m_tables);
    }

    template <class Record>
    const Record* find(Id<Record> id) const
    {
        return all<Record>().find(id);
    }

    const Settings& settings() const { return m_settings; }
    const Settings* find(SettingsId) const { return &m_settings; }

    /// The record must exist.
    template <class Record>
    const Record& operator[](Id<Record> id) const
    {
        return *find(id);
    }

    bool contains(const RecordId& id) const;

    /// Every road that starts or ends at the node, in the order of the roads.
    const Arms& armsOf(NodeId node) const;
    const QList<ObjectId>& objectsOn(RoadId road) const;
    const QList<PointId>& pointsOn(RoadId road) const;
    const QList<SpanId>& spansOn(RoadId road) const;

    /// A stage need not name one.
    const Environment& environment(EnvironmentId id) const;
    bool isMarker(const Span& span) const;

    NodeId startOf(Leg leg) const { return leg.reversed ? (*this)[leg.road].to : (*this)[leg.road].from; }
    NodeId endOf(Leg leg) const { return startOf(leg.turned()); }
    /// It ends where it starts, though it may have gaps on the way.
    bool isLoop(const Route& route) const { return !route.isEmpty() && endOf(route.back()) == startOf(route.front()); }
    Leg leaving(NodeId node, RoadId road) const { return {road, (*this)[road].from != node}; }

    /// Stores the record under a new id.
    template <class Record>
    Id<Record> add(Record record)
    {
        do
            record.id = {m_ids.next()};
        while (!record.id || find(record.id));
        put(record);
        return record.id;
    }

    /// Stores the record under its own id.
    template <class Record>
    void put(const Record& record)
    {
        const Record* old = find(record.id);
        if (old && *old == record)
            return;
        const bool relinks = !old || !sameLinks(*old, record);
        if (old && relinks)
            unlink(*old);
        std::get<Table<Record>>(m_tables).put(record);
        if (relinks)
            link(record);
    }

    void put(const Settings& settings) { m_settings = settings; }

    template <class Record>
    void change(Id<Record> id, const auto& modify)
    {
        Record record = (*this)[id];
        modify(record);
        put(record);
    }

    /// Removes only the record; what refers to it is the caller's to mend.
    template <class Record>
    void remove(Id<Record> id)
    {
        if (const Record* old = find(id))
            unlink(*old);
        std::get<Table<Record>>(m_tables).remove(id);
    }

    /// New ids follow from the seed: a fixed one makes an import repeatable, a random one keeps branches apart.
    void seedIds(std::uint64_t seed) { m_ids = IdSource(seed); }

    /// Quick between versions of one document.
    bool sameRecordsAs(const Document& other) const;

private:
    static bool sameLinks(const Road& a, const Road& b)
    {
        return std::minmax(a.from, a.to) == std::minmax(b.from, b.to);
    }
    static bool sameLinks(const Object& a, const Object& b)
    {
        return a.place.value_or(Place()).road == b.place.value_or(Place()).road;
    }
    static bool sameLinks(const auto&, const auto&) { return false; }
    void link(const Road& road);
    void link(const Object& object);
    void link(const ProfilePoint& point);
    void link(const Span& span);
    void link(const auto&) {}
    void unlink(const Road& road);
    void unlink(const Object& object);
    void unlink(const ProfilePoint& point);
    void unlink(const Span& span);
    void unlink(const auto&) {}

    std::tuple<Table<RoadType>, Table<ObjectType>, Table<Environment>, Table<CustomKind>, Table<Layer>, Table<Node>,
               Table<Road>, Table<ProfilePoint>, Table<Object>, Table<Span>, Table<Stage>>
        m_tables;
    Settings m_settings;
    IdMap<NodeId, Arms> m_arms;
    IdMap<RoadId, QList<ObjectId>> m_objects;
    IdMap<RoadId, QList<PointId>> m_points;
    IdMap<RoadId, QList<SpanId>> m_spans;
    IdSource m_ids;
};

/// The route the other way round.
Route reversed(Route route);

} // namespace chicane
