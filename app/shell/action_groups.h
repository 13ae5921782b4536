#pragma once

#include <QStringList>

// What the start of an action's id says about it.

namespace chicane {

bool startsWithAny(const QString& actionId, const QStringList& prefixes);

/// Where the user would look for it, such as "File" or "Preview frame".
QString groupOf(const QString& actionId);

/// The workspaces in which its keys work, by the ids of the actions that open them.
QStringList workspacesOf(const QString& actionId);

/// Whether two actions could both answer to one key.
bool shareAWorkspace(const QString& actionId, const QString& otherId);

} // namespace chicane
