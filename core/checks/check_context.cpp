#include "core/checks/check_context.h"

#include "core/checks/obstruction.h"
#include "core/model/document_order.h"
#include "core/network/scenery.h"
#include "core/network/stale_roads.h"

namespace chicane {
namespace {

template <class Record>
QSet<Id<Record>> editsBetween(const Document& before, const Document& after)
{
    const std::vector<Id<Record>> ids = after.all<Record>().changesSince(before.all<Record>());
    return {ids.begin(), ids.end()};
}

void addEach(const auto& ids, std::vector<RecordId>& records)
{
    records.insert(records.end(), ids.begin(), ids.end());
}

void addAllOnThePlan(const Document& document, std::vector<RecordId>& records)
{
    addAllOf<Node>(document, records);
    addAllOf<Road>(document, records);
    addAllOf<Object>(document, records);
    addAllOf<Stage>(document, records);
}

QSet<RoadId> roadsUsedBy(const Stage* stage)
{
    QSet<RoadId> roads;
    for (const Route& route : stage ? stage->branches + QList<Route>{stage->route} : QList<Route>()) {
        for (const Leg leg : route)
            roads.insert(leg.road);
    }
    return roads;
}

} // namespace

std::vector<RecordId> recordsWithFiles(const Document& document)
{
    std::vector<RecordId> records{Settings::id};
    addAllOf<RoadType>(document, records);
    addAllOf<ObjectType>(document, records);
    addAllOf<Environment>(document, records);
    addAllOf<Span>(document, records);
    return records;
}

std::vector<RecordId> CheckContext::update(const Document& document)
{
    const Document before = m_network.document();
    if (!std::exchange(m_started, true)) {
        Damage ignored;
        m_network.update(document);
        updateStages(before, ignored);
        updateSolids(editsBetween<Object>(before, document), ignored);
        std::vector<RecordId> all = recordsWithFiles(document);
        addAllOnThePlan(document, all);
        return all;
    }

    QSet<RoadId> roads = staleRoads(before, document);
    // Grip and lanes leave a road's shape alone, but not what is safe on it.
    const QSet<RoadTypeId> roadTypes = editsBetween<RoadType>(before, document);
    for (const Road& road : roadTypes.isEmpty() ? Table<Road>() : document.all<Road>()) {
        if (roadTypes.contains(road.type))
            roads.insert(road.id);
    }
    const QSet<SpanId> spans = editsBetween<Span>(before, document);
    const QSet<ObjectTypeId> types = editsBetween<ObjectType>(before, document);
    // A type may be a part of any prefab, or any stage's vehicle.
    const bool typeAltered = std::any_of(types.begin(), types.end(), [&](ObjectTypeId id) {
        return before.find(id) != nullptr && document.find(id) != nullptr;
    });

    Damage damage;
    addAreas(roads, spans, damage);
    m_network.update(document);
    addAreas(roads, spans, damage);
    updateStages(before, damage);

    QSet<ObjectId> objects = editsBetween<Object>(before, document);
    for (const RoadId road : roads) {
        for (const ObjectId id : document.objectsOn(road))
            objects.insert(id);
    }
    for (const Object& object : typeAltered ? document.all<Object>() : Table<Object>())
        objects.insert(object.id);
    updateSolids(objects, damage);

    std::vector<RecordId>& records = damage.records;
    addEach(roads, records);
    addEach(spans, records);
    addEach(types, records);
    addEach(editsBetween<Node>(before, document), records);
    addEach(roadTypes, records);
    addEach(editsBetween<Environment>(before, document), records);
    if (before.settings() != document.settings())
        records.emplace_back(Settings::id);

    const bool quickerToCheckAll = qsizetype(damage.areas.size()) > 1000 + document.all<Road>().size() / 4;
    if (typeAltered || quickerToCheckAll || before.settings().thresholds != document.settings().thresholds)
        addAllOnThePlan(document, records);
    else
        addNeighbours(damage);
    return inWorkingOrder(document, records);
}

/// Where the roads and spans are in the network as it is now. A row's objects all move when one of its roads changes.
void CheckContext::addAreas(const QSet<RoadId>& roads, QSet<SpanId> spans, Damage& damage) const
{
    for (const RoadId id : inWorkingOrder(document(), roads)) {
        if (const Road* road = document().find(id)) {
            damage.areas.push_back(m_network.shape(id)->bounds);
            damage.records.insert(damage.records.end(), {road->from, road->to});
            for (const SpanId span : document().spansOn(id))
                spans.insert(span);
        }
    }
    QHash<RoadId, double> dressed;
    for (const SpanId id : std::as_const(spans)) {
        const Span* span = document().find(id);
        const double beside = span ? reachOf(document(), *span) : 0;
        for (const Leg leg : span ? span->extent.route : Route())
            dressed[leg.road] = std::max(dressed.value(leg.road), beside);
    }
    for (const auto& [road, beside] : dressed.asKeyValueRange())
        damage.areas.push_back(m_network.shape(road)->bounds.grown(beside));
}

void CheckContext::updateStages(const Document& before, Damage& damage)
{
    for (const StageId id : editsBetween<Stage>(before, document())) {
        damage.records.emplace_back(id);
        const QSet<RoadId> left = roadsUsedBy(before.find(id));
        const QSet<RoadId> used = roadsUsedBy(document().find(id));
        for (const RoadId road : left | used) {
            QList<StageId>& stages = m_stages[road];
            stages.removeAll(id);
            if (used.contains(road))
                stages.insert(std::lower_bound(stages.cbegin(), stages.cend(), id), id);
            damage.records.emplace_back(road);
            if (left.contains(road) != used.contains(road) && document().find(road))
                damage.areas.push_back(m_network.shape(road)->bounds);
        }
    }
}

void CheckContext::updateSolids(const QSet<ObjectId>& objects, Damage& damage)
{
    std::vector<SpatialIndex::Entry> removed;
    std::vector<SpatialIndex::Entry> added;
    for (const ObjectId id : inWorkingOrder(document(), objects)) {
        damage.records.emplace_back(id);
        if (m_solids.contains(id))
            removed.push_back({damage.areas.emplace_back(m_solids.take(id)), id.value});
        const Object* object = document().find(id);
        if (const Bounds area = object ? solidBoundsOf(m_network, *object) : Bounds(); !area.empty()) {
            m_solids.insert(id, area);
            added.push_back({damage.areas.emplace_back(area), id.value});
        }
    }
    m_solidIndex.update(removed, added);
}

void CheckContext::addNeighbours(Damage& damage) const
{
    QSet<RoadId> roads;
    for (const Bounds& area : damage.areas) {
        for (const RoadId road : m_network.roadsIn(area.grown(reach)))
            roads.insert(road);
        addEach(solidsIn(area), damage.records);
    }
    for (const RoadId id : std::as_const(roads)) {
        damage.records.insert(damage.records.end(), {id, document()[id].from, document()[id].to});
        addEach(stagesOn(id), damage.records);
    }
}

QList<ObjectId> CheckContext::solidsIn(const Bounds& area) const
{
    return inDocumentOrder<Object>(document(), m_solidIndex.overlapping(area));
}

Finding::Site CheckContext::siteOn(RoadId road, double along) const
{
    return {road, along, m_network.shape(road)->line.poseAt(along).position, document().all<Road>().rankOf(road)};
}

Finding::Site CheckContext::siteAt(NodeId node) const
{
    const RoadId arm = document().armsOf(node).front();
    return siteOn(arm, document()[arm].from == node ? 0 : m_network.shape(arm)->line.length());
}

} // namespace chicane
