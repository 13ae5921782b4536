#pragma once

#include "core/base/result.h"
#include "core/play/replay.h"

#include <QMap>

namespace chicane {

class ProjectFiles;

/// The runs that have no file yet, by name. Closing the project asks about them, and they are recovered with it.
class UnsavedRuns {
public:
    explicit UnsavedRuns(ProjectFiles& files) : m_files(files) {}

    bool has(const QString& name) const { return m_runs.contains(name); }
    /// A run goes into the recovery folder only while it is `paused`, as it holds the whole project.
    void update(const QString& name, const Replay& replay, bool paused);
    void forget(const QString& name);
    /// For another project, which has a recovery folder of its own.
    void startAfresh();
    /// Takes on those in the recovery folder.
    const QMap<QString, Replay>& recover();

private:
    Status saveBesideProject();
    void tellFiles();

    ProjectFiles& m_files;
    QMap<QString, Replay> m_runs;
    QMap<QString, QString> m_keptStates;
};

} // namespace chicane
