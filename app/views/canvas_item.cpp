#include "app/views/canvas_item.h"

#include "app/shell/shell.h"
#include "app/views/overlay_painter.h"
#include "app/views/scrolling.h"
#include "core/base/text.h"

#include <QElapsedTimer>
#include <QQuickWindow>
#include <QSGImageNode>

namespace chicane {
namespace {

Pointer pointerOf(const QSinglePointEvent& event)
{
    return {{event.position().x(), event.position().y()}, event.modifiers()};
}

} // namespace

CanvasItem::CanvasItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setKeepMouseGrab(true);
}

void CanvasItem::componentComplete()
{
    QQuickItem::componentComplete();
    connect(&editor(), &Editor::documentChanged, this, &CanvasItem::refreshPicture);
    connect(&editor(), &Editor::selectionChanged, this, &CanvasItem::refreshMarks);
    connect(&editor(), &Editor::playheadChanged, this, &CanvasItem::refreshMarks);
    connect(&editor(), &Editor::interrupted, this, [this] { takeGesture(); });
    connect(m_workspace, &Workspace::viewOptionsChanged, this, &CanvasItem::refreshPicture);
}

void CanvasItem::refreshPicture()
{
    m_pictureStale = true;
    refreshMarks();
}

void CanvasItem::refreshMarks()
{
    polish();
}

void CanvasItem::hoverAgain()
{
    if (!dragging())
        hover(m_pointer);
    refreshMarks();
}

void CanvasItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        refreshPicture();
}

void CanvasItem::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && data.window)
        data.window->installEventFilter(this);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemVisibleHasChanged)
        refreshPicture();
}

/// Shift and Ctrl change what the pointer would do, and that should show without a move.
bool CanvasItem::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_pointer || (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease))
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Shift && key != Qt::Key_Control)
        return false;
    m_pointer->modifiers.setFlag(key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                                 event->type() == QEvent::KeyPress);
    if (m_gesture && !m_pressedAt)
        m_gesture->move(*m_pointer);
    hoverAgain();
    return false;
}

void CanvasItem::updatePolish()
{
    const double ratio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * ratio).toSize();
    if (pixels.isEmpty() || !isVisible())
        return;
    QElapsedTimer clock;
    clock.start();
    if (std::exchange(m_pictureStale, false)) {
        std::swap(m_picture, m_olderPicture);
        drawPicture(m_picture, pixels, ratio);
        m_picture.setDevicePixelRatio(ratio);
    }

    Overlay overlay;
    mark(overlay);
    if (m_gesture)
        m_gesture->draw(overlay);
    m_shown = m_picture;
    if (!overlay.empty())
        paintOverlay(overlay, backdrop(), m_shown);
    showFrameTime(double(clock.nsecsElapsed()) / 1e6);
    update();
}

/// It goes into the frame that it measures, and so asks for no other.
void CanvasItem::showFrameTime(double milliseconds)
{
    constexpr qsizetype framesKept = 60;
    if (!m_workspace->frameTimes) {
        m_frameTimes.clear();
        return;
    }
    m_frameTimes.append(milliseconds);
    if (m_frameTimes.size() > framesKept)
        m_frameTimes.removeFirst();
    const double slowest = *std::max_element(m_frameTimes.cbegin(), m_frameTimes.cend());
    Overlay figures;
    figures.labels.push_back(
        {{width() - 1, height() - 12},
         tr("%1 ms · slowest lately %2 ms").arg(roundedNumber(milliseconds, 1), roundedNumber(slowest, 1))});
    paintOverlay(figures, backdrop(), m_shown);
}

QSGNode* CanvasItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    if (m_shown.isNull())
        return old;
    auto* node = old ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromImage(m_shown, QQuickWindow::TextureIsOpaque));
    node->setSourceRect(m_shown.rect());
    node->setRect(QRectF(QPointF(), m_shown.deviceIndependentSize()));
    return node;
}

std::unique_ptr<Gesture> CanvasItem::takeGesture()
{
    if (m_gesture) {
        m_workspace->dragging = false;
        refreshMarks();
    }
    return std::move(m_gesture);
}

