#pragma once

#include "app/workspace/command_action.h"

namespace chicane {

/// How well typed words find a text; none if they do not. They may come in any order and leave letters out. Case and
/// accents do not count.
std::optional<int> fuzzyScore(const QString& query, const QString& text);

/// The actions whose name, group or key answers to `query`, best first; all of them for an empty one. Those of
/// context menus are left out, as they need a place to act on.
QList<CommandAction*> searchActions(const QList<CommandAction*>& actions, const QString& query);

} // namespace chicane
