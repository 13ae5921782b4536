#include "core/network/scenery.h"

#include "core/network/planting.h"

namespace chicane {
namespace {

bool clearsRules(const Span* span)
{
    return span != nullptr && (isWater(span->kind) || span->kind == SpanKind::Tunnel);
}

bool plantsAlike(SpanKind kind, const SpanPiece& a, const SpanPiece& b)
{
    return a.span == b.span && a.along == b.along && a.reversed == b.reversed && (!isMeasuredFromStart(kind) || a == b);
}

} // namespace

const std::vector<SpanPiece>& Scenery::piecesOn(RoadId road) const
{
    static const std::vector<SpanPiece> none;
    const auto found = m_roads.constFind(road);
    return found == m_roads.cend() ? none : found->pieces;
}

QList<RoadId> Scenery::roadsReaching(const Bounds& area) const
{
    return inDocumentOrder<Road>(m_network.document(), m_index.overlapping(area));
}

const std::vector<Prop>& Scenery::plantedBy(const SpanPiece& piece) const
{
    const DressedRoad& road = *m_roads.constFind(piece.road);
    auto& planted =
        road.planted[size_t(std::find(road.pieces.begin(), road.pieces.end(), piece) - road.pieces.begin())];
    if (!planted)
        planted = plant(m_network, m_network.document()[piece.span], piece);
    return *planted;
}

void Scenery::forEachPlanted(RoadId road, const LayerChoice& layers, const Visit& visit) const
{
    for (const SpanPiece& piece : piecesOn(road)) {
        const Span& span = m_network.document()[piece.span];
        if (!layers.shows(span.layer))
            continue;
        if (isGate(span.kind)) {
            for (const Prop& gantry : plant(m_network, asMetBy(m_network.document(), layers.stage(), span), piece))
                visit(gantry);
            continue;
        }
        for (const Prop& prop : plantedBy(piece)) {
            if (!prop.isCoveredWith(layers))
                visit(prop);
        }
    }
}

void Scenery::forEachPropOn(RoadId road, const LayerChoice& layers, const Visit& visit) const
{
    for (const ObjectId id : m_network.document().objectsOn(road))
        forEachPropOf(m_network, id, layers, visit);
    forEachPlanted(road, layers, visit);
}

void Scenery::forEachPropIn(const Bounds& area, const LayerChoice& layers, const Visit& visit) const
{
    for (const ObjectId id : m_network.objectsIn(area))
        forEachPropOf(m_network, id, layers, visit);
    forEachPlantedIn(area, layers, visit);
}

void Scenery::forEachPlantedIn(const Bounds& area, const LayerChoice& layers, const Visit& visit) const
{
    for (const RoadId road : roadsReaching(area)) {
        forEachPlanted(road, layers, [&](const Prop& prop) {
            if (area.contains(prop.footing.position))
                visit(prop);
        });
    }
}

/// Copies each road that the span was or is on into `touched`, and brings its pieces up to date there.
void Scenery::layAgain(SpanId id, bool edited, QHash<RoadId, DressedRoad>& touched)
{
    const Span* span = m_network.document().find(id);
    const std::vector<SpanPiece> old = m_spans.take(id);
    const std::vector<SpanPiece> fresh = span ? chicane::piecesOf(m_network, *span) : std::vector<SpanPiece>();
    if (span)
        m_spans.insert(id, fresh);
    const auto touch = [&](RoadId road) -> DressedRoad& {
        if (!touched.contains(road))
            touched.emplace(road, m_roads.take(road));
        return touched[road];
    };

    for (size_t i = 0; i < std::max(old.size(), fresh.size()); ++i) {
        std::optional<std::vector<Prop>> kept;
        if (i < old.size()) {
            DressedRoad& road = touch(old[i].road);
            const auto at = std::find(road.pieces.begin(), road.pieces.end(), old[i]) - road.pieces.begin();
            if (!edited && plantsAlike(span->kind, old[i], fresh[i]))
                kept = std::move(road.planted[size_t(at)]);
            road.pieces.erase(road.pieces.begin() + at);
            road.planted.erase(road.planted.begin() + at);
        }
        if (i < fresh.size()) {
            DressedRoad& road = touch(fresh[i].road);
            road.pieces.push_back(fresh[i]);
            road.planted.push_back(std::move(kept));
        }
    }
}

QSet<SpanId> Scenery::editedSince(const Document& before) const
{
    const Document& document = m_network.document();
    const std::vector<SpanId> editedList = document.all<Span>().changesSince(before.all<Span>());
    QSet<SpanId> edited(editedList.begin(), editedList.end());
    if (const auto types = document.all<ObjectType>().changesSince(before.all<ObjectType>()); !types.empty()) {
        // A prefab's parts may have changed too, so there is no telling from the span's own list.
        const bool anyAltered = std::any_of(types.begin(), types.end(), [&](ObjectTypeId id) {
            return before.find(id) != nullptr && document.find(id) != nullptr;
        });
        for (const SpanId id : anyAltered ? m_spans.keys() : QList<SpanId>())
            edited.insert(id);
    }
    return edited;
}

/// Adds to `changed` the reach of the roads whose water or tunnels have.
void Scenery::putBack(QHash<RoadId, DressedRoad>& touched, const QSet<RoadId>& flooded, std::vector<Bounds>& changed)
{
    std::vector<SpatialIndex::Entry> removed;
    std::vector<SpatialIndex::Entry> added;
    for (auto [id, road] : touched.asKeyValueRange()) {
        const Bounds old = std::exchange(road.reach, settle(id, road));
        if (flooded.contains(id))
            changed.push_back(Bounds(old).include(road.reach));
        if (old != road.reach && !old.empty())
            removed.push_back({old, id.value});
        if (old != road.reach && !road.reach.empty())
            added.push_back({road.reach, id.value});
        if (!road.pieces.empty())
            m_roads.emplace(id, std::move(road));
    }
    m_index.update(removed, added);
}

void Scenery::update(const Document& before, const QSet<RoadId>& staleRoads, std::vector<Bounds> changed)
{
    const Document& document = m_network.document();
    const QSet<SpanId> edited = editedSince(before);
    QSet<SpanId> stale = edited;
    for (const RoadId road : staleRoads) {
        for (const SpanId id : document.spansOn(road))
            stale.insert(id);
    }

    QHash<RoadId, DressedRoad> touched;
    QSet<RoadId> flooded;
    for (const SpanId id : std::as_const(stale)) {
        const std::vector<SpanPiece> old = m_spans.value(id);
        layAgain(id, edited.contains(id), touched);
        if (!clearsRules(before.find(id)) && !clearsRules(document.find(id)))
            continue;
        for (const std::vector<SpanPiece>& pieces : {old, m_spans.value(id)}) {
            for (const SpanPiece& piece : pieces)
                flooded.insert(piece.road);
        }
    }

    putBack(touched, flooded, changed);

    for (const Bounds& area : m_roads.isEmpty() ? std::vector<Bounds>() : changed) {
        for (const std::uint64_t key : m_index.overlapping(area)) {
            for (auto& planted : m_roads[{key}].planted)
                planted.reset();
        }
    }
}

/// Puts the road's pieces in order, and returns how far they reach.
Bounds Scenery::settle(RoadId id, DressedRoad& road) const
{
    const Document& document = m_network.document();
    const auto order = [&](size_t i) {
        return std::pair(document.all<Span>().rankOf(road.pieces[i].span), road.pieces[i].runStart);
    };
    double reach = 0;
    for (size_t i = 0; i < road.pieces.size(); ++i) {
        reach = std::max(reach, reachOf(document, document[road.pieces[i].span]));
        for (size_t at = i; at > 0 && order(at) < order(at - 1); --at) {
            std::swap(road.pieces[at], road.pieces[at - 1]);
            std::swap(road.planted[at], road.planted[at - 1]);
        }
    }
    return road.pieces.empty() ? Bounds() : m_network.shape(id)->bounds.grown(reach);
}

} // namespace chicane
