#include "core/network/network.h"

#include "core/model/document_order.h"
#include "core/network/sage_drawing.h"
#include "core/network/scenery.h"
#include "core/network/stale_roads.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/sage/draw_order.h"

namespace chicane {
namespace {

SpatialIndex::Entry pointEntry(Vec2 position, std::uint64_t key)
{
    return {{position, position}, key};
}

} // namespace

Footing footingBeside(const RoadShape& road, double distance, double offset, double turn)
{
    const Pose beside = road.line.poseAt(distance);
    Footing footing{beside.toPlan({offset, 0}), beside.heading + turn, {}, turn};
    if (std::abs(offset) <= road.width.valueAt(distance) / 2 + road.vergeWidth + 1)
        footing.roadHeight = road.height.valueAt(distance);
    return footing;
}

Network::Network() : m_scenery(std::make_unique<Scenery>(*this)) {}

Network::~Network() = default;

void Network::update(const Document& document)
{
    const Document before = std::exchange(m_document, document);
    const QSet<RoadId> stale = staleRoads(before, m_document);
    updateNodes(before);
    const std::vector<Bounds> changed = updateRoads(stale);
    m_ground.update(before, changed);
    m_scenery->update(before, stale, changed);
    updateTextureRuns(stale);
    updateObjects(before, stale);
    updateLayers();
    if (!m_document.settings().asSage)
        m_sageSheets.clear();
    else if (!stale.isEmpty())
        m_sageSheets = sheetsAsSage(m_document);
}

void Network::updateNodes(const Document& before)
{
    std::vector<SpatialIndex::Entry> removed;
    std::vector<SpatialIndex::Entry> added;
    for (const NodeId id : m_document.all<Node>().changesSince(before.all<Node>())) {
        if (const Node* node = before.find(id))
            removed.push_back(pointEntry(node->position, id.value));
        if (const Node* node = m_document.find(id))
            added.push_back(pointEntry(node->position, id.value));
    }
    m_nodeIndex.update(removed, added);
}

/// Returns the areas in which a road really changed.
std::vector<Bounds> Network::updateRoads(const QSet<RoadId>& stale)
{
    Surveyor surveyor(m_document);
    std::vector<SpatialIndex::Entry> removed;
    std::vector<SpatialIndex::Entry> added;
    for (const RoadId id : inWorkingOrder(m_document, stale)) {
        const Road* road = m_document.find(id);
        const SharedShape old = m_roads.value(id).shape;
        const SharedShape fresh = road ? std::make_shared<const RoadShape>(surveyor.shape(id)) : nullptr;
        if (road && (road->start.cap || road->end.cap))
            m_cappedRoads.insert(id);
        else
            m_cappedRoads.remove(id);
        if (old && fresh && *old == *fresh)
            continue;
        if (old) {
            removed.push_back({old->bounds, id.value});
            m_roads.remove(id);
        }
        if (fresh) {
            added.push_back({fresh->bounds, id.value});
            m_roads.insert(id, {fresh, {}});
        }
    }
    m_roadIndex.update(removed, added);

    std::vector<Bounds> areas;
    for (const auto* entries : {&removed, &added})
        std::transform(entries->begin(), entries->end(), std::back_inserter(areas),
                       [](const SpatialIndex::Entry& entry) { return entry.bounds; });
    return areas;
}

void Network::updateLayers()
{
    QList<RoadTypeId> types;
    for (const RoadType& type : m_document.all<RoadType>())
        types.append(type.id);
    const auto numberOf = [&](RoadId road) { return size_t(types.indexOf(m_document[road].type)); };

    // As in SAGE, caps are taken from the last road to the first.
    QList<RoadId> capped = m_cappedRoads.values();
    std::sort(capped.begin(), capped.end(),
              [&](RoadId a, RoadId b) { return m_document.all<Road>().rankOf(a) > m_document.all<Road>().rankOf(b); });
    std::vector<sage::Join> joins;
    for (const RoadId road : std::as_const(capped)) {
        for (const NodeId end : {m_document[road].to, m_document[road].from}) {
            if (const std::optional<EndCap> cap = capAt(*this, end); cap && cap->joined)
                joins.push_back({numberOf(road), numberOf(cap->joined)});
        }
    }
    m_layers.clear();
    for (const size_t type : sage::drawOrder(size_t(types.size()), joins))
        m_layers.insert(types[qsizetype(type)], m_layers.size());
}

void Network::updateTextureRuns(QSet<RoadId> stale)
{
    const auto rank = [&](Leg leg) { return m_document.all<Road>().rankOf(leg.road); };
    const auto repeatsPerMetre = [&](RoadId road) { return 1 / m_document[m_document[road].type].repeatLength(); };

    for (const RoadId id : inWorkingOrder(m_document, stale)) {
        if (!stale.contains(id) || !m_document.find(id))
            continue;
        // As in SAGE, a chain runs the way of its first road in the document.
        const Route found = chainThrough(m_document, {id});
        const Leg first =
            *std::min_element(found.begin(), found.end(), [&](Leg a, Leg b) { return rank(a) < rank(b); });
        const Route chain = first == Leg{id} ? found : chainThrough(m_document, {first.road});

        double total = 0;
        for (const Leg leg : chain)
            total += shape(leg.road)->line.length() * repeatsPerMetre(leg.road);
        // A ring is stretched to a whole number of repeats, so that it has no seam.
        const bool ring = legAfter(m_document, chain.back()).has_value();
        const double stretch = ring ? std::max(1.0, std::round(total)) / total : 1;

        double reached = 0;
        for (const Leg leg : chain) {
            const double perMetre = repeatsPerMetre(leg.road) * stretch;
            const double next = reached + shape(leg.road)->line.length() * perMetre;
            m_roads[leg.road].run = leg.reversed ? TextureRun{next, -perMetre} : TextureRun{reached, perMetre};
            reached = next;
            stale.remove(leg.road);
        }
    }
}

void Network::updateObjects(const Document& before, const QSet<RoadId>& staleRoads)
{
    std::vector<ObjectId> stale = m_document.all<Object>().changesSince(before.all<Object>());
    for (const RoadId road : staleRoads) {
        // Those on a new road have changed themselves.
        if (before.find(road))
            stale.insert(stale.end(), m_document.objectsOn(road).begin(), m_document.objectsOn(road).end());
    }

    std::vector<SpatialIndex::Entry> removed;
    std::vector<SpatialIndex::Entry> added;
    for (const ObjectId id : inWorkingOrder(m_document, stale)) {
        if (m_footings.contains(id))
            removed.push_back(pointEntry(m_footings.take(id).position, id.value));
        const Object* object = m_document.find(id);
        if (!object)
            continue;
        Footing footing{object->position, radians(object->heading), {}, radians(object->heading)};
        if (object->place) {
            const RoadShape& road = *shape(object->place->road);
            footing = footingBeside(road, road.line.distanceOf(*object->place), object->offset, footing.turn);
        }
        m_footings.insert(id, footing);
        added.push_back(pointEntry(footing.position, id.value));
    }
    m_objectIndex.update(removed, added);

    std::erase_if(removed,
                  [&](const SpatialIndex::Entry& entry) { return before[ObjectId{entry.key}].place.has_value(); });
    std::erase_if(added,
                  [&](const SpatialIndex::Entry& entry) { return m_document[ObjectId{entry.key}].place.has_value(); });
    m_freeObjectIndex.update(removed, added);
}

double Network::heightOf(NodeId node) const
{
    const Document::Arms& arms = m_document.armsOf(node);
    if (arms.isEmpty() || !m_document.settings().terrain)
        return m_document[node].height;
    const auto& keys = shape(arms.front())->height.keys();
    return m_document[arms.front()].from == node ? keys.front().value : keys.back().value;
}

QList<RoadId> Network::roadsIn(const Bounds& area) const
{
    return inDocumentOrder<Road>(m_document, m_roadIndex.overlapping(area));
}

QList<NodeId> Network::nodesIn(const Bounds& area) const
{
    return inDocumentOrder<Node>(m_document, m_nodeIndex.overlapping(area));
}

QList<ObjectId> Network::objectsIn(const Bounds& area) const
{
    return inDocumentOrder<Object>(m_document, m_objectIndex.overlapping(area));
}

QList<ObjectId> Network::freeObjectsIn(const Bounds& area) const
{
    return inDocumentOrder<Object>(m_document, m_freeObjectIndex.overlapping(area));
}

std::optional<RoadHit> Network::nearestRoad(Vec2 point, double reach) const
{
    std::optional<RoadHit> nearest;
    for (const RoadId id : roadsIn(Bounds::around(point, reach))) {
        const RoadShape& road = *shape(id);
        const Projection at = road.project(point);
        const double fromEdge = at.gap - road.width.valueAt(at.distance) / 2;
        if (road.drawn && fromEdge <= reach) {
            reach = fromEdge;
            nearest = {id, at};
        }
    }
    return nearest;
}

Bounds Network::bounds() const
{
    return m_roadIndex.bounds().include(m_nodeIndex.bounds()).include(m_objectIndex.bounds());
}

} // namespace chicane
