#include "app/problems/problem_watch.h"

#include "app/art/linked_files.h"
#include "app/workspace/workspace.h"

#include <QGuiApplication>

namespace chicane {

ProblemWatch& ProblemWatch::of(Workspace& workspace)
{
    auto* watch = workspace.findChild<ProblemWatch*>(QString(), Qt::FindDirectChildrenOnly);
    return watch ? *watch : *new ProblemWatch(workspace);
}

ProblemWatch::ProblemWatch(Workspace& workspace) : QObject(&workspace), m_editor(workspace.editor())
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    connect(&m_editor, &Editor::historyChanged, this, &ProblemWatch::follow);
    connect(&m_editor, &Editor::documentReplaced, this, &ProblemWatch::startAfresh);
    connect(workspace.art()->files(), &LinkedFiles::refreshed, this, &ProblemWatch::lookAtFiles);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ProblemWatch::lookAtFiles);
    startAfresh();
}

ProblemWatch::~ProblemWatch()
{
    m_progress.cancel();
    m_worker.waitForDone();
}

void ProblemWatch::startAfresh()
{
    std::exchange(m_progress, Progress()).cancel();
    // Freeing a large network takes a while.
    m_worker.start([old = std::exchange(m_checker, std::make_shared<Checker>())] {});
    m_findings = {};
    m_listed.reset();
    m_checking = false;
    follow();
}

void ProblemWatch::follow()
{
    m_findings.setWaivers(m_editor.committed().settings().waivers);
    checkIfNeeded();
    emit changed();
}

void ProblemWatch::lookAtFiles()
{
    m_filesInDoubt = true;
    checkIfNeeded();
}

/// Edits that are made during a check are taken together by the next.
void ProblemWatch::checkIfNeeded()
{
    if (m_checking || (isCurrent() && !m_filesInDoubt))
        return;
    m_checking = true;
    const bool files = isCurrent();
    m_filesInDoubt = m_filesInDoubt && !files;
    m_worker.start([this, files, checker = m_checker, progress = m_progress, document = m_editor.committed()] {
        const FindingChanges changes = files ? checker->lookAtFiles() : checker->update(document, progress);
        QMetaObject::invokeMethod(this, [this, progress, document, changes] {
            if (progress.cancelled())
                return;
            m_checking = false;
            m_findings.apply(changes);
            m_listed = document;
            follow();
        });
    });
}

} // namespace chicane
