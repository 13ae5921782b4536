#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/clipping.h"
#include "core/render/band_painter.h"
#include "core/render/colours.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace chicane {

enum class Shading {
    Textured,
    Wireframe,
    Mask, ///< White on the full drawn width of visible road, black elsewhere.
};

/// How a quad uses the depth buffer of a list that has one.
enum class Depth {
    Ignored,
    Tested, ///< Hidden behind solid quads that were drawn before it.
    Solid,  ///< That, and it hides later ones.
};

/// The first pixel whose centre is at or past `position`, from 0 to `limit`.
inline int firstPixelFrom(double position, int limit)
{
    const double edge = position > 0.5 ? std::min(position - 0.5, double(limit)) : 0;
    return int(edge) + (int(edge) < edge ? 1 : 0);
}

struct Vertex {
    Vec2 at;              ///< In pixels; pixel (i, j) samples (i + 0.5, j + 0.5).
    Vec2 uv{};            ///< In repeats of the texture.
    double nearness = 1;  ///< 1 / depth, for perspective.
    double fog = 0;       ///< The share of the list's haze colour.
    double opacity = 1;   ///< May pass 1, so that only part of a quad fades.
    double closeness = 0; ///< For the depth buffer: grows towards the viewer, and is linear on the screen.
};

/// A convex polygon of four corners, which may coincide.
struct Quad {
    std::array<Vertex, 4> corners;
    const Texture* texture = nullptr; ///< Not owned.
    Pixel colour = 0;                 ///< Used where there is no texture.
    Pixel tint = white;               ///< Multiplies its colours.
    Depth depth = Depth::Ignored;
    bool billboard = false;                                      ///< Shows its whole texture, upright.
    double clipBottom = std::numeric_limits<double>::infinity(); ///< Nothing is drawn below this.
    const BandPainter* painter = nullptr;                        ///< Draws in the quad's place.

    /// Gives every corner the depth, fog and opacity of one vertex.
    void takeAtmosphere(const Vertex& like)
    {
        for (Vertex& corner : corners)
            corner = {corner.at, corner.uv, like.nearness, like.fog, like.opacity, like.closeness};
    }
};

/// A picture as quads in painter's order. The first ones must cover the frame.
struct DrawList {
    QSize size;
    Pixel haze = 0;
    std::vector<Quad> quads;
    bool hasDepth = false;

    /// The finished picture is turned clockwise about its middle, and cut to a size.
    struct Turn {
        double angle = 0;
        QSize size;
    };
    std::optional<Turn> turn = {};
    std::vector<SharedPainter> painters = {}; ///< Those that quads point to.

    Bounds frame() const { return {{0, 0}, {double(size.width()), double(size.height())}}; }

    /// `colour` is for a textured picture; the others have their own.
    void addBackground(Shading shading, Pixel colour);
    /// Adds a convex polygon, if it is in the picture, as quads that are otherwise like `look`.
    void addPolygon(std::span<const Vertex> polygon, const Quad& look);
    Quad& addBox(const Bounds& box, Pixel colour);
    Quad& addBillboard(const Bounds& box, const Texture& texture, bool mirrored = false);
    Quad& addLine(Vec2 from, Vec2 to, double width, Pixel colour);
    void addPainter(const SharedPainter& painter);

    /// The colours of wireframe pictures.
    static constexpr Pixel wireBackground = 0xff101216;
    static constexpr Pixel wireRoad = 0xff7fd4ff;
    static constexpr Pixel wirePiece = 0xff86dd92;
    static constexpr Pixel wireMouth = 0xffff7a6b;
    static constexpr Pixel wireObject = 0xffffb02e;

    /// Replaces the last quad with its outline.
    void outlineLast(Pixel colour);
};

} // namespace chicane
