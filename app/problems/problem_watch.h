#pragma once

#include "core/checks/finding_list.h"
#include "core/tools/editor.h"

#include <QThreadPool>

namespace chicane {

class Workspace;

/// Keeps the findings of a workspace's committed document, which it has checked on another thread after each edit.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    /// One for each workspace, however many lists show it.
    static ProblemWatch& of(Workspace& workspace);
    ~ProblemWatch() override;

    const FindingList& findings() const { return m_findings; }
    /// Whether they are those of the document as it is now.
    bool isCurrent() const { return m_listed && m_listed->sameRecordsAs(m_editor.committed()); }

    /// Looks again for missing files.
    void lookAtFiles();

signals:
    void changed();

private:
    explicit ProblemWatch(Workspace& workspace);

    void startAfresh();
    void follow();
    void checkIfNeeded();

    Editor& m_editor;
    FindingList m_findings;
    std::optional<Document> m_listed;
    std::shared_ptr<Checker> m_checker; ///< Only the worker calls it.
    Progress m_progress;
    bool m_checking = false;
    bool m_filesInDoubt = false;
    QThreadPool m_worker;
};

} // namespace chicane
