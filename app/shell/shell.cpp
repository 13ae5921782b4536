#include "app/shell/shell.h"

#include "app/shell/action_groups.h"
#include "app/workspace/workspace.h"

namespace chicane {

Shell::Shell(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_welcome(workspace), m_commands(workspace), m_shortcuts(workspace),
      m_contextMenu(workspace), m_layout(workspace)
{
    connect(workspace.art(), &ArtStudio::activeChanged, this, &Shell::openWorkspaceChanged);
    connect(workspace.playtest(), &Playtest::changed, this, &Shell::openWorkspaceChanged);
}

QString Shell::openWorkspace() const
{
    if (m_workspace.playtest()->active())
        return "workspace.playtest";
    return m_workspace.art()->active() ? "workspace.art" : "workspace.design";
}

bool Shell::keyWorksIn(const QString& actionId, const QString& workspaceId)
{
    return workspacesOf(actionId).contains(workspaceId);
}

} // namespace chicane
