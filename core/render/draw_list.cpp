#include "core/render/draw_list.h"

namespace chicane {

void DrawList::addBackground(Shading shading, Pixel colour)
{
    const Pixel plain = shading == Shading::Mask ? black : wireBackground;
    addBox(frame(), shading == Shading::Textured ? colour : plain);
}

void DrawList::addPolygon(std::span<const Vertex> polygon, const Quad& look)
{
    Bounds box;
    for (const Vertex& corner : polygon)
        box.include(corner.at);
    for (size_t i = 1; i + 1 < polygon.size() && box.overlaps(frame()); i += 2)
        quads.emplace_back(look).corners = {polygon[0], polygon[i], polygon[i + 1],
                                            polygon[std::min(i + 2, polygon.size() - 1)]};
}

Quad& DrawList::addBox(const Bounds& box, Pixel colour)
{
    Quad& quad = quads.emplace_back();
    quad.corners = {
        {{box.min, {0, 0}}, {{box.max.x, box.min.y}, {1, 0}}, {box.max, {1, 1}}, {{box.min.x, box.max.y}, {0, 1}}}};
    quad.colour = colour;
    return quad;
}

Quad& DrawList::addBillboard(const Bounds& box, const Texture& texture, bool mirrored)
{
    Quad& quad = addBox(box, 0);
    quad.texture = &texture;
    quad.billboard = true;
    for (Vertex& corner : quad.corners)
        corner.uv.x = mirrored ? 1 - corner.uv.x : corner.uv.x;
    return quad;
}

Quad& DrawList::addLine(Vec2 from, Vec2 to, double width, Pixel colour)
{
    // Thickened along the minor axis, so that each row or column gets the same number of pixels.
    const Vec2 half = std::abs(to.x - from.x) > std::abs(to.y - from.y) ? Vec2{0, width / 2} : Vec2{width / 2, 0};
    Quad& quad = quads.emplace_back();
    quad.corners = {{{from - half}, {to - half}, {to + half}, {from + half}}};
    quad.colour = colour;
    return quad;
}

void DrawList::addPainter(const SharedPainter& painter)
{
    if (painter)
        addBox(frame(), 0).painter = painters.emplace_back(painter).get();
}

void DrawList::outlineLast(Pixel colour)
{
    const Quad quad = quads.back();
    quads.pop_back();
    for (size_t i = 0; i < quad.corners.size(); ++i)
        addLine(quad.corners[i].at, quad.corners[(i + 1) % quad.corners.size()].at, 1, colour).clipBottom =
            quad.clipBottom;
}

} // namespace chicane
