#pragma once

#include "app/shell/shell.h"
#include "tests/ui/window_driver.h"

#include <QSettings>

namespace chicane {

inline Document threeLegs()
{
    return roadThrough({{0, 0}, {0, 300}, {300, 300}, {300, 600}});
}

inline void typeText(WindowDriver& user, const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(user.window(), letter.toLatin1());
    user.settle();
}

inline void rightClick(WindowDriver& user, QPoint point)
{
    user.press(point, Qt::RightButton);
    user.release(point);
}

inline void run(WindowDriver& user, const QString& actionId)
{
    user.workspace().actions()->find(actionId)->trigger();
    user.settle();
}

inline QList<QQuickItem*> visibleItems(QQuickItem* item)
{
    QList<QQuickItem*> items;
    if (!item->isVisible())
        return items;
    items.append(item);
    for (QQuickItem* child : item->childItems())
        items += visibleItems(child);
    return items;
}

/// The ids of the actions in the menus that are open.
inline QStringList offered(const WindowDriver& user)
{
    QStringList ids;
    for (const QQuickItem* item : visibleItems(user.window()->contentItem())) {
        if (item->objectName().startsWith("menu."))
            ids.append(item->objectName().sliced(5));
    }
    return ids;
}

inline QString focusName(const WindowDriver& user)
{
    return user.window()->activeFocusItem()->objectName();
}

/// Opens each workspace, pane, menu and dialog in turn, and calls `look` with its name.
void tourTheWindow(WindowDriver& user, const std::function<void(const QString&)>& look);

} // namespace chicane
