#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace chicane {

/// A project as it was in an editor.
struct UnsavedProject {
    Document document;
    QString name;
    QString path;           ///< Empty if it has no file yet.
    QByteArray fingerprint; ///< Of the version of that file which it was made from.
};

/// One project's unsaved work among the user's data; see docs/saving.md. For one thread at a time.
class RecoveryFolder {
public:
    /// A new one, which is made when it is first written.
    RecoveryFolder();
    explicit RecoveryFolder(const QString& path);

    /// The paths of those that hold a project and that no running editor has, newest first.
    static QStringList abandoned();

    QString path() const { return m_folder.path(); }
    QDateTime written() const;
    /// Without the document, and so quick.
    UnsavedProject label() const;

    /// Keeps other editors out for as long as this lasts, or its process.
    Status take();
    Result<UnsavedProject> read() const;
    Status write(const UnsavedProject& project);
    /// Leaves the folder if there is anything else in it.
    void removeProject();
    Status removeAll();

private:
    QDir m_folder;
    QLockFile m_lock;
};

} // namespace chicane
