#pragma once

#include "core/geometry/vec2.h"

#include <QString>

#include <vector>

namespace chicane {

/// What a mark means. The window chooses the colours.
enum class Ink { Plain, Guide, Hovered, Selected, Camera, Stage, Warning };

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

    std::vector<Line> lines;
    std::vector<Handle> handles;
    std::vector<Label> labels;
};

} // namespace chicane
