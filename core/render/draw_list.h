#pragma once

#include "core/geometry/bounds.h"
#include "core/render/texture.h"

#include <array>
#include <vector>

namespace chicane {

enum class Shading {
    Textured,
    Wireframe,
    Mask, ///< White on the full drawn width of visible road, black elsewhere.
};

struct Vertex {
    Vec2 at;             ///< In pixels; pixel (i, j) samples (i + 0.5, j + 0.5).
    Vec2 uv{};           ///< In repeats of the texture.
    double nearness = 1; ///< 1 / depth, for perspective.
    double fog = 0;      ///< The share of the list's haze colour.
    double opacity = 1;
};

/// A convex polygon of four corners, which may coincide.
struct Quad {
    std::array<Vertex, 4> corners;
    const Texture* texture = nullptr;                            ///< Not owned.
    Pixel colour = 0;                                            ///< Used where there is no texture.
    bool billboard = false;                                      ///< Shows its whole texture, upright.
    double clipBottom = std::numeric_limits<double>::infinity(); ///< Nothing is drawn below this.
};

/// A picture as quads in painter's order. The first ones must cover the frame.
struct DrawList {
    QSize size;
    Pixel haze = 0;
    std::vector<Quad> quads;

    Bounds frame() const { return {{0, 0}, {double(size.width()), double(size.height())}}; }

    Quad& addBox(const Bounds& box, Pixel colour);
    Quad& addBillboard(const Bounds& box, const Texture& texture, bool mirrored = false);
    Quad& addLine(Vec2 from, Vec2 to, double width, Pixel colour);

    /// The colours of wireframe pictures.
    static constexpr Pixel wireBackground = 0xff101216;
    static constexpr Pixel wireRoad = 0xff7fd4ff;
    static constexpr Pixel wireObject = 0xffffb02e;

    void addOutline(const Quad& quad, Pixel colour);
};

constexpr Pixel white = 0xffffffff;
constexpr Pixel black = 0xff000000;

} // namespace chicane
