#pragma once

#include "app/shell/menu_spot.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class Workspace;

/// Chooses the actions that fit what is under the pointer. Places are in the window's coordinates.
class ContextMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns this")

public:
    explicit ContextMenu(Workspace& workspace) : m_workspace(workspace) {}

    /// Selects the spot's record, unless that is part of the selection.
    void open(const MenuSpot& spot, QPointF at);
    Q_INVOKABLE void openOnOutline(int row, QPointF at);
    Q_INVOKABLE void openOnBend(int row, QPointF at);

    /// Of the menu last opened, for the actions whose ids begin with "here.".
    const MenuSpot& spot() const { return m_spot; }

signals:
    void opened(const QStringList& actionIds, QPointF at);

private:
    void offer(const QStringList& ids, QPointF at);

    Workspace& m_workspace;
    MenuSpot m_spot;
};

} // namespace chicane
