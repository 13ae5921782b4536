#include "core/model/document.h"

#include "core/model/schema.h"

namespace chicane {
namespace {

template <class Key, class List>
const List& listOrNone(const IdMap<Key, List>& lists, Key key)
{
    static const List none;
    const List* list = lists.find(key);
    return list ? *list : none;
}

/// Keeps the list in table order, so that it is the same after any history of edits as after a fresh load.
template <class List, class Record>
void insertInOrder(List& list, const Table<Record>& table, Id<Record> id)
{
    const qsizetype rank = table.rankOf(id);
    const auto earlier = [&](Id<Record> other) { return table.rankOf(other) < rank; };
    const bool last = list.isEmpty() || earlier(list.back());
    list.insert(last ? list.cend() : std::partition_point(list.cbegin(), list.cend(), earlier), id);
}

} // namespace

bool Document::contains(const RecordId& id) const
{
    return std::visit([this](auto typed) { return find(typed) != nullptr; }, id);
}

const Document::Arms& Document::armsOf(NodeId node) const
{
    return listOrNone(m_arms, node);
}

const QList<ObjectId>& Document::objectsOn(RoadId road) const
{
    return listOrNone(m_objects, road);
}

const QList<PointId>& Document::pointsOn(RoadId road) const
{
    return listOrNone(m_points, road);
}

const QList<SpanId>& Document::spansOn(RoadId road) const
{
    return listOrNone(m_spans, road);
}

const Environment& Document::environment(EnvironmentId id) const
{
    static const Environment usual;
    return id ? (*this)[id] : usual;
}

bool Document::isMarker(const Span& span) const
{
    return span.kind == SpanKind::Custom ? (*this)[span.custom].marker : span.kind >= SpanKind::Start;
}

bool Document::sameRecordsAs(const Document& other) const
{
    bool same = m_settings == other.m_settings;
    forEachTable([&]<class Record>(const char*, const Record&) {
        same = same && all<Record>().size() == other.all<Record>().size();
    });
    forEachTable([&]<class Record>(const char*, const Record&) {
        same = same && all<Record>().countChangesSince(other.all<Record>(), 1) == 0;
    });
    return same;
}

void Document::link(const Road& road)
{
    insertInOrder(m_arms[road.from], all<Road>(), road.id);
    if (road.to != road.from)
        insertInOrder(m_arms[road.to], all<Road>(), road.id);
}

void Document::link(const Object& object)
{
    if (object.place)
        insertInOrder(m_objects[object.place->road], all<Object>(), object.id);
}

void Document::link(const ProfilePoint& point)
{
    insertInOrder(m_points[point.place.road], all<ProfilePoint>(), point.id);
}

void Document::link(const Span& span)
{
    for (const Leg leg : span.extent.route) {
        if (!spansOn(leg.road).contains(span.id))
            insertInOrder(m_spans[leg.road], all<Span>(), span.id);
    }
}

void Document::unlink(const Span& span)
{
    for (const Leg leg : span.extent.route)
        m_spans[leg.road].removeOne(span.id);
}

void Document::unlink(const Road& road)
{
    m_arms[road.from].removeOne(road.id);
    m_arms[road.to].removeOne(road.id);
}

void Document::unlink(const Object& object)
{
    if (object.place)
        m_objects[object.place->road].removeOne(object.id);
}

void Document::unlink(const ProfilePoint& point)
{
    m_points[point.place.road].removeOne(point.id);
}

Route reversed(Route route)
{
    std::reverse(route.begin(), route.end());
    for (Leg& leg : route)
        leg = leg.turned();
    return route;
}

} // namespace chicane
