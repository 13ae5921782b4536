#pragma once

#include "core/geometry/bounds.h"

#include <QImage>
#include <QString>

#include <functional>
#include <optional>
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
        std::optional<QRgb> colour = {}; ///< Of what it stands for, in place of the ink's.
    };

    struct Label {
        Vec2 at; ///< The middle of its left edge.
        QString text;
        Ink ink = Ink::Plain;
    };

    /// Marks that are too many to list, and draw themselves. Good until the project or the view changes.
    struct Tracing {
        Ink ink = Ink::Plain;
        std::function<void(QImage&, QRgb)> draw;
    };

    bool empty() const { return tracings.empty() && lines.empty() && handles.empty() && labels.empty(); }

    void addBox(const Bounds& box, Ink ink, Stroke stroke)
    {
        lines.push_back({{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min}, ink, stroke});
    }

    std::vector<Tracing> tracings;
    std::vector<Line> lines;
    std::vector<Handle> handles;
    std::vector<Label> labels;
};

} // namespace chicane
