#pragma once

#include "app/models/row_model.h"
#include "core/checks/finding_list.h"

Q_MOC_INCLUDE("app/workspace/workspace.h")

namespace chicane {

class ProblemWatch;
class Workspace;

/// A workspace's findings, under a heading for each rule that folds them away. Rows are made only as they are shown.
class ProblemModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(chicane::Workspace* workspace READ workspace WRITE setWorkspace NOTIFY refreshed REQUIRED)
    Q_PROPERTY(int errors READ errors NOTIFY refreshed)
    Q_PROPERTY(int warnings READ warnings NOTIFY refreshed)
    Q_PROPERTY(int waived READ waived NOTIFY refreshed)
    Q_PROPERTY(bool checking READ checking NOTIFY refreshed)
    Q_PROPERTY(bool showsWaived READ showsWaived WRITE showWaived NOTIFY refreshed)

public:
    ProblemModel();

    Workspace* workspace() const { return m_workspace; }
    void setWorkspace(Workspace* workspace);

    int errors() const { return int(findings().count(Finding::Severity::Error)); }
    int warnings() const { return int(findings().count(Finding::Severity::Warning)); }
    int waived() const { return int(findings().waivedCount()); }
    bool checking() const;
    /// In place of the others.
    bool showsWaived() const { return m_showsWaived; }
    void showWaived(bool shown);

    /// Folds or unfolds a heading. For a finding, selects its culprits and takes the plan and the camera there.
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void fix(int row);
    /// Waives a finding, or for a heading its whole rule. On a waived row it takes that back.
    Q_INVOKABLE void toggleWaiver(int row);
    Q_INVOKABLE void showThresholds();

signals:
    void refreshed();

protected:
    QVariantList valuesOf(int row) const override;

private:
    struct Row {
        FindingList::Group group;
        const FindingList::Members* members = nullptr; ///< None past the last row.
        SharedFinding finding = {};                    ///< None for a heading.
    };

    const FindingList& findings() const;
    bool isUnfolded(const FindingList::Group& group, const FindingList::Members& members) const;
    qsizetype rowsOf(const FindingList::Group& group, const FindingList::Members& members) const;
    Row rowAt(qsizetype row) const;
    void refresh();

    Workspace* m_workspace = nullptr;
    ProblemWatch* m_watch = nullptr;
    std::map<FindingList::Group, bool> m_unfolded; ///< Where the user has chosen.
    bool m_showsWaived = false;
    QString m_openedKey;
};

} // namespace chicane
