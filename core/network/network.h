#pragma once

#include "core/geometry/spatial_index.h"
#include "core/model/document.h"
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
    double height = 0;

    bool operator==(const Footing&) const = default;
};

struct RoadHit {
    RoadId road;
    Projection at;
};

/// The derived geometry of a whole document, searchable by place, and kept up to date at the cost of what changed.
class Network {
public:
    Network() = default;
    explicit Network(const Document& document) { update(document); }

    void update(const Document& document);

    const Document& document() const { return m_document; }
    const SharedShape& shape(RoadId road) const { return m_roads.constFind(road)->shape; }
    TextureRun textureRun(RoadId road) const { return m_roads.constFind(road)->run; }
    Footing footing(ObjectId object) const { return m_footings.value(object); }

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
    void updateRoads(const QSet<RoadId>& stale);
    void updateTextureRuns(QSet<RoadId> stale);
    void updateObjects(const Document& before, const QSet<RoadId>& staleRoads);

    Document m_document;
    QHash<RoadId, BuiltRoad> m_roads;
    QHash<ObjectId, Footing> m_footings;
    SpatialIndex m_roadIndex;
    SpatialIndex m_nodeIndex;
    SpatialIndex m_objectIndex;
    SpatialIndex m_freeObjectIndex;
};

} // namespace chicane
