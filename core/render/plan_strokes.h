#pragma once

#include "core/network/road_shape.h"
#include "core/render/band_painter.h"
#include "core/render/plan_tiles.h"

namespace chicane {

/// A straight piece of a road's centre line.
struct Stroke {
    TilePoint from;
    TilePoint to;
    float width = 0; ///< Of its road.
};

/// Roads as antialiased lines, for views in which they are too narrow for anything else to show.
class PlanStrokes {
public:
    /// The widest line that can be drawn, in pixels.
    static constexpr double widest = 5;

    struct Pen {
        Pixel colour = 0;
        /// In pixels. Lines are thinner than this where they would otherwise run together.
        double width = 1;
        /// Roads that are at least so many pixels wide are left to the caller.
        double leavesFrom = std::numeric_limits<double>::infinity();
        bool hiddenBySolids = false;
        Vec2 shift = {}; ///< Moves them all on the plan.
    };

    struct Drawing {
        SharedPainter painter; ///< Good until the strokes change.
        std::vector<std::uint64_t> left;
    };

    void add(const RoadShape& road);
    void remove(const QSet<std::uint64_t>& roads);

    /// A copy of some roads, from which nothing can be removed.
    std::unique_ptr<PlanStrokes> only(const QSet<std::uint64_t>& roads) const;
    /// Stands for something of about this size.
    void addSpot(const Vec3& point, double metres);

    /// At least as many as there are in the area.
    qsizetype countIn(const Bounds& area) const;
    Drawing draw(const Projector& view, Pen pen) const;

private:
    double lineWidth(const Projector& view, const Pen& pen) const;

    PlanTiles<Stroke> m_tiles;
    double m_widestRoad = 0;                       ///< That there has been.
    mutable std::optional<double> m_lengthPerTile; ///< In the tile of a typical metre of road.
};

} // namespace chicane
