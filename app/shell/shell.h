#pragma once

#include "app/shell/command_search.h"
#include "app/shell/context_menu.h"
#include "app/shell/shortcut_list.h"
#include "app/shell/welcome.h"
#include "app/shell/window_layout.h"

namespace chicane {

/// Owns what surrounds the three workspaces.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(chicane::Welcome* welcome READ welcome CONSTANT)
    Q_PROPERTY(chicane::CommandSearch* commands READ commands CONSTANT)
    Q_PROPERTY(chicane::ShortcutList* shortcuts READ shortcuts CONSTANT)
    Q_PROPERTY(chicane::ContextMenu* contextMenu READ contextMenu CONSTANT)
    Q_PROPERTY(chicane::WindowLayout* layout READ layout CONSTANT)
    Q_PROPERTY(QString openWorkspace READ openWorkspace NOTIFY openWorkspaceChanged)

public:
    /// The workspace's other members must be ready.
    explicit Shell(Workspace& workspace);

    Welcome* welcome() { return &m_welcome; }
    CommandSearch* commands() { return &m_commands; }
    ShortcutList* shortcuts() { return &m_shortcuts; }
    ContextMenu* contextMenu() { return &m_contextMenu; }
    WindowLayout* layout() { return &m_layout; }

    /// The id of the action that opens it.
    QString openWorkspace() const;
    Q_INVOKABLE static bool keyWorksIn(const QString& actionId, const QString& workspaceId);

signals:
    void openWorkspaceChanged();
    void commandsRequested();
    void menuBarRequested();

private:
    Workspace& m_workspace;
    Welcome m_welcome;
    CommandSearch m_commands;
    ShortcutList m_shortcuts;
    ContextMenu m_contextMenu;
    WindowLayout m_layout;
};

} // namespace chicane
