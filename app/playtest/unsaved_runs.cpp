#include "app/playtest/unsaved_runs.h"

#include "app/workspace/project_files.h"
#include "app/workspace/recovery.h"
#include "core/base/text.h"
#include "core/play/replay_file.h"

namespace chicane {
namespace {

QString keptRunFile(const QString& name)
{
    return "runs/" + name + ".replay";
}

} // namespace

void UnsavedRuns::update(const QString& name, const Replay& replay, bool paused)
{
    // It is told again of every edit and pause, also once it has been saved.
    if (m_keptStates.value(name) == replay.stateHash && !has(name))
        return;
    m_runs.insert(name, replay);
    if (paused && std::exchange(m_keptStates[name], replay.stateHash) != replay.stateHash)
        m_files.recovery().keepFile(keptRunFile(name),
                                    [replay](const QString& path) { return saveReplay(replay, path); });
    tellFiles();
}

void UnsavedRuns::forget(const QString& name)
{
    m_runs.remove(name);
    m_files.recovery().keepFile(keptRunFile(name), {});
    tellFiles();
}

void UnsavedRuns::startAfresh()
{
    m_runs.clear();
    m_keptStates.clear();
    tellFiles();
}

const QMap<QString, Replay>& UnsavedRuns::recover()
{
    for (const QFileInfo& file : QDir(m_files.recovery().folder() + "/runs").entryInfoList({"*.replay"}, QDir::Files)) {
        if (const Result<Replay> replay = loadReplay(file.filePath()))
            m_runs.insert(file.completeBaseName(), *replay);
        else
            emit m_files.failed(Text::tr("A run was not recovered"), replay.error().message);
    }
    tellFiles();
    return m_runs;
}

Status UnsavedRuns::saveBesideProject()
{
    const QFileInfo project(m_files.path());
    const QDir folder(project.dir().filePath(project.completeBaseName() + ".runs"));
    const QString now = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss ");
    folder.mkpath(folder.path());
    for (const QString& name : m_runs.keys()) {
        if (Status saved = saveReplay(m_runs[name], folder.filePath(now + name + ".replay")); !saved)
            return saved;
        forget(name);
    }
    return {};
}

void UnsavedRuns::tellFiles()
{
    const QString atStake = Text::tr("Runs that are not saved: %1. Save puts them in a folder beside the project.");
    m_files.setCompanion(
        "runs", {m_runs.isEmpty() ? QString() : atStake.arg(m_runs.size()), [this] { return saveBesideProject(); }});
}

} // namespace chicane
