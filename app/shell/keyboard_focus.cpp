#include "app/shell/keyboard_focus.h"

#include <QQuickItem>

namespace chicane {
namespace {

void scrollTo(QQuickItem& flickable, const QQuickItem& item)
{
    // A list makes only the rows in view, so Tab needs some of the next one to show.
    constexpr double margin = 12;
    const auto number = [&](const char* name) { return flickable.property(name).toDouble(); };
    const QRectF place = item.mapRectToItem(&flickable, item.boundingRect()).adjusted(0, -margin, 0, margin);
    const double shift = std::min(place.top(), std::max(0.0, place.bottom() - flickable.height()));
    const double top = number("originY");
    const double bottom = top + std::max(0.0, number("contentHeight") - flickable.height());
    if (shift != 0)
        flickable.setProperty("contentY", std::clamp(number("contentY") + shift, top, bottom));
}

} // namespace

void KeyboardFocus::setWindow(QQuickWindow* window)
{
    m_window = window;
    window->installEventFilter(this);
    connect(window, &QQuickWindow::activeFocusItemChanged, this, &KeyboardFocus::scrollToFocus);
}

bool KeyboardFocus::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool inUse =
        key == Qt::Key_Tab || key == Qt::Key_Backtab || (m_inUse && event->type() != QEvent::MouseButtonPress);
    if (std::exchange(m_inUse, inUse) != inUse)
        emit inUseChanged();
    return false;
}

void KeyboardFocus::scrollToFocus() const
{
    const QQuickItem* focus = m_window->activeFocusItem();
    if (!m_inUse || focus == nullptr)
        return;
    for (QQuickItem* above = focus->parentItem(); above; above = above->parentItem()) {
        if (above->inherits("QQuickFlickable"))
            scrollTo(*above, *focus);
    }
}

} // namespace chicane
