#include "app/workspace/project_files.h"

#include "app/dialogs/system_dialogs.h"
#include "app/workspace/disk_copy.h"
#include "app/workspace/recovery.h"
#include "core/base/files.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/project_file.h"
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

/// A project with merge conflicts opens as our side has it, and DiskCopy then asks which side is meant.
Result<SourceFile> openOurSide(const QString& path)
{
    return openSource(path).map([](SourceFile file) {
        if (file.format != &projectFormat())
            return file;
        if (const auto sides = sidesOfConflicts(file.bytes); sides && readProject(sides->ours, std::nullopt))
            file.bytes = sides->ours;
        return file;
    });
}

} // namespace

ProjectFiles::ProjectFiles(Editor& editor, QObject* parent)
    : QObject(parent), m_editor(editor), m_name(tr("Untitled")),
      m_disk(std::make_unique<DiskCopy>(editor, m_job, m_prompt)), m_recovery(std::make_unique<Recovery>())
{
    connect(this, &ProjectFiles::changed, this, &ProjectFiles::keepSafe);
    connect(m_disk.get(), &DiskCopy::changed, this, &ProjectFiles::changed);
    connect(m_disk.get(), &DiskCopy::told, this, &ProjectFiles::written);
    connect(m_disk.get(), &DiskCopy::failed, this, &ProjectFiles::failed);
    connect(m_recovery.get(), &Recovery::failed, this, [this](const QString& message) {
        emit failed(tr("Unsaved work cannot be kept safe"),
                    tr("%1\n\nChicane keeps trying. Until it succeeds, a crash would lose what you have not saved.")
                        .arg(message));
    });
    connect(&m_recoveryOffer, &RecoveryOffer::failed, this, &ProjectFiles::failed);
    connect(&m_recoveryOffer, &RecoveryOffer::chosen, this,
            [this](const QString& folder) { whenWorkIsSafe([this, folder] { recover(folder); }); });
    connect(&editor, &Editor::historyChanged, this, &ProjectFiles::changed);
    connect(&m_exports, &Exports::done, this, &ProjectFiles::written);
    connect(&m_exports, &Exports::failed, this, &ProjectFiles::failed);
    connect(&m_gameFolders, &GameFolders::failed, this, &ProjectFiles::failed);
    connect(&m_routeImport, &RouteImport::accepted, this,
            [this](const SourceFile& file, const Document& document, const Derived& ready) {
                takeImport(file, {document}, ready);
            });
}

ProjectFiles::~ProjectFiles() = default;

QString ProjectFiles::path() const
{
    return m_disk->path();
}

bool ProjectFiles::modified() const
{
    return m_disk->differs();
}

QString ProjectFiles::atStake() const
{
    QStringList sentences{modified() ? tr("Your edits will be lost if you do not.") : QString()};
    for (const Companion& companion : m_companions)
        sentences.append(companion.atStake);
    sentences.removeAll({});
    return sentences.join(u'\n');
}

void ProjectFiles::setCompanion(const QString& name, const Companion& companion)
{
    if (std::exchange(m_companions[name], companion).atStake != companion.atStake)
        keepSafe();
}

void ProjectFiles::keepSafe()
{
    if (m_mayClose || atStake().isEmpty())
        m_recovery->keep({});
    else
        m_recovery->keep(UnsavedProject{m_editor.committed(), m_name, path(), m_disk->fingerprint()});
}

void ProjectFiles::recover(const QString& folder)
{
    struct Recovered {
        std::shared_ptr<RecoveryFolder> folder;
        UnsavedProject project;
        Derived derived;
    };
    m_job.run(
        tr("Recovering"),
        [folder](const Progress&) {
            const auto left = std::make_shared<RecoveryFolder>(folder);
            return left->take().and_then([&] { return left->read(); }).map([&](const UnsavedProject& project) {
                return Recovered{left, project, Derived::forOpening(project.document)};
            });
        },
        [this](const Result<Recovered>& found) {
            if (!found) {
                emit failed(tr("The work was not recovered"), found.error().message);
                return;
            }
            m_recovery->moveTo(found->folder);
            m_disk->followRecovered(found->project);
            replaceDocument(found->project.document, found->project.name, found->derived);
            emit recovered();
            // The editor may have ended just after saving.
            if (atStake().isEmpty())
                m_recovery->moveTo();
        });
}

QString ProjectFiles::folder() const
{
    const QString known = path().isEmpty() ? recent().value(0) : path();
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

void ProjectFiles::replaceDocument(const Document& document, const QString& name, const Derived& ready)
{
    m_name = name;
    m_exports.projectOpened(path());
    m_editor.reset(document, ready);
}

void ProjectFiles::startUntitled(const Document& document, const QString& name, const Derived& ready)
{
    m_recovery->moveTo();
    m_disk->follow({}, {}, document);
    replaceDocument(document, name, ready);
}

void ProjectFiles::takeImport(const SourceFile& file, const Import& import, const Derived& ready)
{
    // An import has no file of its own yet: Save must not write a project over its source.
    const QFileInfo source(file.path);
    if (file.format == &projectFormat()) {
        m_recovery->moveTo();
        m_disk->follow(source.absoluteFilePath(), fingerprintOf(file.bytes), import.document);
        replaceDocument(import.document, titleOfFile(file.path), ready);
    } else {
        startUntitled(import.document, titleOfFile(file.path), ready);
    }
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
    return openOurSide(path).and_then([&](const SourceFile& file) {
        return importFrom(file, withFoldersFor(file, options, GameFolders::present())).map([&](const Import& import) {
            takeImport(file, import);
        });
    });
}

Status ProjectFiles::loadSample(const QString& name, const ImportOptions& options)
{
    return loadDocument(QStringLiteral(":/assets/samples/%1.chicane").arg(name), options)
        .map([&](const Document& document) { startUntitled(document, name); });
}

void ProjectFiles::openInBackground(const QString& path, const ImportOptions& options)
{
    using Opened = std::pair<SourceFile, Fit>;
    m_job.run(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path, options, folders = GameFolders::present()](const Progress& progress) {
            return openOurSide(path).and_then([&](const SourceFile& file) {
                return fitFrom(file, withFoldersFor(file, options, folders), progress).map([&](Fit fit) {
                    return Opened(file, std::move(fit));
                });
            });
        },
        [this, options](const Result<Opened>& opened) {
            if (!opened)
                reportFailedOpen(failure(opened.error()));
            else if (opened->first.format->fitting == Fitting::None)
                takeImport(opened->first, opened->second.import, opened->second.derived);
            else
                m_routeImport.begin(opened->first, opened->second, options.fit);
        });
}

