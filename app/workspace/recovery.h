#pragma once

#include "app/workspace/recovery_folder.h"

#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace chicane {

/// Keeps the open project's recovery folder up to date, on other threads. What is in it outlasts this object.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Writes the file at a path. It runs on another thread, and must own all that it reads.
    using Writer = std::function<Status(const QString&)>;

    Recovery();
    ~Recovery() override;

    QString folder() const { return m_path; }

    /// What is unsaved now; none if nothing is. Only the newest is written, half a second after the first.
    void keep(std::optional<UnsavedProject> project);
    /// Another file, by its path below the folder. Without a writer it is removed.
    void keepFile(const QString& name, const Writer& write);

    /// Deletes all that has been kept, and goes on in another folder.
    void moveTo(std::shared_ptr<RecoveryFolder> folder = std::make_shared<RecoveryFolder>());

signals:
    /// Only for the first of a run of failures.
    void failed(const QString& message);

private:
    void writeNewest();
    void finished(const Status& status);

    std::shared_ptr<RecoveryFolder> m_folder = std::make_shared<RecoveryFolder>();
    QString m_path = m_folder->path();
    std::optional<UnsavedProject> m_newest;
    bool m_behind = false;
    bool m_writing = false;
    bool m_failing = false;
    QTimer m_pause;
    QThreadPool m_projectWriter;
    QThreadPool m_fileWriter; ///< Apart, so that a long replay does not hold the project up.
};

} // namespace chicane
