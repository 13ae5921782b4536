#include "app/views/span_lane_view.h"

#include "app/views/theme.h"

#include <QCursor>
#include <QPainter>

namespace chicane {
namespace {

void paintBar(QPainter& painter, const Bounds& box, bool isMarker, QColor colour, const QString& title, bool selected)
{
    const QRectF rect(QPointF(box.min.x, box.min.y), QPointF(box.max.x, box.max.y));
    painter.setPen(selected ? QPen(Theme::accent(), 1.5) : QPen(Theme::window(), 1));
    if (isMarker) {
        const QPointF middle = rect.center();
        painter.setBrush(Theme::legible(colour));
        painter.drawPolygon(QPolygonF{{middle.x(), rect.top()},
                                      {rect.right(), middle.y()},
                                      {middle.x(), rect.bottom()},
                                      {rect.left(), middle.y()}});
        return;
    }
    const QColor ink = Theme::legible(colour.lighter(130));
    colour.setAlphaF(selected ? 0.55F : 0.33F);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, 3, 3);
    constexpr QSizeF leastForText{26, 9};
    if (rect.width() < leastForText.width() || rect.height() < leastForText.height())
        return;
    painter.setPen(ink);
    painter.drawText(rect.adjusted(5, -2, -3, 2), Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, int(rect.width()) - 8));
}

} // namespace

void SpanLaneView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(m_profile, &ProfileView::shownChanged, this, &SpanLaneView::refreshPicture);
    connect(&editor(), &Editor::selectionChanged, this, &SpanLaneView::refreshPicture);
    connect(&editor(), &Editor::documentChanged, this, &SpanLaneView::measure);
    connect(&editor(), &Editor::historyChanged, this, &SpanLaneView::measure);
    measure();
}

SpanLanes SpanLaneView::lanes() const
{
    return {
        editor(), m_profile->shownDistances(), {ProfilePlot::leftMargin, width() - ProfilePlot::rightMargin}, height()};
}

void SpanLaneView::measure()
{
    // The rows must not move under a drag.
    constexpr int leastRows = 2;
    const double wanted = std::max(leastRows, lanes().rowCount()) * SpanLanes::fullRowHeight;
    const bool settled = workspace().generator()->active() || editor().document().sameRecordsAs(editor().committed());
    if (settled && std::exchange(m_fullHeight, wanted) != wanted)
        emit fullHeightChanged();
}

void SpanLaneView::drawPicture(QImage& picture, QSize pixels, double pixelRatio)
{
    picture = QImage(pixels, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Theme::panel());
    QPainter painter(&picture);
    QFont font = Theme::font();
    font.setPixelSize(10);
    painter.setFont(font);
    const QRectF area(ProfilePlot::leftMargin, 0, width() - ProfilePlot::leftMargin - ProfilePlot::rightMargin,
                      height());
    painter.fillRect(area, Theme::plot());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::dimText());
    painter.drawText(QRectF(10, 0, area.left(), SpanLanes::fullRowHeight), Qt::AlignVCenter, tr("Spans"));

    const SpanLanes own = lanes();
    if (own.bars().empty())
        painter.drawText(area, Qt::AlignCenter,
                         tr("Choose trees, water or a tunnel under Spans in the library, and drag here"));
    const Document& document = editor().document();
    for (const SpanLanes::Bar& bar : own.bars()) {
        const Span& span = *bar.met.span;
        paintBar(painter, own.boxOf(bar), bar.isMarker, colourOf(document, span), titleOf(document, span),
                 editor().selection().contains(span.id));
    }
}

void SpanLaneView::mark(Overlay& overlay) const
{
    const Range shown = m_profile->shownDistances();
    if (editor().path().empty() || !shown.contains(editor().playhead()))
        return;
    const auto x = mix<double>(ProfilePlot::leftMargin, width() - ProfilePlot::rightMargin,
                               (editor().playhead() - shown.min) / shown.size());
    overlay.lines.push_back({{{x, 0}, {x, height()}}, Ink::Camera});
}

std::optional<SpanLanes::Hit> SpanLaneView::gripAt(const SpanLanes& lanes, Vec2 pixel) const
{
    const std::optional<SpanLanes::Hit> hit = lanes.hitAt(pixel);
    if (!hit || !workspace().plan().context().picks(hit->bar->met.span->id))
        return {};
    const bool isHandle =
        editor().selection().contains(hit->bar->met.span->id) && (hit->grip != SpanGrip::Whole || hit->bar->isMarker);
    return !laying() || isHandle ? hit : std::nullopt;
}

std::unique_ptr<Gesture> SpanLaneView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (editor().path().empty())
        return nullptr;
    if (button != Qt::LeftButton)
        return m_profile->pan(pointer);
    editor().interrupt();
    const SpanLanes own = lanes();
    if (const std::optional<SpanLanes::Hit> hit = gripAt(own, pointer.at))
        return own.drag(editor(), *hit, pointer);
    if (laying())
        return own.lay(workspace().plan().context(), pointer);
    editor().select({});
    return m_profile->scrub(pointer);
}

std::optional<MenuSpot> SpanLaneView::menuSpotAt(Vec2 pixel)
{
    if (editor().path().empty())
        return {};
    const SpanLanes own = lanes();
    MenuSpot spot{.ofView = {"tool.span", "scenery.wholeStage", "view.fit"}, .onStage = own.distanceAt(pixel.x)};
    if (const std::optional<SpanLanes::Hit> hit = gripAt(own, pixel))
        spot.record = hit->bar->met.span->id;
    return spot;
}

void SpanLaneView::hover(std::optional<Pointer> pointer)
{
    if (!pointer) {
        workspace().status()->setHint(workspace().plan().tool().hint(), {});
        return;
    }
    const SpanLanes own = lanes();
    const std::optional<SpanLanes::Hit> hit = gripAt(own, pointer->at);
    QString hint = laying() ? workspace().plan().tool().hint()
                            : tr("Spans: drag a bar or its ends · Choose a span in the library to lay a new one here");
    setCursor(laying() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (hit) {
        setCursor(hit->grip == SpanGrip::Whole ? Qt::PointingHandCursor : Qt::SizeHorCursor);
        hint = tr("%1: drag it or its ends").arg(titleOf(editor().document(), *hit->bar->met.span));
    }
    workspace().status()->setHint(hint, tr("%1 m").arg(own.distanceAt(pointer->at.x), 0, 'f', 1));
}

void SpanLaneView::wheel(const Pointer& pointer, double notches)
{
    m_profile->zoomAt(pointer.at.x, notches);
}

} // namespace chicane
