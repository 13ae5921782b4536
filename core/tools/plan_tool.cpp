#include "core/tools/plan_tool.h"

namespace chicane {

Vec2 PlanContext::snapped(Vec2 point, const Pointer& pointer, std::optional<Vec2> anchor) const
{
    constexpr double angleStep = radians(15);
    // Unsnapped points keep no more digits than the pointer can aim at.
    const double step = snapToGrid ? camera.gridStep() : std::pow(10, std::floor(std::log10(1 / camera.scale)));
    if (!anchor || snapToAngle == pointer.modifiers.testFlag(Qt::ShiftModifier))
        return roundTo(point, step);
    const Vec2 direction = directionOf(std::round(headingOf(point - *anchor) / angleStep) * angleStep);
    return roundTo(*anchor + direction * roundTo(dot(point - *anchor, direction), step), 1e-9);
}

} // namespace chicane
