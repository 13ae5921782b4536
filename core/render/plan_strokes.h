#pragma once

#include "core/network/road_shape.h"
#include "core/render/band_painter.h"
#include "core/render/plan_tiles.h"

#include <functional>

namespace chicane {

/// A straight piece of a road's centre line.
struct Stroke {
    TilePoint from;
    TilePoint to;
    float width = 0; ///< Of its road.
    bool fromCrossing = false;
    bool toCrossing = false;
    std::int16_t type = -1; ///< Counts the types that have been met. A bridge has none, as it is more than its surface.
};

/// Roads as antialiased lines, for views in which they are too narrow for their markings to show.
class PlanStrokes {
public:
    /// How a type of road looks from afar. The colours are premultiplied.
    struct Livery {
        Pixel surface = 0;
        Pixel verge = 0;
        double vergeMetres = 0;
    };

    /// Widths are in pixels.
    struct Pen {
        Pixel colour = 0;
        double width = 1; ///< Lines are thinner than this where they would otherwise run together.
        /// Roads are plain lines up to one width, and have their livery up to another. Wider ones are left out.
        double plainUpTo = std::numeric_limits<double>::infinity();
        double liveryUpTo = 0;
        std::function<Livery(RoadTypeId)> liveryOf = {};
        bool hiddenBySolids = false;
    };

    struct Drawing {
        SharedPainter painter;           ///< Good until the strokes change.
        std::vector<std::uint64_t> left; ///< The roads that are left out and may show.
    };

    void add(const RoadShape& road);
    void remove(const QSet<std::uint64_t>& roads);

    /// A copy of some roads, from which nothing can be removed.
    std::unique_ptr<PlanStrokes> only(const QSet<std::uint64_t>& roads) const;
    /// Stands for something of about this size.
    void addSpot(const Vec3& point, double metres);

    /// At least as many as there are in the area.
    qsizetype countIn(const Bounds& area) const;
    Drawing draw(const Projector& view, const Bounds& frame, const Pen& pen) const;

private:
    double lineWidth(const Projector& view, const Pen& pen) const;

    PlanTiles<Stroke> m_tiles;
    QList<RoadTypeId> m_types;
    double m_widestRoad = 0;                       ///< That there has been.
    mutable std::optional<double> m_lengthPerTile; ///< In the tile of a typical metre of road.
};

} // namespace chicane
