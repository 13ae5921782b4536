#include "app/window/history_list.h"

#include "app/actions/bulk_edits.h"

namespace chicane {

void HistoryList::setWorkspace(Workspace* workspace)
{
    m_workspace = workspace;
    connect(&workspace->editor(), &Editor::historyChanged, this, &HistoryList::refresh);
    refresh();
}

void HistoryList::refresh()
{
    refreshRows(std::ssize(m_workspace->editor().history().steps()));
    emit currentChanged();
}

void HistoryList::goTo(int row)
{
    if (!hasRow(row))
        return;
    goToAnyStep(*m_workspace, size_t(row));
}

QVariantList HistoryList::valuesOf(int row) const
{
    const std::vector<History::Step>& steps = m_workspace->editor().history().steps();
    if (row == 0)
        return {tr("As opened")};
    return {row < std::ssize(steps) ? steps[size_t(row)].label : QString()};
}

} // namespace chicane
