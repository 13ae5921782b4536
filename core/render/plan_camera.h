#pragma once

#include "core/base/range.h"
#include "core/geometry/bounds.h"

#include <QSizeF>

namespace chicane {

/// Looks straight down on the plan, with north up.
struct PlanCamera {
    static constexpr Range scales{1e-4, 400};

    QSizeF size; ///< In pixels.
    Vec2 centre;
    double scale = 1; ///< Pixels to the metre.

    bool operator==(const PlanCamera&) const = default;

    Vec2 toScreen(Vec2 point) const
    {
        return {size.width() / 2 + (point.x - centre.x) * scale, size.height() / 2 - (point.y - centre.y) * scale};
    }

    Vec2 toPlan(Vec2 pixel) const
    {
        return centre + Vec2{pixel.x - size.width() / 2, size.height() / 2 - pixel.y} / scale;
    }

    Bounds visible() const { return Bounds::between(toPlan({0, 0}), toPlan({size.width(), size.height()})); }

    /// The same view on a screen with so many times the pixels.
    PlanCamera magnified(double factor) const { return {size * factor, centre, scale * factor}; }

    /// Moves so that `point` is under `pixel`.
    void pin(Vec2 point, Vec2 pixel) { centre += point - toPlan(pixel); }

    void zoomAt(Vec2 pixel, double factor);
    void fit(const Bounds& area);

    /// The smallest length of 1, 2 or 5 times a power of ten that spans at least so many pixels.
    double roundLength(double leastPixels) const;

    /// The spacing of the grid lines, which is also what points snap to.
    double gridStep() const { return roundLength(16); }
};

} // namespace chicane
