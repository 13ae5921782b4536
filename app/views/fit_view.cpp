#include "app/views/fit_view.h"

#include "app/views/scrolling.h"
#include "app/views/theme.h"
#include "core/base/text.h"

#include <QPainter>

namespace chicane {
namespace {

Vec2 pixelOf(const QSinglePointEvent& event)
{
    return {event.position().x(), event.position().y()};
}

/// What a view can tell apart of some lines: a country's roads are mostly shorter than a pixel.
struct Strokes {
    QList<QLineF> segments;
    QList<QPointF> points;

    void add(const std::vector<Vec2>& line, const Projector& view, const Bounds& frame)
    {
        std::optional<Vec2> last;
        for (const Vec2& point : line) {
            const Vec2 pixel = view.toScreen({point});
            if (last && norm(pixel - *last) < 1.5 && &point != &line.back())
                continue;
            if (last && Bounds::between(*last, pixel).overlaps(frame))
                segments.emplaceBack(last->x, last->y, pixel.x, pixel.y);
            if (frame.contains(pixel))
                points.emplaceBack(pixel.x, pixel.y);
            last = pixel;
        }
    }
};

} // namespace

FitView::FitView(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAntialiasing(true);
}

void FitView::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(m_source, &RouteImport::fitChanged, this, &FitView::takeFit);
    takeFit();
}

/// The view stays where it is while only the fit changes, so that two tolerances can be compared on one bend.
void FitView::takeFit()
{
    Bounds extent;
    for (const std::vector<Vec2>& line : m_source->fit().import.sourceLines) {
        for (const Vec2 point : line)
            extent.include(point);
    }
    if (std::exchange(m_extent, extent) != extent)
        showAll();
    update();
}

void FitView::showAll()
{
    m_camera.size = size().expandedTo({1, 1});
    m_camera.fit(m_extent, {});
    update();
}

void FitView::paint(QPainter* painter)
{
    painter->fillRect(boundingRect(), Theme::plot());
    // More marks than these would only hide the lines.
    constexpr qsizetype mostMarks = 600;
    const Fit& fit = m_source->fit();
    const Projector view = m_camera.projector();
    const Bounds frame = m_camera.frame().grown(4);
    Strokes source;
    Strokes roads;
    Strokes nodes;
    for (const std::vector<Vec2>& line : fit.import.sourceLines)
        source.add(line, view, frame);
    for (const RoadLine& road : fit.roads)
        roads.add(road.points, view, frame);
    for (const Node& node : fit.import.document.all<Node>())
        nodes.add({node.position}, view, frame);

    const bool crowded = nodes.points.size() > mostMarks;
    const auto usePen = [&](const QColor& colour, double width, Qt::PenCapStyle cap) {
        painter->setPen(QPen(colour, width, Qt::SolidLine, cap));
    };
    usePen(Theme::camera().darker(220), crowded ? 1 : 7, Qt::RoundCap);
    painter->drawLines(source.segments);
    usePen(Theme::camera(), 6, Qt::RoundCap);
    if (source.points.size() <= mostMarks / 2)
        painter->drawPoints(source.points);
    usePen(Theme::accent(), crowded ? 1 : 2, Qt::RoundCap);
    painter->drawLines(roads.segments);
    usePen(Theme::text(), 4, Qt::SquareCap);
    if (!crowded)
        painter->drawPoints(nodes.points);
    paintScaleBar(*painter);
}

void FitView::paintScaleBar(QPainter& painter) const
{
    const double metres = m_camera.roundLength(60);
    const QPointF start(12, height() - 12);
    painter.setPen(Theme::dimText());
    painter.setFont(Theme::font());
    painter.drawLine(start, start + QPointF(metres * m_camera.scale, 0));
    painter.drawText(start - QPointF(0, 6), tr("%1 m").arg(roundedNumber(metres, 2)));
}

void FitView::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (now.size() != before.size())
        showAll();
}

void FitView::mousePressEvent(QMouseEvent* event)
{
    m_held = m_camera.toPlan(pixelOf(*event), 0);
}

void FitView::mouseMoveEvent(QMouseEvent* event)
{
    m_camera.pin({m_held}, pixelOf(*event));
    update();
}

void FitView::mouseDoubleClickEvent(QMouseEvent* event)
{
    showAll();
    mousePressEvent(event);
}

void FitView::wheelEvent(QWheelEvent* event)
{
    if (const std::optional<Vec2> pixels = slideOf(*event))
        m_camera.pin({m_camera.centre}, m_camera.frame().centre() + *pixels);
    else
        m_camera.zoomAt(pixelOf(*event), zoomOf(notchesOf(*event)));
    update();
}

bool FitView::event(QEvent* event)
{
    const QNativeGestureEvent* pinch = asPinch(*event);
    if (!pinch)
        return QQuickPaintedItem::event(event);
    m_camera.zoomAt(pixelOf(*pinch), zoomOf(notchesOf(*pinch)));
    update();
    event->accept();
    return true;
}

} // namespace chicane
