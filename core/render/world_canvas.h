#pragma once

#include "core/render/figures.h"
#include "core/render/projector.h"

namespace chicane {

struct WorldVertex {
    Vec3 point;
    Vec2 uv = {};
    double fog = 0;

    friend WorldVertex mix(const WorldVertex& from, const WorldVertex& to, double fraction)
    {
        return {{mix(from.point.at, to.point.at, fraction), mix(from.point.z, to.point.z, fraction)},
                mix(from.uv, to.uv, fraction),
                mix(from.fog, to.fog, fraction)};
    }
};

/// Convex and about flat; corners may coincide.
using Face = std::array<WorldVertex, 4>;

/// Turns faces in the world into quads of a draw list.
class WorldCanvas {
public:
    WorldCanvas(DrawList& list, const Projector& projector, Shading shading, const Lighting& lighting = {});

    const Projector& projector() const { return m_projector; }
    Shading shading() const { return m_shading; }
    const Lighting& lighting() const { return m_lighting; }
    bool textured() const { return m_shading == Shading::Textured; }

    void add(const Face& face, const Look& look);
    void addLine(const Vec3& from, const Vec3& to, Pixel colour);
    void addOutline(const Face& face, Pixel colour);
    void addPainter(const SharedPainter& painter) { m_list.addPainter(painter); }
    void addFigure(const SeenObject& seen);
    void addGleam(const Vec3& from, const Vec3& to, const Gleam& gleam);

    /// Whether its corners run counter-clockwise as seen.
    bool facesViewer(const Face& face) const;

private:
    Vertex project(const WorldVertex& vertex, const Look& look) const;

    DrawList& m_list;
    const Projector& m_projector;
    Shading m_shading;
    Lighting m_lighting;
};

} // namespace chicane
