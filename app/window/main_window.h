#pragma once

#include "app/workspace/workspace.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace chicane {

/// The editor's window on a workspace, which must outlive it. Needs a QApplication.
class MainWindow {
public:
    explicit MainWindow(Workspace& workspace);

    /// None if the QML did not load.
    QQuickWindow* window() const { return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0)); }

private:
    QQmlApplicationEngine m_engine;
};

} // namespace chicane
