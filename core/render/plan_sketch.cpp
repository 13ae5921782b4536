#include "core/render/plan_sketch.h"

#include "core/network/stale_roads.h"

namespace chicane {

void PlanSketch::update(const Network& network)
{
    const Document& document = network.document();
    if (document.sameRecordsAs(m_document))
        return;
    const Document before = std::exchange(m_document, document);
    m_selected.reset();
    QSet<std::uint64_t> roads;
    QSet<std::uint64_t> objects;
    for (const ObjectId id : document.all<Object>().changesSince(before.all<Object>()))
        objects.insert(id.value);
    for (const RoadId road : staleRoads(before, document)) {
        roads.insert(road.value);
        for (const ObjectId id : document.objectsOn(road))
            objects.insert(id.value);
    }

    // In order, which tiles take quickest.
    const auto stillThere = [&]<class Record>(const QSet<std::uint64_t>& keys, Id<Record>) {
        std::vector<Id<Record>> there;
        for (const std::uint64_t key : keys) {
            if (document.find(Id<Record>{key}))
                there.push_back({key});
        }
        std::sort(there.begin(), there.end());
        return there;
    };
    m_roads.remove(roads);
    for (const RoadId id : stillThere(roads, RoadId())) {
        if (const RoadShape& road = *network.shape(id); road.drawn)
            m_roads.add(road);
    }
    m_objects.remove(objects);
    m_objects.forgetHeights();
    for (const ObjectId id : stillThere(objects, ObjectId()))
        m_objects.add(network, document[id]);
}

const PlanStrokes& PlanSketch::selection(const Network& network, const RecordSet& records)
{
    constexpr double spotMetres = 10;
    update(network);
    if (std::exchange(m_selected, records) == records)
        return *m_selection;
    const QList<RoadId> roads = idsIn<Road>(records);
    QSet<std::uint64_t> keys;
    keys.reserve(roads.size());
    for (const RoadId road : roads)
        keys.insert(road.value);
    m_selection = m_roads.only(keys);
    for (const NodeId node : roads.isEmpty() ? idsIn<Node>(records) : QList<NodeId>())
        m_selection->addSpot({m_document[node].position, network.heightOf(node)}, spotMetres);
    keys.clear();
    for (const ObjectId object : idsIn<Object>(records))
        keys.insert(object.value);
    for (const Vec3& foot : m_objects.feetOf(keys))
        m_selection->addSpot(foot, spotMetres);
    return *m_selection;
}

} // namespace chicane
