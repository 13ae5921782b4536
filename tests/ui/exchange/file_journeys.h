#pragma once

#include "core/base/files.h"
#include "tests/ui/window_driver.h"

#include <QDropEvent>
#include <QMimeData>

namespace chicane {

inline void pressAndWait(WindowDriver& user, const QString& keys)
{
    user.key(keys);
    user.waitForFiles();
}

inline void clickAndWait(WindowDriver& user, const QString& name)
{
    user.click(name);
    user.waitForFiles();
}

inline void dropOn(WindowDriver& user, const QList<QUrl>& urls)
{
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(user.within("plan"), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(user.within("plan"), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(user.window(), &enter);
    QCoreApplication::sendEvent(user.window(), &drop);
    user.waitForFiles();
}

/// Writes the file first.
inline void dropFile(WindowDriver& user, const QString& name, const QByteArray& bytes)
{
    QVERIFY(writeFile(user.pathOf(name), bytes));
    dropOn(user, {QUrl::fromLocalFile(user.pathOf(name))});
}

} // namespace chicane
