#include "core/render/world_canvas.h"

namespace chicane {
namespace {

Polygon<WorldVertex> withinDepths(const Projector& projector, Polygon<WorldVertex> polygon)
{
    polygon = clipped(polygon,
                      [&](const WorldVertex& vertex) { return projector.depth(vertex.point) - projector.depths.min; });
    return clipped(polygon,
                   [&](const WorldVertex& vertex) { return projector.depths.max - projector.depth(vertex.point); });
}

} // namespace

WorldCanvas::WorldCanvas(DrawList& list, const Projector& projector, Shading shading, const Lighting& lighting)
    : m_list(list), m_projector(projector), m_shading(shading),
      m_lighting(shading == Shading::Textured ? lighting : Lighting())
{
    list.hasDepth = projector.seesSides() && shading != Shading::Wireframe;
}

Vertex WorldCanvas::project(const WorldVertex& vertex, const Look& look) const
{
    const Projector& view = m_projector;
    const double depth = view.depths.clamp(view.depth(vertex.point));
    const double tolerance = look.depth == Depth::Tested ? view.depthTolerance + view.depthToleranceShare * depth : 0;
    const double nearness = 1 / depth;
    const double fading = view.fading.size() > 0 && textured() ? (view.fading.max - depth) / view.fading.size() : 1;
    return {Vec2{view.x(vertex.point), view.y(vertex.point)} * nearness,
            vertex.uv,
            nearness,
            textured() ? vertex.fog + look.fogShare() * view.fogPerDepth * depth : 0,
            look.opacity * (look.opacity < 1 ? std::min(1.0, fading) : fading),
            view.hasPerspective() ? 1 / std::max(depth - tolerance, depth / 2)
                                  : view.towardsViewer(vertex.point) + tolerance};
}

void WorldCanvas::add(const Face& face, const Look& look)
{
    Bounds onPlan;
    bool whole = true;
    for (const WorldVertex& vertex : face) {
        onPlan.include(vertex.point.at);
        whole = whole && m_projector.depths.contains(m_projector.depth(vertex.point));
    }
    if (!m_projector.mayShow(onPlan))
        return;
    if (whole) {
        const std::array corners{project(face[0], look), project(face[1], look), project(face[2], look),
                                 project(face[3], look)};
        // Much of what lies in the distance falls between two rows of pixels.
        const auto rowOf = [&](size_t corner) { return firstPixelFrom(corners[corner].at.y, m_list.size.height()); };
        if (!m_projector.hasPerspective() || rowOf(0) != rowOf(1) || rowOf(0) != rowOf(2) || rowOf(0) != rowOf(3))
            m_list.addPolygon(corners, look.quad(m_lighting));
        return;
    }
    Polygon<Vertex> onScreen;
    for (const WorldVertex& vertex : withinDepths(m_projector, {face.begin(), face.end()}))
        onScreen.append(project(vertex, look));
    m_list.addPolygon(onScreen, look.quad(m_lighting));
}

void WorldCanvas::addLine(const Vec3& from, const Vec3& to, Pixel colour)
{
    const Polygon<WorldVertex> ends = withinDepths(m_projector, {{from}, {to}});
    for (qsizetype i = 1; i < ends.size(); ++i)
        m_list.addLine(m_projector.toScreen(ends[i - 1].point), m_projector.toScreen(ends[i].point), 1, colour);
}

void WorldCanvas::addOutline(const Face& face, Pixel colour)
{
    for (size_t i = 0; i < face.size(); ++i)
        addLine(face[i].point, face[(i + 1) % face.size()].point, colour);
}

void WorldCanvas::addFigure(const SeenObject& seen)
{
    chicane::addFigure(m_list, seen, project({seen.foot}, {}), m_lighting, m_shading);
}

void WorldCanvas::addGleam(const Vec3& from, const Vec3& to, const Gleam& gleam)
{
    const Look look = gleam.look();
    const Polygon<WorldVertex> ends = withinDepths(m_projector, {{from}, {to}});
    if (ends.size() >= 2)
        chicane::addGleam(m_list, gleam, project(ends[0], look), project(ends[1], look), m_projector.scaleAt(from),
                          m_list.size.height());
}

bool WorldCanvas::facesViewer(const Face& face) const
{
    // The determinant of three corners' homogeneous coordinates, which holds behind the camera too.
    const auto pixel = [&](size_t corner) {
        return Vec2{m_projector.x(face[corner].point), m_projector.y(face[corner].point)};
    };
    const auto depth = [&](size_t corner) { return m_projector.depth(face[corner].point); };
    return depth(0) * cross(pixel(1), pixel(2)) + depth(1) * cross(pixel(2), pixel(0)) +
               depth(2) * cross(pixel(0), pixel(1)) <
           0;
}

} // namespace chicane