void CanvasItem::mousePressEvent(QMouseEvent* event)
{
    // A second button takes back the drag that the first began.
    if (takeGesture()) {
        m_pressedAt.reset();
        return;
    }
    forceActiveFocus();
    m_pointer = pointerOf(*event);
    m_pressedAt = m_pointer->at;
    m_button = event->button();
    const bool tryingOut = m_workspace->generator()->active() && m_button == Qt::LeftButton;
    m_gesture = tryingOut ? lookAround(*m_pointer) : press(*m_pointer, m_button);
    m_workspace->dragging = dragging();
    hoverAgain();
}

void CanvasItem::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double dragPixels = 3;
    m_pointer = pointerOf(*event);
    if (m_pressedAt && norm(m_pointer->at - *m_pressedAt) < dragPixels)
        return;
    m_pressedAt.reset();
    if (m_gesture) {
        m_gesture->move(*m_pointer);
        gestureMoved();
    }
    hoverAgain();
}

void CanvasItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    if (const std::unique_ptr<Gesture> gesture = takeGesture())
        gesture->finish();
    if (std::exchange(m_secondClick, false) && m_pressedAt)
        doubleClick(pointerOf(*event));
    if (m_button == Qt::RightButton && m_pressedAt)
        openMenu(*m_pressedAt, false);
    if (!contains(event->position()))
        m_pointer.reset();
    hoverAgain();
}

void CanvasItem::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Menu || event->keyCombination() == (Qt::SHIFT | Qt::Key_F10));
    if (event->isAccepted())
        openMenu({width() / 2, height() / 2}, true);
}

void CanvasItem::openMenu(Vec2 pixel, bool onSelection)
{
    if (m_workspace->generator()->active() || m_workspace->driving()->active())
        return;
    editor().interrupt();
    std::optional<MenuSpot> spot = menuSpotAt(pixel);
    if (spot && onSelection) {
        const RecordSet& selection = editor().selection();
        spot =
            MenuSpot{spot->ofView, selection.empty() ? std::nullopt : std::optional(*selection.begin()), spot->onPlan};
    }
    if (spot)
        m_workspace->shell()->contextMenu()->open(*spot, mapToScene({pixel.x, pixel.y}));
}

void CanvasItem::mouseDoubleClickEvent(QMouseEvent* event)
{
    // It counts only at the release: a quick second press may be the start of a drag.
    m_secondClick = event->button() == Qt::LeftButton && !m_workspace->generator()->active();
}

void CanvasItem::mouseUngrabEvent()
{
    takeGesture();
}

void CanvasItem::hoverMoveEvent(QHoverEvent* event)
{
    // Qt Quick repeats the last hover after every frame; answering it would draw frames for ever.
    const Pointer now = pointerOf(*event);
    if (dragging() || (m_pointer && norm(m_pointer->at - now.at) < 0.01))
        return;
    m_pointer = now;
    hoverAgain();
}

void CanvasItem::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (dragging())
        return;
    m_pointer.reset();
    hoverAgain();
}

void CanvasItem::wheelEvent(QWheelEvent* event)
{
    m_pointer = pointerOf(*event);
    if (const std::optional<Vec2> pixels = zooms() ? slideOf(*event) : std::nullopt)
        slide(*pixels);
    else
        wheel(*m_pointer, notchesOf(*event));
    hoverAgain();
}

void CanvasItem::slide(Vec2 pixels)
{
    if (const std::unique_ptr<Gesture> pan = press(*m_pointer, Qt::MiddleButton)) {
        pan->move({m_pointer->at + pixels});
        gestureMoved();
    }
}

bool CanvasItem::event(QEvent* event)
{
    const QNativeGestureEvent* pinch = zooms() ? asPinch(*event) : nullptr;
    if (!pinch)
        return QQuickItem::event(event);
    m_pointer = pointerOf(*pinch);
    wheel(*m_pointer, notchesOf(*pinch));
    hoverAgain();
    event->accept();
    return true;
}

} // namespace chicane
