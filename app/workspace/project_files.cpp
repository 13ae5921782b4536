#include "app/workspace/project_files.h"

#include "app/workspace/dialogs.h"
#include "core/model/catalogue.h"

#include <QSettings>

namespace chicane {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 10;

QString filterFor(const Format& format)
{
    return QStringLiteral("%1 (*.%2)").arg(format.title, format.extensions.join(" *."));
}

QStringList readableFilters()
{
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats()) {
        if (format.read) {
            filters.append(filterFor(format));
            patterns.append("*." + format.extensions.join(" *."));
        }
    }
    return ProjectFiles::tr("All that Chicane opens (%1)").arg(patterns.join(u' ')).split(u'\n') + filters;
}

} // namespace

ProjectFiles::ProjectFiles(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor), m_name(tr("Untitled"))
{
    connect(&editor, &Editor::historyChanged, this, &ProjectFiles::changed);
}

QString ProjectFiles::folder() const
{
    const QString known = m_path.isEmpty() ? recent().value(0) : m_path;
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

QStringList ProjectFiles::recent()
{
    return QSettings().value(recentKey).toStringList();
}

void ProjectFiles::remember(const QString& path)
{
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, QStringList(paths.mid(0, mostRecent)));
    emit changed();
}

void ProjectFiles::replaceDocument(const Document& document, const QString& name, const QString& path)
{
    m_name = name;
    m_path = path;
    m_editor.reset(document);
}

Status ProjectFiles::load(const QString& path)
{
    return loadDocument(path).map([&](const Document& document) {
        // An import has no file of its own yet: Save must not write a project over its source.
        const QFileInfo file(path);
        const bool project = writerForPath(path) == &projectFormat();
        replaceDocument(document, file.completeBaseName(), project ? file.absoluteFilePath() : QString());
        remember(file.absoluteFilePath());
    });
}

Status ProjectFiles::loadSample(const QString& name)
{
    return loadDocument(QStringLiteral(":/assets/samples/%1.chicane").arg(name)).map([&](const Document& document) {
        replaceDocument(document, name, {});
    });
}

void ProjectFiles::reportFailedOpen(const Status& status)
{
    if (!status)
        emit failed(tr("The file was not opened"), status.error().message);
}

void ProjectFiles::startNew()
{
    whenWorkIsSafe([this] { replaceDocument(newProject(), tr("Untitled"), {}); });
}

void ProjectFiles::chooseAndOpen()
{
    askForFile({QFileDialog::AcceptOpen, tr("Open"), folder(), readableFilters()},
               [this](const QString& path) { open(path); });
}

void ProjectFiles::open(const QString& path)
{
    whenWorkIsSafe([this, path] { reportFailedOpen(load(path)); });
}

void ProjectFiles::openRecent(const QString& path)
{
    // Later, because opening reorders the list and so deletes the menu entry that is calling.
    QMetaObject::invokeMethod(
        this, [this, path] { open(path); }, Qt::QueuedConnection);
}

void ProjectFiles::openSample(const QString& name)
{
    whenWorkIsSafe([this, name] { reportFailedOpen(loadSample(name)); });
}

bool ProjectFiles::requestClose()
{
    if (m_mayClose || !modified())
        return true;
    whenWorkIsSafe([this] {
        m_mayClose = true;
        emit closeAgreed();
    });
    return false;
}

void ProjectFiles::whenWorkIsSafe(std::function<void()> proceed)
{
    m_editor.interrupt();
    if (!modified()) {
        proceed();
        return;
    }
    m_waiting = std::move(proceed);
    emit unsavedWorkInTheWay();
}

void ProjectFiles::answer(Answer answer)
{
    const std::function<void()> proceed = std::exchange(m_waiting, {});
    if (proceed && answer == Answer::Save)
        save(proceed);
    else if (proceed && answer == Answer::Discard)
        proceed();
}

void ProjectFiles::save(const std::function<void()>& then)
{
    if (m_path.isEmpty())
        saveAs(then);
    else
        saveTo(m_path, then);
}

void ProjectFiles::saveAs(const std::function<void()>& then)
{
    const Format& project = projectFormat();
    const QString suggestion = QDir(folder()).filePath(m_name + u'.' + project.extensions.front());
    askForFile({QFileDialog::AcceptSave, tr("Save as"), suggestion, {filterFor(project)}, project.extensions.front()},
               [this, then, &project](const QString& chosen) {
                   // The dialog takes the end of "coast.v2" for an extension, so it has not asked about replacing.
                   const QString path =
                       writerForPath(chosen) == &project ? chosen : chosen + u'.' + project.extensions.front();
                   if (path != chosen && QFileInfo::exists(path))
                       emit failed(
                           tr("The project was not saved"),
                           tr("%1 exists. To replace it, give its whole name.").arg(QDir::toNativeSeparators(path)));
                   else
                       saveTo(path, then);
               });
}

void ProjectFiles::saveTo(const QString& path, const std::function<void()>& then)
{
    if (const Status saved = saveDocument(m_editor.committed(), {}, projectFormat(), path); !saved) {
        emit failed(tr("The project was not saved"), saved.error().message);
        return;
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_name = QFileInfo(path).completeBaseName();
    m_editor.markSaved();
    remember(m_path);
    emit written(tr("Saved %1").arg(QDir::toNativeSeparators(m_path)));
    if (then)
        then();
}

void ProjectFiles::chooseAndExport(const Format& format)
{
    const QString suggestion =
        QDir(folder()).filePath(QStringLiteral("%1-%2.%3").arg(m_name, format.name, format.extensions.front()));
    askForFile({QFileDialog::AcceptSave, tr("Export"), suggestion, {filterFor(format)}, format.extensions.front()},
               [this, &format](const QString& path) {
                   if (const Status saved = saveDocument(m_editor.committed(), m_editor.stage(), format, path))
                       emit written(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
                   else
                       emit failed(tr("Nothing was exported"), saved.error().message);
               });
}

} // namespace chicane
