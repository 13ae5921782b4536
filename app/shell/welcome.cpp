#include "app/shell/welcome.h"

#include "app/shell/action_groups.h"
#include "app/workspace/workspace.h"

#include <QSettings>

namespace chicane {
namespace {

constexpr auto welcomeKey = "welcomeAtStart";

} // namespace

Welcome::Welcome(Workspace& workspace) : m_workspace(workspace)
{
    // Queued, so that all else has seen the new project first.
    connect(&workspace.editor(), &Editor::documentReplaced, this, [this] {
        if (m_showing)
            QMetaObject::invokeMethod(this, &Welcome::takeProject, Qt::QueuedConnection);
    });
    connect(workspace.actions(), &ActionRegistry::aboutToRun, this, [this](const QString& id) {
        if (!startsWithAny(id, {"file.", "help.", "theme.", "language.", "window."}))
            setShowing(false);
    });
}

void Welcome::setShowing(bool showing)
{
    m_afterOpening.clear();
    if (std::exchange(m_showing, showing) != showing)
        emit changed();
}

bool Welcome::atStart()
{
    return QSettings().value(welcomeKey, true).toBool();
}

void Welcome::setAtStart(bool wanted)
{
    QSettings().setValue(welcomeKey, wanted);
    emit changed();
}

QVariantList Welcome::recent()
{
    QVariantList files;
    for (const QString& path : ProjectFiles::recent()) {
        const QFileInfo file(path);
        files.append(
            QVariantMap{{"name", file.fileName()}, {"folder", QDir::toNativeSeparators(file.path())}, {"path", path}});
    }
    return files;
}

void Welcome::begin(const QString& actionId, const QString& thenId)
{
    m_afterOpening = {"workspace.design"};
    if (!thenId.isEmpty())
        m_afterOpening.append(thenId);
    m_workspace.actions()->find(actionId)->trigger();
}

void Welcome::takeProject()
{
    // A project with a file is not the one that was asked for: that question was cancelled.
    const QStringList next = m_workspace.files()->path().isEmpty() ? m_afterOpening : QStringList();
    setShowing(false);
    for (const QString& id : next)
        m_workspace.actions()->find(id)->trigger();
}

} // namespace chicane
