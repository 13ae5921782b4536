#pragma once

#include "core/render/drive_frame.h"
#include "core/render/unrolled_road.h"

namespace chicane {

/// Turns what lies on the unrolled road into quads of a draw list, with the frame's fog, fading and light.
class ClassicCanvas {
public:
    explicit ClassicCanvas(DriveFrame& frame) : m_frame(frame), m_road(frame.scene.path, frame.scene.camera) {}

    const UnrolledRoad& road() const { return m_road; }

    double opacityAt(double depth) const { return std::min(1.0, (1 - depth * m_perDrawDistance) * (1 / fadingShare)); }

    Vertex vertexAt(Vec2 at, Vec2 uv, double depth, const Look& look = {}) const
    {
        return {at, uv, 1 / depth, look.fogShare() * m_frame.around.fog * depth * m_perDrawDistance,
                look.opacity * opacityAt(depth)};
    }

    /// `corner(station, isSecond)` gives each vertex of the face between two stations.
    Quad& add(const Station& near, const Station& far, double clipBottom, const Look& look, const auto& corner)
    {
        Quad& quad = m_frame.list.quads.emplace_back(look.quad(m_frame.around.lighting));
        quad.corners = {corner(far, false), corner(far, true), corner(near, true), corner(near, false)};
        quad.clipBottom = clipBottom;
        return quad;
    }

private:
    DriveFrame& m_frame;
    UnrolledRoad m_road;
    double m_perDrawDistance = 1 / m_frame.scene.camera.lens.drawDistance;
};

} // namespace chicane
