#include "app/workspace/disk_copy.h"

#include "core/base/files.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/project_file.h"
#include "core/formats/project_merge.h"

#include <QCryptographicHash>

namespace chicane {

struct DiskCopy::Version {
    QByteArray fingerprint;
    Result<Document> document = {};
    Derived derived = {};
    std::optional<Merge> conflicts = {}; ///< If those are all that keeps it from being read.
    Document ours = {};                  ///< What the editor had as the file was read.
    std::optional<Merge> merged = {};    ///< Of that and the file, if the editor had edits of a known version.

    static Version of(const QString& path, const QByteArray& known);
};

DiskCopy::Version DiskCopy::Version::of(const QString& path, const QByteArray& known)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return {{}, failure(bytes.error())};
    Version version{fingerprintOf(*bytes)};
    if (version.fingerprint == known)
        return version;
    const QDir folder = QFileInfo(path).dir();
    version.document =
        readProject(*bytes, folder).map_error([&](const Error& error) { return aboutFile(path, error); });
    if (version.document) {
        version.derived = Derived::from(*version.document);
    } else if (const std::optional<ConflictSides> sides = sidesOfConflicts(*bytes)) {
        const Result<Document> ours = readProject(sides->ours, folder);
        const Result<Document> theirs = readProject(sides->theirs, folder);
        if (ours && theirs)
            version.conflicts = {*ours, *theirs, sides->summary};
    }
    return version;
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

DiskCopy::DiskCopy(Editor& editor, const BackgroundJob& job, Prompt& prompt)
    : m_editor(editor), m_job(job), m_prompt(prompt), m_base(Document())
{
    // Long enough for a program that deletes the file and writes it in pieces.
    m_quiet.setInterval(std::chrono::milliseconds(200));
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &DiskCopy::read);
    connect(&m_watch, &FileWatch::changed, this, [this] {
        m_reading.cancel();
        m_quiet.start();
    });
}

void DiskCopy::follow(const QString& path, const QByteArray& fingerprint, const Document& document)
{
    m_reading.cancel();
    m_path = path;
    m_seen = m_fingerprint = fingerprint;
    m_base = document;
    m_watch.follow({});
    if (path.isEmpty()) {
        m_quiet.stop();
        return;
    }
    m_watch.follow({{path, FileStamp::of(path)}});
    // It may have changed before it was stamped.
    m_quiet.start();
}

void DiskCopy::followRecovered(const UnsavedProject& project)
{
    follow(project.path, project.fingerprint, project.document);
    // It may have been kept only for its runs.
    if (project.path.isEmpty() ||
        fingerprintOf(writeProject(project.document, QFileInfo(project.path).dir())) != project.fingerprint)
        m_base.reset();
}

bool DiskCopy::holdsOthersWork() const
{
    return fileExists(m_path) && readFile(m_path).map(fingerprintOf) != m_fingerprint;
}

/// Whether the user is busy with something else. If so, the file is read again later.
bool DiskCopy::putOff()
{
    const bool busy = m_job.running() || m_prompt.showing();
    if (busy)
        m_quiet.start();
    return busy;
}

void DiskCopy::read()
{
    if (putOff())
        return;
    m_reading.run(
        {},
        [path = m_path, known = m_fingerprint, base = edited() ? m_base : std::nullopt,
         ours = m_editor.committed()](const Progress&) {
            Version version = Version::of(path, known);
            version.ours = ours;
            if (base && version.derived.network)
                version.merged = mergeProjects(*base, ours, *version.document);
            return version;
        },
        [this](const Version& version) { consider(version); });
}

void DiskCopy::consider(const Version& version)
{
    if (version.fingerprint == m_seen || putOff())
        return;
    if (!m_editor.committed().sameRecordsAs(version.ours)) {
        m_quiet.start();
        return;
    }
    m_seen = version.fingerprint;
    emit changed();
    if (m_seen == m_fingerprint)
        return;
    if (m_seen.isEmpty())
        emit told(tr("%1. The project is still open, and Save writes it again.").arg(version.document.error().message));
    else if (version.conflicts)
        askForSide(version);
    else if (!version.document)
        emit failed(
            tr("The file has changed, and cannot be reloaded"),
            tr("%1\n\nThe project stays as it was until the file is mended.").arg(version.document.error().message));
    else if (edited())
        ask(version);
    else
        take(version);
}

void DiskCopy::ask(const Version& version)
{
    Prompt::Content question{
        tr("%1 has changed on disk").arg(QFileInfo(m_path).fileName()),
        tr("You have unsaved edits. Reload puts the file's version in their place, and Undo brings them back. "
           "Cancel keeps yours, and Save will ask before it replaces the file."),
        {},
        tr("Reload"),
        [this, version] { take(version); }};
    if (m_base && version.merged) {
        const Merge& merge = *version.merged;
        question.lines = merge.clashes;
        question.otherOffer = merge.clashes.isEmpty() ? tr("Merge both") : tr("Merge, with mine in these clashes");
        question.otherAccepted = [this, version] {
            // A linked library can change the project while the question is open.
            const Document merged = m_editor.committed().sameRecordsAs(version.ours)
                                        ? version.merged->withOurs
                                        : mergeProjects(*m_base, m_editor.committed(), *version.document).withOurs;
            take(version);
            m_editor.apply(tr("Merge my edits"), merged);
        };
    }
    m_prompt.show(question);
}

void DiskCopy::askForSide(const Version& version)
{
    const auto settleWith = [this, version](const Document& side) {
        return [this, side, fingerprint = version.fingerprint] {
            m_seen = m_fingerprint = fingerprint;
            m_base.reset();
            m_editor.apply(tr("Settle the conflicts"), side);
            emit told(tr("Save the project to finish the merge"));
        };
    };
    m_prompt.show({.title = tr("%1 has merge conflicts").arg(QFileInfo(m_path).fileName()),
                   .message = tr("Choose the side that wins these lines; all else in the file is kept, and Undo brings "
                                 "back what is open now. To choose line by line, cancel and edit the file as text. It "
                                 "reloads when you have."),
                   .lines = version.conflicts->clashes,
                   .offer = tr("Take theirs"),
                   .accepted = settleWith(version.conflicts->withTheirs),
                   .otherOffer = tr("Keep ours"),
                   .otherAccepted = settleWith(version.conflicts->withOurs)});
}

void DiskCopy::take(const Version& version)
{
    m_editor.take(tr("Reload the file"), version.derived, m_editor.selection());
    m_seen = m_fingerprint = version.fingerprint;
    m_base = m_editor.committed();
    m_editor.markSaved();
    emit told(tr("Reloaded %1, which had changed on disk").arg(QFileInfo(m_path).fileName()));
}

} // namespace chicane
