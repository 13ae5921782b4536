#pragma once

#include "core/geometry/bounds.h"

#include <QString>

#include <vector>

namespace chicane {

/// What a mark means. The window chooses the colours.
enum class Ink { Plain, Guide, Hovered, Selected, Camera, Stage, Course, Warning };

/// Marks drawn over a view, in its pixels, so that they keep their size at any zoom.
struct Overlay {
    enum class Stroke { Solid, Dashed, Filled };
    enum class Shape { Square, Circle, Diamond, Arrow, Ring };

    struct Line {
        std::vector<Vec2> points;
        Ink ink = Ink::Plain;
        Stroke stroke = Stroke::Solid;
    };

    struct Handle {
        Vec2 at;
        Shape shape = Shape::Square;
        Ink ink = Ink::Plain;
        Vec2 facing{0, -1};
    };

    struct Label {
        Vec2 at; ///< The middle of its left edge.
        QString text;
        Ink ink = Ink::Plain;
    };

    void addBox(const Bounds& box, Ink ink, Stroke stroke)
    {
        lines.push_back({{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min}, ink, stroke});
    }

    std::vector<Line> lines;
    std::vector<Handle> handles;
    std::vector<Label> labels;
};

} // namespace chicane
