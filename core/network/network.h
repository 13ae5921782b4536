#pragma once

#include "core/geometry/spatial_index.h"
#include "core/model/document.h"
#include "core/network/ground.h"
#include "core/network/pieces.h"
#include "core/network/road_shape.h"

#include <QHash>
#include <QSet>

#include <memory>

namespace chicane {

using SharedShape = std::shared_ptr<const RoadShape>;

/// Where a road lies in the texture that runs on along its chain.
struct TextureRun {
    double start = 0;    ///< Repeats of the texture before the road's start.
    double perMetre = 0; ///< Repeats for each metre of road; negative where the road runs against its chain.

    double at(double distance) const { return start + perMetre * distance; }
    bool reversed() const { return perMetre < 0; }
    bool operator==(const TextureRun&) const = default;
};

/// Where an object stands.
struct Footing {
    Vec2 position;
    double heading = 0;
    std::optional<double> roadHeight; ///< If it is on a road or its verge. Otherwise it stands on the ground.
    double turn = 0;                  ///< Its heading, less its road's.

    bool operator==(const Footing&) const = default;
};

Footing footingBeside(const RoadShape& road, double distance, double offset, double turn);

struct RoadHit {
    RoadId road;
    Projection at;
};

class Scenery;

/// The records whose ids are these keys of a spatial index.
template <class Record>
QList<Id<Record>> inDocumentOrder(const Document& document, const std::vector<std::uint64_t>& keys)
{
    std::vector<std::pair<qsizetype, Id<Record>>> ranked;
    ranked.reserve(keys.size());
    for (const std::uint64_t key : keys)
        ranked.emplace_back(document.all<Record>().rankOf({key}), Id<Record>{key});
    std::sort(ranked.begin(), ranked.end());
    QList<Id<Record>> ids;
    ids.reserve(qsizetype(ranked.size()));
    for (const auto& entry : ranked)
        ids.append(entry.second);
    return ids;
}

/// The derived geometry of a whole document, searchable by place, and kept up to date at the cost of what changed.
class Network {
public:
    Network();
    explicit Network(const Document& document) : Network() { update(document); }
    Q_DISABLE_COPY_MOVE(Network)
    ~Network();

    void update(const Document& document);

    const Document& document() const { return m_document; }
    const SharedShape& shape(RoadId road) const { return m_roads.constFind(road)->shape; }
    TextureRun textureRun(RoadId road) const { return m_roads.constFind(road)->run; }
    Footing footing(ObjectId object) const { return m_footings.value(object); }

    const Ground& ground() const { return m_ground; }
    const Scenery& scenery() const { return *m_scenery; }

    /// The height of a node's roads, and of the place where an object stands.
    double heightOf(NodeId node) const;
    double heightOf(const Footing& footing) const
    {
        return footing.roadHeight ? *footing.roadHeight : m_ground.heightAt(footing.position);
    }

    /// Types of a higher layer are drawn over those of a lower one.
    qsizetype layerOf(RoadTypeId type) const { return m_layers.value(type); }

    /// All that is drawn of the roads in a project that is set to look as it does in SAGE; otherwise empty.
    const std::vector<Sheet>& sageSheets() const { return m_sageSheets; }

    /// These return their records in document order.
    QList<RoadId> roadsIn(const Bounds& area) const;
    QList<NodeId> nodesIn(const Bounds& area) const;
    QList<ObjectId> objectsIn(const Bounds& area) const;
    QList<ObjectId> freeObjectsIn(const Bounds& area) const;

    /// The drawn road whose edge is nearest to `point`, if that is within `reach`.
    std::optional<RoadHit> nearestRoad(Vec2 point, double reach) const;

    Bounds bounds() const;

private:
    struct BuiltRoad {
        SharedShape shape;
        TextureRun run;
    };

    void updateNodes(const Document& before);
    std::vector<Bounds> updateRoads(const QSet<RoadId>& stale);
    void updateLayers();
    void updateTextureRuns(QSet<RoadId> stale);
    void updateObjects(const Document& before, const QSet<RoadId>& staleRoads);

    Document m_document;
    QHash<RoadId, BuiltRoad> m_roads;
    QHash<ObjectId, Footing> m_footings;
    QSet<RoadId> m_cappedRoads;
    QHash<RoadTypeId, qsizetype> m_layers;
    std::vector<Sheet> m_sageSheets;
    Ground m_ground{*this};
    std::unique_ptr<Scenery> m_scenery;
    SpatialIndex m_roadIndex;
    SpatialIndex m_nodeIndex;
    SpatialIndex m_objectIndex;
    SpatialIndex m_freeObjectIndex;
};

} // namespace chicane