void ProjectFiles::reportFailedOpen(const Status& status)
{
    if (!status)
        emit failed(tr("The file was not opened"), status.error().message);
}

void ProjectFiles::startNew()
{
    whenWorkIsSafe([this] { startUntitled(newProject(), tr("Untitled")); });
}

void ProjectFiles::chooseAndOpen()
{
    askForFile({QFileDialog::AcceptOpen, tr("Open"), folder(), readableFilters()},
               [this](const QString& path) { open(path); });
}

void ProjectFiles::open(const QString& path, const ImportOptions& options)
{
    whenWorkIsSafe([this, path, options] { openInBackground(path, options); });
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
    m_editor.awaitEdit();
    if (m_mayClose || atStake().isEmpty())
        return true;
    whenWorkIsSafe([this] {
        m_mayClose = true;
        m_recovery->moveTo();
        emit closeAgreed();
    });
    return false;
}

void ProjectFiles::whenWorkIsSafe(std::function<void()> proceed)
{
    m_editor.awaitEdit();
    m_editor.interrupt();
    // A file can be dropped while these are open, and their answers must not go to the next project.
    m_job.cancel();
    m_prompt.dismiss();
    m_routeImport.dismiss();
    if (atStake().isEmpty()) {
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
        saveEverything(proceed);
    else if (proceed && answer == Answer::Discard)
        proceed();
}

void ProjectFiles::save(const std::function<void()>& then)
{
    if (path().isEmpty())
        saveAs(then);
    else
        saveUnlessChanged(path(), then);
}

void ProjectFiles::saveEverything(const std::function<void()>& then)
{
    const auto saveCompanions = [this, then] {
        for (const QString& name : m_companions.keys()) {
            const Companion companion = m_companions.value(name);
            if (const Status status = companion.atStake.isEmpty() ? Status() : companion.save(); !status) {
                emit failed(tr("Not everything was saved"), status.error().message);
                return;
            }
        }
        then();
    };
    if (modified() || path().isEmpty())
        save(saveCompanions);
    else
        saveCompanions();
}

void ProjectFiles::saveUnlessChanged(const QString& file, const std::function<void()>& then)
{
    if (QFileInfo(file) != QFileInfo(path()) || !m_disk->holdsOthersWork()) {
        saveTo(file, then);
        return;
    }
    m_prompt.show(
        {.title = tr("Replace the changed %1?").arg(QFileInfo(file).fileName()),
         .message = tr("The file has changed since you opened or saved it. Replacing it loses those changes."),
         .offer = tr("Replace it"),
         .accepted = [this, file, then] { saveTo(file, then); },
         .otherOffer = tr("Save as…"),
         .otherAccepted = [this, then] { saveAs(then); }});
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
                       saveUnlessChanged(path, then);
               });
}

void ProjectFiles::saveTo(const QString& file, const std::function<void()>& then)
{
    struct Encoded {
        QByteArray bytes;
        QByteArray fingerprint;
    };
    const QFileInfo target(file);
    const Document document = m_editor.committed();
    const auto encode = [document, folder = target.absolutePath()](const Progress&) {
        const QByteArray bytes = writeProject(document, QDir(folder));
        return Encoded{bytes, fingerprintOf(bytes)};
    };
    const auto write = [=, this, stamp = FileStamp::of(file)](const Encoded& encoded) {
        if (FileStamp::of(file) != stamp) {
            saveUnlessChanged(file, then);
            return;
        }
        if (!m_editor.committed().sameRecordsAs(document)) {
            saveTo(file, then);
            return;
        }
        const Error tooLarge{
            tr("it would be larger than the limit of %1 MiB, and not open again").arg(largestFileBytes >> 20)};
        const Status status = encoded.bytes.size() > largestFileBytes ? failure(aboutFile(file, tooLarge))
                                                                      : writeFile(file, encoded.bytes);
        if (!status) {
            emit failed(tr("The project was not saved"), status.error().message);
            return;
        }
        m_disk->follow(target.absoluteFilePath(), encoded.fingerprint, document);
        m_name = target.completeBaseName();
        m_editor.markSaved();
        remember(path());
        emit written(tr("Saved %1").arg(QDir::toNativeSeparators(path())));
        emit saved();
        m_exports.projectSaved(path(), then);
    };
    // A smaller one takes no more than a frame or two.
    constexpr qsizetype leastForBackground = 30'000;
    if (document.all<Road>().size() + document.all<Object>().size() < leastForBackground)
        write(encode({}));
    else
        m_job.run(tr("Saving %1").arg(target.fileName()), encode, write);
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
