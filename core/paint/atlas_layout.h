#pragma once

#include "core/paint/road_look.h"

#include <QPointF>
#include <QRectF>
#include <QVarLengthArray>

#include <vector>

namespace chicane::paint {

/// Where a texel lies on the road, in metres. Surfaces and markings see only this and never the piece's shape,
/// which is why they meet where pieces join.
struct RoadSpot {
    /// A stream of traffic that passes the texel; a crossing has several.
    struct Stream {
        double across = 0;
        double weight = 1;
    };

    QPointF grain;     ///< Position in the atlas, for patterns that have no direction.
    double along = 0;  ///< Distance along the road that owns the texel.
    double across = 0; ///< Signed distance from that road's centre line.
    double inset = 0;  ///< Distance to the nearest edge, negative off the road.
    double run = 0;    ///< The length after which `along` starts again: dashes and stones must divide it.
    double opacity = 1;
    bool onStraight = false;
    bool hasLaneLines = true;
    bool hasEdgeLines = true;
    bool hasPriority = false; ///< On the through road of a crossing, whose edge line runs on past the side road.
    QVarLengthArray<Stream, 4> streams;
};

/// The SAGE road atlas: which piece lies where, and how the road runs through each.
class AtlasLayout {
public:
    explicit AtlasLayout(const RoadLook& look);

    /// Texels between pieces continue the nearest piece, so that filtering picks up nothing foreign.
    RoadSpot locate(QPointF uv) const;

private:
    enum class Shape { Straight, Wedge, Crossing, Cap };

    struct Arm {
        QPointF direction;
        double reach = 0; ///< From the node to where the straight takes over, in road widths.
        bool through = false;
        double run = 4; ///< The length its dashes divide, counted inwards from the straight, in road widths.
    };

    struct Piece {
        Shape shape = Shape::Straight;
        QRectF uv;
        QRectF plan;             ///< The same rectangle in road widths from the node, or a wedge's pivot.
        std::vector<Arm> arms{}; ///< Of a crossing, clockwise in the texture.
        double radius = 0;       ///< Of a wedge's centre line, in road widths.
    };

    const Piece& nearestPiece(QPointF uv) const;
    RoadSpot onRoad(double along, double across) const;
    RoadSpot onStraight(QPointF at) const;
    RoadSpot onWedge(QPointF at, double radius) const;
    RoadSpot onCrossing(QPointF at, const std::vector<Arm>& arms) const;
    RoadSpot onCap(QPointF at) const;
    double crossingInset(QPointF at, const std::vector<Arm>& arms) const;

    double m_width;
    double m_halfWidth;
    std::vector<Piece> m_pieces;
};

} // namespace chicane::paint
