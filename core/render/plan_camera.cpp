#include "core/render/plan_camera.h"

namespace chicane {

void PlanCamera::zoomAt(Vec2 pixel, double factor)
{
    const Vec2 point = toPlan(pixel);
    scale = scales.clamp(scale * factor);
    pin(point, pixel);
}

void PlanCamera::fit(const Bounds& area)
{
    constexpr double filledShare = 0.88;
    constexpr double leastMetres = 40;
    const Bounds shown = area.empty() ? Bounds::around({}, 300) : area;
    centre = shown.centre();
    scale = scales.clamp(filledShare * std::min(size.width() / std::max(shown.size().x, leastMetres),
                                                size.height() / std::max(shown.size().y, leastMetres)));
}

double PlanCamera::roundLength(double leastPixels) const
{
    const double least = leastPixels / scale;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (decade * multiple >= least)
            return decade * multiple;
    }
    return decade * 10;
}

} // namespace chicane
