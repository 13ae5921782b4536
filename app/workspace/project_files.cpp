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
    QStringList filters{ProjectFiles::tr("All that Chicane opens (*%1)").arg(readableExtensions().join(" *"))};
    for (const Format& format : formats()) {
        if (format.read)
            filters.append(filterFor(format));
    }
    filters.append(ProjectFiles::tr("All files (*)"));
    return filters;
}

/// A map does not say which game it is for, so it is read with the user's own folders.
ImportOptions withFoldersFor(const SourceFile& file, ImportOptions options, const QStringList& folders)
{
    if (file.format->readsGameFiles)
        options.game.folders += folders;
    return options;
}

} // namespace

ProjectFiles::ProjectFiles(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor), m_name(tr("Untitled"))
{
    connect(&editor, &Editor::historyChanged, this, &ProjectFiles::changed);
    connect(&m_exports, &Exports::done, this, &ProjectFiles::written);
    connect(&m_exports, &Exports::failed, this, &ProjectFiles::failed);
    connect(&m_gameFolders, &GameFolders::failed, this, &ProjectFiles::failed);
    connect(&m_routeImport, &RouteImport::accepted, this,
            [this](const SourceFile& file, const Document& document) { takeImport(file, {document}); });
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
    m_exports.projectOpened(path);
    m_editor.reset(document);
}

void ProjectFiles::takeImport(const SourceFile& file, const Import& import)
{
    // An import has no file of its own yet: Save must not write a project over its source.
    const QFileInfo source(file.path);
    const bool project = file.format == &projectFormat();
    replaceDocument(import.document, titleOfFile(file.path), project ? source.absoluteFilePath() : QString());
    remember(source.absoluteFilePath());
    if (import.notes.isEmpty())
        return;
    Prompt::Content notes{.title = tr("About %1").arg(source.fileName()), .lines = import.notes, .onlyTells = true};
    if (file.format->readsGameFiles) {
        notes.offer = tr("Game files…");
        notes.accepted = [this] { emit m_gameFolders.requested(); };
    }
    m_prompt.show(notes);
}

Status ProjectFiles::load(const QString& path, const ImportOptions& options)
{
    return openSource(path).and_then([&](const SourceFile& file) {
        return importFrom(file, withFoldersFor(file, options, GameFolders::present())).map([&](const Import& import) {
            takeImport(file, import);
        });
    });
}

Status ProjectFiles::loadSample(const QString& name, const ImportOptions& options)
{
    return loadDocument(QStringLiteral(":/assets/samples/%1.chicane").arg(name), options)
        .map([&](const Document& document) { replaceDocument(document, name, {}); });
}

void ProjectFiles::openInBackground(const QString& path)
{
    using Opened = std::pair<SourceFile, Fit>;
    m_job.run(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path, folders = GameFolders::present()](const Progress& progress) {
            return openSource(path).and_then([&](const SourceFile& file) {
                return fitFrom(file, withFoldersFor(file, {}, folders), progress).map([&](Fit fit) {
                    return Opened(file, std::move(fit));
                });
            });
        },
        [this](const Result<Opened>& opened) {
            if (!opened)
                reportFailedOpen(failure(opened.error()));
            else if (opened->first.format->fitting == Fitting::None)
                takeImport(opened->first, opened->second.import);
            else
                m_routeImport.begin(opened->first, opened->second);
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
    whenWorkIsSafe([this, path] { openInBackground(path); });
}

void ProjectFiles::openDropped(const QList<QUrl>& urls)
{
    if (urls.size() != 1 || !urls.front().isLocalFile()) {
        reportFailedOpen(failure(tr("Drop one file from this computer at a time.")));
        return;
    }
    // Later, so that the program that it came from is not kept waiting.
    const QString path = urls.front().toLocalFile();
    QTimer::singleShot(0, this, [this, path] {
        if (m_job.running())
            reportFailedOpen(failure(tr("Another file is still being read or written. Drop it again in a moment.")));
        else if (QFileInfo(path).isDir())
            m_gameFolders.add(path);
        else if (writerForPath(path) == writerNamed("ini") && !m_editor.committed().all<Road>().empty())
            m_gameFolders.useRoads(path);
        else
            open(path);
    });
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
    // A file can be dropped while these are open, and their answers must not go to the next project.
    m_job.cancel();
    m_prompt.dismiss();
    m_routeImport.dismiss();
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
    emit saved();
    m_exports.projectSaved(m_path, then);
}

void ProjectFiles::chooseAndExport(const Format& format)
{
    const QString extension = format.extensions.front();
    const bool usual = writerForPath(u'.' + extension) == &format;
    const QString name = (usual ? m_name : m_name + u'-' + format.name) + u'.' + extension;
    const QString last = m_exports.lastPathFor(format);
    askForFile({QFileDialog::AcceptSave,
                tr("Export"),
                last.isEmpty() ? QDir(folder()).filePath(name) : last,
                {filterFor(format)},
                extension},
               [this, &format](const QString& path) { m_exports.add(format, path); });
}

} // namespace chicane
