#include "core/tools/span_lanes.h"

#include "core/base/text.h"
#include "core/tools/span_tool.h"

namespace chicane {

SpanLanes::SpanLanes(const Editor& editor, Range shown, Range columns, double height)
    : m_shown(shown), m_columns(columns)
{
    const double lap = editor.path().length();
    std::vector<SpanOnStage> spans = spansOn(editor.network(), editor.path());
    // Rows follow from the order of the records and not from their places, so that a bar keeps its row while it moves.
    const Table<Span>& table = editor.document().all<Span>();
    std::stable_sort(spans.begin(), spans.end(), [&](const SpanOnStage& a, const SpanOnStage& b) {
        return table.rankOf(a.span->id) < table.rankOf(b.span->id);
    });
    std::vector<std::vector<Range>> taken(1);
    for (const SpanOnStage& met : spans) {
        constexpr double rounding = 0.01;
        QVarLengthArray<Range, 2> parts{{met.distances.min, std::min(met.distances.max, lap)}};
        if (met.distances.max > lap + rounding)
            parts.append({0, met.distances.max - lap});
        const auto isFree = [&](const std::vector<Range>& row) {
            return std::none_of(row.begin(), row.end(), [&](Range other) {
                return std::any_of(parts.begin(), parts.end(), [&](Range own) {
                    return own.min < other.max - rounding && other.min < own.max - rounding;
                });
            });
        };
        // Markers have the top row to themselves.
        const bool marker = editor.document().isMarker(*met.span);
        const auto row = marker ? 0 : size_t(std::find_if(taken.begin() + 1, taken.end(), isFree) - taken.begin());
        taken.resize(std::max(taken.size(), row + 1));
        for (const Range& part : parts) {
            taken[row].push_back(part);
            if (part.max >= shown.min && part.min <= shown.max)
                m_bars.push_back({met, part, int(row), marker});
        }
    }
    m_rowCount = int(taken.size());
    m_rowHeight = std::min(fullRowHeight, height / m_rowCount);
}

Bounds SpanLanes::boxOf(const Bar& bar) const
{
    constexpr double leastHalfWidth = 2;
    const double left = xOf(m_shown.clamp(bar.distances.min));
    const double right = xOf(m_shown.clamp(bar.distances.max));
    const double half = std::max(bar.isMarker ? m_rowHeight / 2 - 2 : leastHalfWidth, (right - left) / 2);
    return {{(left + right) / 2 - half, bar.row * m_rowHeight + 1},
            {(left + right) / 2 + half, (bar.row + 1) * m_rowHeight - 1}};
}

std::optional<SpanLanes::Hit> SpanLanes::hitAt(Vec2 pixel) const
{
    constexpr double gripPixels = 5;
    const Bar* nearest = nullptr;
    for (const Bar& bar : m_bars) {
        const double away = boxOf(bar).distanceTo(pixel);
        if (bar.row == int(pixel.y / m_rowHeight) && away <= gripPixels &&
            (nearest == nullptr || away <= boxOf(*nearest).distanceTo(pixel)))
            nearest = &bar;
    }
    if (!nearest)
        return {};
    const Bounds box = boxOf(*nearest);
    const double grip = std::min(gripPixels, box.size().x / 3);
    const Range& whole = nearest->met.distances;
    const bool cutAtEnd = nearest->distances.min == whole.min && nearest->distances.size() < whole.size() - 0.01;
    if (!nearest->isMarker && pixel.x < box.min.x + grip && nearest->distances.min == whole.min &&
        m_shown.contains(whole.min))
        return Hit{nearest, SpanGrip::Start};
    if (!nearest->isMarker && pixel.x > box.max.x - grip && !cutAtEnd && m_shown.contains(nearest->distances.max))
        return Hit{nearest, SpanGrip::End};
    return Hit{nearest};
}

std::function<double(const Pointer&)> SpanLanes::ruler(double length) const
{
    const double metresPerPixel = m_shown.size() / m_columns.size();
    const double step = std::pow(10, std::floor(std::log10(metresPerPixel)));
    return [=, start = distanceAt(0)](const Pointer& pointer) {
        return std::clamp(roundTo(start + pointer.at.x * metresPerPixel, step), 0.0, length);
    };
}

std::unique_ptr<Gesture> SpanLanes::drag(Editor& editor, const Hit& hit, const Pointer& pointer) const
{
    const SpanOnStage& met = hit.bar->met;
    const auto distanceOf = ruler(editor.path().length());
    const double slip = hit.grip == SpanGrip::Whole ? met.distances.min - distanceOf(pointer) : 0;
    const SpanMove move(editor.network(), editor.path(), met, hit.grip);
    editor.select((pointer.adds() ? editor.selection() : RecordSet()).with({met.span->id}));
    editor.reveal(distanceOf(pointer));
    return std::make_unique<EditGesture>(editor, Text::tr("Move span"),
                                         [=, &editor](Document document, const Pointer& now) {
                                             document.put(move.to(editor.network(), distanceOf(now) + slip));
                                             return document;
                                         });
}

std::unique_ptr<Gesture> SpanLanes::lay(PlanContext& context, const Pointer& pointer) const
{
    const StagePath& path = context.editor.path();
    const auto distanceOf = ruler(path.length());
    const double from = distanceOf(pointer);
    context.editor.reveal(from);
    return laySpan(
        context, extentOnStage(path, {from, from + context.spanPreset.length}),
        [=, marker = context.spanPreset.isMarker()](Span span, const Pointer& now) {
            const double to = distanceOf(now);
            span.extent = extentOnStage(path, marker ? Range{to, to} : Range{std::min(from, to), std::max(from, to)});
            return span;
        });
}

QRgb colourOf(const Document& document, const Span& span)
{
    if (span.kind == SpanKind::Custom)
        return document[span.custom].colour.rgb;
    if (isRule(span.kind))
        return span.kind == SpanKind::City ? 0xffb0a6d8 : 0xff7fbf7a;
    if (isWater(span.kind))
        return 0xff4fb0e0;
    if (isGate(span.kind))
        return 0xffe8eaee;
    switch (span.kind) {
    case SpanKind::ClosedLane:
        return 0xfff08a4b;
    case SpanKind::Tunnel:
        return 0xffc9a86a;
    case SpanKind::Environment:
        return 0xffe58fb0;
    case SpanKind::Camera:
        return 0xff55c4ff;
    default:
        return 0xffa4adbb;
    }
}

} // namespace chicane
