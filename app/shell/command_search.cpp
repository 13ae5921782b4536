#include "app/shell/command_search.h"

#include "app/shell/action_groups.h"
#include "app/shell/action_search.h"
#include "app/shell/library_actions.h"
#include "app/workspace/workspace.h"

#include <QSettings>

namespace chicane {
namespace {

constexpr auto recentCommandsKey = "recentCommands";
constexpr qsizetype mostRecentCommands = 6;

} // namespace

CommandSearch::CommandSearch(Workspace& workspace)
    : RowModel({"actionId", "name", "group", "iconName", "keys", "available", "ticked"}), m_workspace(workspace)
{
}

void CommandSearch::search(const QString& query)
{
    m_workspace.actions()->refresh();
    m_library = libraryActions(m_workspace);
    m_found = searchActions(m_workspace.actions()->all() + m_library->all(), query);
    const QStringList recent = query.isEmpty() ? QSettings().value(recentCommandsKey).toStringList() : QStringList();
    const auto rank = [&](const CommandAction* action) {
        const qsizetype age = recent.indexOf(action->id());
        return std::pair(!action->enabled(), age < 0 ? recent.size() : age);
    };
    std::stable_sort(m_found.begin(), m_found.end(), [&](auto* a, auto* b) { return rank(a) < rank(b); });
    refreshRows(m_found.size());
}

bool CommandSearch::canRun(int row) const
{
    const CommandAction* action = m_found.value(row);
    return action != nullptr && action->enabled();
}

void CommandSearch::run(int row)
{
    if (!canRun(row))
        return;
    CommandAction& action = *m_found[row];
    QSettings settings;
    QStringList recent = settings.value(recentCommandsKey).toStringList();
    recent.removeAll(action.id());
    recent.prepend(action.id());
    settings.setValue(recentCommandsKey, QStringList(recent.mid(0, mostRecentCommands)));
    action.trigger();
}

QVariantList CommandSearch::valuesOf(int row) const
{
    const CommandAction* action = m_found.value(row);
    if (!action)
        return {QString(), QString(), QString(), QString(), QStringList(), false, false};
    return {action->id(),       action->text(),    groupOf(action->id()), action->icon(),
            action->keyTexts(), action->enabled(), action->checked()};
}

} // namespace chicane
