#pragma once

#include "core/render/projector.h"

#include <QSizeF>

namespace chicane {

/// Looks at the plan from above or at a slant. Top-down is the isometric camera with no rotation and no squash.
struct PlanCamera {
    static constexpr Range scales{1e-4, 400};
    static constexpr Range perspectives{0, 0.8};
    static constexpr double isometricRotation = 60;
    static constexpr double isometricSquash = 0.5;

    QSizeF size; ///< In pixels.
    Vec2 centre;
    double scale = 1;       ///< Pixels to the metre.
    double rotation = 0;    ///< In degrees; the plan turns clockwise on the screen.
    double squash = 1;      ///< How much of its depth the plan shows.
    double perspective = 0; ///< The share by which the scene's far edge shrinks.
    double centreHeight = 0;
    Vec2 sceneSize = {1, 1}; ///< As of the last fit, so that editing does not change the perspective.

    bool operator==(const PlanCamera&) const = default;

    bool isometric() const { return squash < 1; }
    void setIsometric(bool on);

    /// Takes in things between these heights.
    Projector projector(Range heights = {}) const;

    Vec2 toScreen(const Vec3& point) const;
    /// The point at that height which is under the pixel.
    Vec2 toPlan(Vec2 pixel, double height) const;
    /// The part of the plan in which things between these heights can be at those pixels.
    Bounds areaUnder(const Bounds& pixels, Range heights) const;
    Bounds frame() const { return {{0, 0}, {size.width(), size.height()}}; }

    /// The same view on a screen with so many times the pixels.
    PlanCamera magnified(double factor) const;

    /// Moves so that `point` is under `pixel`.
    void pin(const Vec3& point, Vec2 pixel) { centre += point.at - toPlan(pixel, point.z); }

    void zoomAt(Vec2 pixel, double factor);
    void fit(const Bounds& area, Range heights);

    /// The smallest length of 1, 2 or 5 times a power of ten that spans at least so many pixels.
    double roundLength(double leastPixels) const;

    /// The spacing of the grid lines, which is also what points snap to.
    double gridStep() const { return roundLength(16 / squash); }

private:
    Projector forms() const;
};

} // namespace chicane
