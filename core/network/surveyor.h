#pragma once

#include "core/network/corner_kind.h"
#include "core/network/junction.h"
#include "core/network/road_shape.h"

#include <QHash>

namespace chicane {

/// The curve inscribed in a corner, as driven from `in` to the node's other arm.
struct CornerShape {
    RoadId in;
    Curve curve;
    Tangents tangents;
    double scale = 1; ///< Below 1 where the stored size overruns a leg.

    double tangentAlong(RoadId arm) const { return arm == in ? tangents.in : tangents.out; }
};

/// Derives geometry from a document on demand, and remembers the corners and crossings that it has worked out.
///
/// A road's shape depends only on nodes within `reachInRoads` roads of its ends, not counting roads inside a bend,
/// and on nothing past a crossing's neighbours. That keeps edits and rebuilds local.
class Surveyor {
public:
    static constexpr int reachInRoads = 5;

    explicit Surveyor(Document document) : m_document(std::move(document)) {}

    const Document& document() const { return m_document; }

    /// None unless the node has two arms that turn.
    std::optional<CornerShape> corner(NodeId node);
    CentreLine centreLine(RoadId road);
    RoadShape shape(RoadId road);

private:
    std::optional<Mouth> mouth(RoadId road, NodeId node);
    std::optional<CornerShape> unfittedCorner(NodeId node);
    double roomOn(RoadId road);
    bool sageCurveFits(NodeId node);
    double fitOnLeg(RoadId road);
    Ending ending(RoadId road, NodeId node);

    Document m_document;
    QHash<NodeId, std::optional<Junction>> m_junctions;
    QHash<NodeId, std::optional<CornerShape>> m_unfitted;
    QHash<NodeId, std::optional<CornerShape>> m_fitted;
};

} // namespace chicane
