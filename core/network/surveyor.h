#pragma once

#include "core/model/document.h"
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

/// Derives geometry from a document on demand, and remembers the corners that it has worked out.
///
/// A road's shape depends only on nodes within `reachInRoads` roads of its ends, not counting roads inside a bend.
/// That keeps edits and rebuilds local.
class Surveyor {
public:
    static constexpr int reachInRoads = 3;

    explicit Surveyor(Document document) : m_document(std::move(document)) {}

    const Document& document() const { return m_document; }

    /// None unless the node has two arms that turn.
    std::optional<CornerShape> corner(NodeId node);
    CentreLine centreLine(RoadId road);
    RoadShape shape(RoadId road);

private:
    std::optional<CornerShape> unfittedCorner(NodeId node);
    double fitOnLeg(RoadId road);
    std::vector<Spline::Key> keys(const Road& road, const CentreLine& line, Quantity quantity) const;
    Spline profile(const Road& road, const CentreLine& line, Quantity quantity);

    Document m_document;
    QHash<NodeId, std::optional<CornerShape>> m_unfitted;
    QHash<NodeId, std::optional<CornerShape>> m_fitted;
};

/// The length of a bend with this corner that turns so far.
inline double bendLength(const Corner& corner, double turn)
{
    return corner.kind == CurveKind::Arc ? corner.size * std::abs(turn) : corner.size;
}

/// The corner that makes this whole bend.
inline Corner cornerFor(CurveKind kind, double length, double turn)
{
    return {kind, kind == CurveKind::Arc && turn != 0 ? length / std::abs(turn) : length};
}

} // namespace chicane
