#include "app/views/overlay_painter.h"

#include <QPainter>

namespace chicane {
namespace {

QPointF toPoint(Vec2 at)
{
    return {at.x, at.y};
}

void paintLine(QPainter& painter, const Overlay::Line& line, Theme::Backdrop backdrop)
{
    QPolygonF points;
    std::transform(line.points.begin(), line.points.end(), std::back_inserter(points), toPoint);
    QColor colour = Theme::colourOf(line.ink, backdrop);
    if (line.stroke == Overlay::Stroke::Filled) {
        colour.setAlphaF(0.45F);
        painter.setPen(QPen(colour, 1));
        colour.setAlphaF(0.13F);
        painter.setBrush(colour);
        painter.drawPolygon(points);
        return;
    }
    const double width = line.ink == Ink::Course ? 2.5 : 1.5;
    const bool dashed = line.stroke == Overlay::Stroke::Dashed;
    painter.setPen(QPen(colour, dashed ? 1 : width, dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(points);
}

void paintHandle(QPainter& painter, const Overlay::Handle& handle, Theme::Backdrop backdrop)
{
    const QColor colour = handle.colour ? QColor(*handle.colour) : Theme::colourOf(handle.ink, backdrop);
    const double reach = handle.ink == Ink::Plain ? 3.5 : 4.5;
    const QPointF at = toPoint(handle.at);
    const auto outline = [&](std::initializer_list<Vec2> corners) {
        QPolygonF points;
        for (const Vec2 corner : corners)
            points.append(toPoint(handle.at + rightOf(handle.facing) * corner.x + handle.facing * corner.y));
        painter.drawPolygon(points);
    };
    painter.setPen(QPen(Theme::outlineOn(backdrop), 1));
    painter.setBrush(colour);
    switch (handle.shape) {
    case Overlay::Shape::Square:
        painter.drawRect(QRectF(QPointF(at.toPoint()) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)));
        break;
    case Overlay::Shape::Circle:
        painter.drawEllipse(at, reach + 0.5, reach + 0.5);
        break;
    case Overlay::Shape::Diamond:
        outline({{0, 7}, {7, 0}, {0, -7}, {-7, 0}});
        break;
    case Overlay::Shape::Arrow:
        outline({{0, 10}, {7, -7}, {0, -3}, {-7, -7}});
        break;
    case Overlay::Shape::Ring:
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 7, 7);
        break;
    }
}

void paintLabel(QPainter& painter, const Overlay::Label& label, double viewWidth)
{
    const QSizeF size = QFontMetricsF(painter.font()).size(Qt::TextSingleLine, label.text) + QSizeF(10, 3);
    // A label that begins in the view is kept whole.
    const double left = label.at.x < viewWidth ? std::min(label.at.x, viewWidth - size.width()) : label.at.x;
    const QRectF box(QPointF(left, label.at.y - size.height() / 2), size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::scrim());
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(Theme::colourOf(label.ink, Theme::Backdrop::Plot));
    painter.drawText(box, Qt::AlignCenter, label.text);
}

} // namespace

void paintOverlay(const Overlay& overlay, Theme::Backdrop backdrop, QImage& image)
{
    for (const Overlay::Tracing& tracing : overlay.tracings)
        tracing.draw(image, Theme::colourOf(tracing.ink, backdrop).rgb());
    QPainter painter(&image);
    // With a clip, Qt does not work out the dashes of a line far outside the view.
    painter.setClipRect(QRectF(QPointF(), image.deviceIndependentSize()));
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = Theme::font();
    font.setPixelSize(11);
    painter.setFont(font);
    for (const Overlay::Line& line : overlay.lines)
        paintLine(painter, line, backdrop);
    for (const Overlay::Handle& handle : overlay.handles)
        paintHandle(painter, handle, backdrop);
    for (const Overlay::Label& label : overlay.labels)
        paintLabel(painter, label, image.deviceIndependentSize().width());
}

} // namespace chicane
