#pragma once

#include "app/exchange/background_job.h"
#include "app/exchange/prompt.h"
#include "app/workspace/recovery_folder.h"
#include "core/art/file_watch.h"
#include "core/tools/editor.h"

namespace chicane {

/// Tells one version of a file from any other.
QByteArray fingerprintOf(const QByteArray& bytes);

/// The project's file, which other programs may change at any time. A change is taken as one undo step: at once if
/// there are no unsaved edits, and otherwise if the user says so.
class DiskCopy : public QObject {
    Q_OBJECT

public:
    /// Nothing is taken or asked while `job` runs or `prompt` shows.
    DiskCopy(Editor& editor, const BackgroundJob& job, Prompt& prompt);

    /// The file, if there is one, has just been read or written.
    void follow(const QString& path, const QByteArray& fingerprint, const Document& document);
    void followRecovered(const UnsavedProject& project);

    QString path() const { return m_path; }
    QByteArray fingerprint() const { return m_fingerprint; }

    /// The editor has edits that were never saved, or a project that the file no longer holds.
    bool differs() const { return edited() || m_seen != m_fingerprint; }
    /// Reads the file: whether saving would destroy a version that the editor has not taken.
    bool holdsOthersWork() const;

signals:
    void changed();
    void told(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    struct Version;

    bool edited() const { return m_editor.modified() || !m_base; }
    bool putOff();
    void read();
    void consider(const Version& version);
    void ask(const Version& version);
    void askForSide(const Version& version);
    void take(const Version& version);

    Editor& m_editor;
    const BackgroundJob& m_job;
    Prompt& m_prompt;
    QString m_path;
    QByteArray m_fingerprint;       ///< Of the version that the editor's document was made from.
    std::optional<Document> m_base; ///< That version; none after edits of it have been recovered.
    QByteArray m_seen;              ///< Of the newest version, which may have been declined. Empty if it has gone.
    FileWatch m_watch;
    QTimer m_quiet;
    BackgroundJob m_reading{std::chrono::milliseconds(0)};
};

} // namespace chicane
