#include "core/render/plan_camera.h"

#include "core/geometry/pose.h"

namespace chicane {

void PlanCamera::setIsometric(bool on)
{
    rotation = on ? isometricRotation : 0;
    squash = on ? isometricSquash : 1;
    perspective = 0;
}

Projector PlanCamera::forms() const
{
    using Form = Projector::Form;
    const Vec2 right{std::cos(radians(rotation)), std::sin(radians(rotation))};
    const Vec2 towards = rightOf(right);
    const Form across{right, 0, -dot(right, centre)};
    const Form nearer{towards, 0, -dot(towards, centre)};
    const Form above{{}, 1, -centreHeight};

    Projector view;
    view.scale = scale;
    view.uprightShare = std::sqrt(1 - squash * squash);
    view.towardsViewer = nearer * view.uprightShare + above * squash;
    view.depthTolerance = 0.25 + 1 / scale;
    view.light = unit(right - towards * 0.35);
    if (perspective > 0) {
        // A point d behind the nearest edge shrinks by f / (f + d). Zoomed in, the scene is what the view holds.
        const double sceneDepth = std::min(std::abs(towards.x * sceneSize.x) + std::abs(towards.y * sceneSize.y),
                                           size.height() / (scale * squash));
        const double f = sceneDepth * (1 - perspective) / perspective;
        view.depth = nearer * (-1 / f) + Form{{}, 0, 1 + sceneDepth / (2 * f)};
        view.depths = {0.2, 1 + 3 * size.height() / (scale * squash * f)};
        view.depthTolerance /= f;
        view.depthToleranceShare = 1e-6;
    }
    view.x = across * scale + view.depth * (size.width() / 2);
    view.y = (nearer * squash + above * -view.uprightShare) * scale + view.depth * (size.height() / 2);
    return view;
}

Projector PlanCamera::projector(Range heights) const
{
    Projector view = forms();
    view.area = areaUnder(frame().grown(2), heights);
    return view;
}

Vec2 PlanCamera::toScreen(const Vec3& point) const
{
    return forms().toScreen(point);
}

Vec2 PlanCamera::toPlan(Vec2 pixel, double height) const
{
    // Two linear equations: the point is in the pixel's column, and on its row. Past the horizon, at the far limit.
    const Projector view = forms();
    const auto solve = [&](const Projector::Form& a, const Projector::Form& b) {
        const Vec3 origin{centre, height};
        return centre + (leftOf(b.plan) * a(origin) - leftOf(a.plan) * b(origin)) / cross(a.plan, b.plan);
    };
    const Projector::Form column = view.x + view.depth * -pixel.x;
    const Vec2 point = solve(column, view.y + view.depth * -pixel.y);
    const double depth = view.depth({point, height});
    if (depth > 0 && depth <= view.depths.max)
        return point;
    return solve(column, view.depth + Projector::Form{{}, 0, -view.depths.max});
}

Bounds PlanCamera::areaUnder(const Bounds& pixels, Range heights) const
{
    Bounds area;
    for (const Vec2 corner :
         {pixels.min, pixels.max, Vec2{pixels.min.x, pixels.max.y}, Vec2{pixels.max.x, pixels.min.y}})
        area.include(toPlan(corner, heights.min)).include(toPlan(corner, heights.max));
    return area;
}

PlanCamera PlanCamera::magnified(double factor) const
{
    PlanCamera camera = *this;
    camera.size *= factor;
    camera.scale *= factor;
    return camera;
}

void PlanCamera::zoomAt(Vec2 pixel, double factor)
{
    const Vec3 point{toPlan(pixel, centreHeight), centreHeight};
    scale = scales.clamp(scale * factor);
    pin(point, pixel);
}

void PlanCamera::fit(const Bounds& area, Range heights)
{
    constexpr double filledShare = 0.88;
    constexpr double leastMetres = 40;
    const Bounds shown = area.empty() ? Bounds::around({}, 300) : area;
    centre = shown.centre();
    centreHeight = (heights.min + heights.max) / 2;
    sceneSize = {std::max(shown.size().x, leastMetres), std::max(shown.size().y, leastMetres)};
    // By the diagonal, so that turning does not change the size.
    scale = scales.clamp(isometric() ? std::min(size.width(), size.height() / squash) / norm(sceneSize)
                                     : filledShare * std::min(size.width() / sceneSize.x, size.height() / sceneSize.y));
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
