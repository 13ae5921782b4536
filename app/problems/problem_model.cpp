#include "app/problems/problem_model.h"

#include "app/problems/finding_actions.h"
#include "app/problems/problem_watch.h"
#include "app/workspace/workspace.h"

namespace chicane {

ProblemModel::ProblemModel()
    : RowModel({"isHeading", "message", "detail", "isError", "isWaived", "unfolded", "fixName", "opened"})
{
}

void ProblemModel::setWorkspace(Workspace* workspace)
{
    if (m_workspace || !workspace)
        return;
    m_workspace = workspace;
    m_watch = &ProblemWatch::of(*workspace);
    connect(m_watch, &ProblemWatch::changed, this, &ProblemModel::refresh);
    // Rows give their distances on the stage that is shown.
    connect(&workspace->editor(), &Editor::documentChanged, this, [this, stage = StageId()]() mutable {
        if (std::exchange(stage, m_workspace->editor().stage()) != m_workspace->editor().stage())
            refresh();
    });
    connect(&workspace->editor(), &Editor::documentReplaced, this, [this] {
        m_unfolded.clear();
        m_openedKey.clear();
        showWaived(false);
    });
    refresh();
}

const FindingList& ProblemModel::findings() const
{
    static const FindingList none;
    return m_watch ? m_watch->findings() : none;
}

bool ProblemModel::checking() const
{
    return m_watch != nullptr && !m_watch->isCurrent();
}

void ProblemModel::showWaived(bool shown)
{
    m_showsWaived = shown;
    refresh();
}

/// A long run of warnings starts folded, so that it does not bury the other rules'.
bool ProblemModel::isUnfolded(const FindingList::Group& group, const FindingList::Members& members) const
{
    constexpr size_t mostUnasked = 5;
    const auto chosen = m_unfolded.find(group);
    return chosen != m_unfolded.end() ? chosen->second
                                      : group.severity == Finding::Severity::Error || members.size() <= mostUnasked;
}

qsizetype ProblemModel::rowsOf(const FindingList::Group& group, const FindingList::Members& members) const
{
    if (group.waived != m_showsWaived)
        return 0;
    return 1 + (isUnfolded(group, members) ? std::ssize(members) : 0);
}

ProblemModel::Row ProblemModel::rowAt(qsizetype row) const
{
    for (const auto& [group, members] : findings().groups()) {
        if (row >= 0 && row < rowsOf(group, members))
            return {group, &members, row > 0 ? members[size_t(row - 1)] : nullptr};
        row -= rowsOf(group, members);
    }
    return {};
}

void ProblemModel::refresh()
{
    m_showsWaived = m_showsWaived && waived() > 0;
    qsizetype rows = 0;
    for (const auto& [group, members] : findings().groups())
        rows += rowsOf(group, members);
    refreshRows(rows);
    emit refreshed();
}

QVariantList ProblemModel::valuesOf(int row) const
{
    const auto [group, members, finding] = rowAt(row);
    if (!members)
        return {false, QString(), QString(), false, false, false, QString(), false};
    const bool error = group.severity == Finding::Severity::Error;
    if (!finding)
        return {true,
                group.rule->title,
                QLocale().toString(qlonglong(members->size())),
                error,
                group.waived,
                isUnfolded(group, *members),
                QString(),
                false};
    return {false,
            finding->message,
            placeTextOf(m_workspace->editor(), *finding),
            error,
            group.waived,
            false,
            fixNameOf(*finding),
            finding->key() == m_openedKey};
}

void ProblemModel::open(int row)
{
    const auto [group, members, finding] = rowAt(row);
    if (finding) {
        m_openedKey = finding->key();
        goTo(*m_workspace, *finding);
    } else if (members) {
        m_unfolded[group] = !isUnfolded(group, *members);
    }
    refresh();
}

void ProblemModel::fix(int row)
{
    const SharedFinding finding = rowAt(row).finding;
    if (!finding)
        return;
    if (checking()) {
        m_workspace->status()->inform(tr("The last edit is still being checked. Try again in a moment"));
        return;
    }
    applyFix(*m_workspace, *finding);
}

void ProblemModel::toggleWaiver(int row)
{
    const auto [group, members, finding] = rowAt(row);
    if (!members)
        return;
    Editor& editor = m_workspace->editor();
    if (!group.waived) {
        editor.apply(finding ? tr("Waive problem") : tr("Turn off rule"),
                     withWaivers(editor.committed(), {finding ? finding->key() : group.rule->id}, true));
        return;
    }
    // No finding can come back while its rule is off.
    QList<QString> waivers{group.rule->id};
    for (const SharedFinding& restored : finding ? FindingList::Members{finding} : *members)
        waivers.append(restored->key());
    editor.apply(tr("Restore problems"), withWaivers(editor.committed(), waivers, false));
}

void ProblemModel::showThresholds()
{
    m_workspace->editor().select({Settings::id});
}

} // namespace chicane
