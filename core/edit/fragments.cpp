#include "core/edit/fragments.h"

#include "core/edit/objects.h"
#include "core/edit/spans.h"
#include "core/edit/transforming.h"
#include "core/model/catalogue.h"
#include "core/model/visiting.h"

namespace chicane {
namespace {

/// A step that moves the fragment to `centre` but puts no node exactly on another, which SAGE would take for a join.
Vec2 stepTo(const Network& network, const Document& fragment, Vec2 centre)
{
    Bounds bounds;
    for (const Node& node : fragment.all<Node>())
        bounds.include(node.position);
    for (const Object& object : fragment.all<Object>()) {
        if (!object.place)
            bounds.include(object.position);
    }
    Vec2 step = bounds.empty() ? Vec2() : roundTo(centre - bounds.centre(), 0.1);
    const auto lands = [&](const Node& node) {
        return !network.nodesIn(Bounds::around(node.position + step, 0.01)).isEmpty();
    };
    while (std::any_of(fragment.all<Node>().begin(), fragment.all<Node>().end(), lands))
        step += {3, -2};
    return step;
}

/// Projects that began alike share ids, so in a fragment an id counts only together with its name.
template <class Type>
Id<Type> adoptForeign(Document& document, Type type)
{
    if (const Type* own = document.find(type.id); own && own->name != type.name)
        type.id = {};
    return adopt(document, type);
}

/// A record's place in a SAGE map means something only in the project that it was copied from.
std::optional<int> sourceKept(const Document& document, const auto& record)
{
    const auto* original = document.find(record.id);
    return original && *original == record ? record.source : std::nullopt;
}

/// The records that others share, which are found by name in the project that they are pasted into.
template <class Record>
concept Shared = requires(Record record)
{
    record.name;
};

template <class Record>
void putWithWhatItNames(Document& fragment, const Document& document, const Record& record)
{
    fragment.put(record);
    forEachValue(record, [&]<Shared Named>(Id<Named> id) {
        if (id && !fragment.find(id))
            putWithWhatItNames(fragment, document, document[id]);
    });
}

template <class Record>
Record withWhatItNamesAdopted(Document& document, const Document& fragment, Record record)
{
    forEachValue(record, [&]<Shared Named>(Id<Named>& id) {
        if (id && static_cast<void*>(&id) != &record.id)
            id = adoptForeign(document, withWhatItNamesAdopted(document, fragment, fragment[id]));
    });
    return record;
}

} // namespace

Document fragmentOf(const Network& network, const RecordSet& selection)
{
    const Document& document = network.document();
    const QList<NodeId> nodes = nodesMovedWith(document, selection);
    const QSet<NodeId> chosen(nodes.begin(), nodes.end());
    Document fragment;
    const auto addObject = [&](const Object& object) { putWithWhatItNames(fragment, document, object); };
    for (const Road& road : document.all<Road>()) {
        if (!chosen.contains(road.from) || !chosen.contains(road.to))
            continue;
        fragment.put(document[road.type]);
        fragment.put(document[road.from]);
        fragment.put(document[road.to]);
        fragment.put(road);
        for (const PointId point : document.pointsOn(road.id))
            fragment.put(document[point]);
        for (const ObjectId object : document.objectsOn(road.id))
            addObject(document[object]);
    }
    for (Span span : document.all<Span>()) {
        if (const auto extent = keptOn(span.extent, [&](RoadId road) { return fragment.find(road) != nullptr; })) {
            span.extent = *extent;
            putWithWhatItNames(fragment, document, span);
        }
    }
    for (const ObjectId id : idsIn<Object>(selection)) {
        if (const Object& object = document[id]; !fragment.find(id))
            addObject(standingFree(network, object, network.footing(id).position));
    }
    return fragment;
}

Pasted paste(const Network& network, const Document& fragment, Vec2 centre)
{
    const Vec2 step = stepTo(network, fragment, centre);
    Document document = network.document();
    std::vector<RecordId> pasted;
    QHash<NodeId, NodeId> nodes;
    QHash<RoadId, RoadId> roads;
    for (Node node : fragment.all<Node>()) {
        node.position = roundTo(node.position + step, 1e-9);
        pasted.emplace_back(nodes[node.id] = document.add(node));
    }
    for (Road road : fragment.all<Road>()) {
        road.source = sourceKept(network.document(), road);
        road.from = nodes[road.from];
        road.to = nodes[road.to];
        road.type = adoptForeign(document, fragment[road.type]);
        pasted.emplace_back(roads[road.id] = document.add(road));
    }
    for (ProfilePoint point : fragment.all<ProfilePoint>()) {
        point.place.road = roads[point.place.road];
        document.add(point);
    }
    for (Object object : fragment.all<Object>()) {
        object.source = sourceKept(network.document(), object);
        object = withWhatItNamesAdopted(document, fragment, object);
        if (object.place)
            object.place->road = roads[object.place->road];
        else
            object = standingAt(network, object, object.position + step);
        pasted.emplace_back(document.add(object));
    }
    for (Span span : fragment.all<Span>()) {
        forEachValue(span, [&](RoadId& road) { road = roads[road]; });
        document.add(withWhatItNamesAdopted(document, fragment, span));
    }
    // What is pasted must be seen.
    for (const LayerId layer : document.all<Layer>().changesSince(network.document().all<Layer>())) {
        for (const Stage& stage : network.document().all<Stage>())
            document.change(stage.id, [&](Stage& own) { own.show(layer, true); });
    }
    return {document, pasted};
}

} // namespace chicane
