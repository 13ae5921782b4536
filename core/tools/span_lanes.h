#pragma once

#include "core/tools/plan_context.h"
#include "core/tools/span_moves.h"

namespace chicane {

/// The stage's spans as bars in rows against distance, and what the pointer does to them there.
class SpanLanes {
public:
    struct Bar {
        SpanOnStage met;
        Range distances; ///< One that lies across a loop's start line has two bars.
        int row = 0;
        bool isMarker = false;
    };

    struct Hit {
        const Bar* bar = nullptr;
        SpanGrip grip = SpanGrip::Whole;
    };

    /// Holds until the document changes. `shown` lies between the pixels `columns`.
    SpanLanes(const Editor& editor, Range shown, Range columns, double height);

    const std::vector<Bar>& bars() const { return m_bars; }
    int rowCount() const { return m_rowCount; }
    double xOf(double distance) const
    {
        return mix(m_columns.min, m_columns.max, (distance - m_shown.min) / m_shown.size());
    }
    double distanceAt(double x) const { return mix(m_shown.min, m_shown.max, (x - m_columns.min) / m_columns.size()); }
    Bounds boxOf(const Bar& bar) const;

    std::optional<Hit> hitAt(Vec2 pixel) const;

    /// Selects the bar, and drags it by its grip.
    std::unique_ptr<Gesture> drag(Editor& editor, const Hit& hit, const Pointer& pointer) const;
    /// Lays a new span of the context's preset from the pointer to where it is dragged.
    std::unique_ptr<Gesture> lay(PlanContext& context, const Pointer& pointer) const;

    static constexpr double fullRowHeight = 17;

private:
    /// A function from a pixel to a distance, rounded to what the pointer can aim at.
    std::function<double(const Pointer&)> ruler(double length) const;

    Range m_shown;
    Range m_columns;
    double m_rowHeight = fullRowHeight;
    int m_rowCount = 1;
    std::vector<Bar> m_bars;
};

/// The colour that stands for a span in lanes and on the plan.
QRgb colourOf(const Document& document, const Span& span);

} // namespace chicane
