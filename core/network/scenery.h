#pragma once

#include "core/network/prop.h"
#include "core/network/span_pieces.h"

#include <functional>

namespace chicane {

/// Where a network's spans lie, and all that stands in it. Rules are planted road by road as they are asked for, and
/// again only where something near them has changed, so use it from one thread.
class Scenery {
public:
    using Visit = std::function<void(const Prop&)>;

    explicit Scenery(const Network& network) : m_network(network) {}

    const std::vector<SpanPiece>& piecesOf(SpanId span) const { return *m_spans.constFind(span); }
    /// In the order of the spans.
    const std::vector<SpanPiece>& piecesOn(RoadId road) const;
    /// The roads whose spans may reach into an area, in document order.
    QList<RoadId> roadsReaching(const Bounds& area) const;

    /// What one piece of a span has planted, whatever its layer.
    const std::vector<Prop>& plantedBy(const SpanPiece& piece) const;

    /// These take in objects, with prefabs expanded, and what spans have planted.
    void forEachPropOn(RoadId road, const LayerChoice& layers, const Visit& visit) const;
    /// A prefab's parts count as being where the prefab is.
    void forEachPropIn(const Bounds& area, const LayerChoice& layers, const Visit& visit) const;
    /// The same without the objects.
    void forEachPlantedIn(const Bounds& area, const LayerChoice& layers, const Visit& visit) const;

    /// Takes in a new version of the network's document, in which roads have changed only within `changed`.
    void update(const Document& before, const QSet<RoadId>& staleRoads, std::vector<Bounds> changed);

private:
    struct DressedRoad {
        Bounds reach;
        std::vector<SpanPiece> pieces;
        mutable std::vector<std::optional<std::vector<Prop>>> planted; ///< For each piece.
    };

    QSet<SpanId> editedSince(const Document& before) const;
    void putBack(QHash<RoadId, DressedRoad>& touched, const QSet<RoadId>& flooded, std::vector<Bounds>& changed);
    void layAgain(SpanId id, bool edited, QHash<RoadId, DressedRoad>& touched);
    Bounds settle(RoadId id, DressedRoad& road) const;
    void forEachPlanted(RoadId road, const LayerChoice& layers, const Visit& visit) const;

    const Network& m_network;
    QHash<SpanId, std::vector<SpanPiece>> m_spans;
    QHash<RoadId, DressedRoad> m_roads;
    SpatialIndex m_index;
};

} // namespace chicane
