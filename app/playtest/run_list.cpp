#include "app/playtest/run_list.h"

#include "app/dialogs/system_dialogs.h"
#include "app/playtest/saving.h"
#include "app/playtest/session.h"
#include "app/workspace/workspace.h"
#include "core/base/files.h"
#include "core/play/replay_file.h"
#include "core/play/reports.h"

namespace chicane {
namespace {

QString outcomeOf(const TestDrive& drive)
{
    const QList<double>& laps = drive.laps();
    QString outcome = RunList::tr("%1, unfinished").arg(clockFace(drive.car().time));
    if (!laps.isEmpty())
        outcome = RunList::tr("Best lap %1").arg(clockFace(*std::min_element(laps.begin(), laps.end())));
    else if (drive.completed())
        outcome = clockFace(drive.car().time);
    return drive.car().crashes > 0 ? RunList::tr("%1 · crashes: %2").arg(outcome).arg(drive.car().crashes) : outcome;
}

} // namespace

RunList::RunList(Workspace& workspace, Session& session, QObject* parent)
    : RowModel({"name", "outcome", "colour", "shown", "outdated", "raceable"}), m_workspace(workspace),
      m_session(session), m_unsaved(*workspace.files())
{
    setParent(parent);
    connect(&session, &Session::recorded, this, &RunList::keepRecording);
    connect(&session, &Session::stateChanged, this, &RunList::refresh);
    connect(&workspace.editor(), &Editor::documentReplaced, this, [this] {
        m_entries.clear();
        m_unsaved.startAfresh();
        refresh();
    });
    connect(workspace.files(), &ProjectFiles::unsavedWorkInTheWay, &session, &Session::pause);
    connect(workspace.files(), &ProjectFiles::recovered, this, [this] {
        for (const auto& [name, replay] : m_unsaved.recover().asKeyValueRange())
            addPlayed(-1, name, replay);
    });
}

void RunList::refresh()
{
    refreshRows(m_entries.size());
    emit changed();
}

QVariantList RunList::valuesOf(int row) const
{
    static const Entry none;
    const Entry& entry = row < m_entries.size() ? m_entries[row] : none;
    const Editor& editor = m_workspace.editor();
    const bool onStage = entry.replay.stage == editor.stage();
    return {entry.title,
            entry.outcome,
            entry.colour,
            entry.shown,
            onStage && entry.version != m_session.todaysVersion(),
            editor.committed().find(entry.replay.stage) != nullptr};
}

QList<const RunList::Entry*> RunList::shown() const
{
    QList<const Entry*> entries;
    for (const Entry& entry : m_entries) {
        if (entry.shown && entry.replay.stage == m_workspace.editor().stage())
            entries.append(&entry);
    }
    return entries;
}

RunList::Entry& RunList::add(int serial, const QString& name, const QString& title)
{
    constexpr std::array<QRgb, 6> colours{0x55c4ff, 0xffb02e, 0x86dd92, 0xc79bff, 0xff8fc0, 0xe8e27a};
    // More than a few lines at once cannot be told apart.
    constexpr qsizetype mostShownUnasked = 3;
    if (m_entries.size() >= mostShownUnasked)
        m_entries[mostShownUnasked - 1].shown = false;
    return m_entries.emplaceFront(Entry{serial, name, title, QColor(colours[size_t(m_added++) % colours.size()])});
}

void RunList::keepRecording()
{
    const Recording& recording = *m_session.recording();
    if (recording.isEmpty())
        return;
    const auto known = std::find_if(m_entries.begin(), m_entries.end(),
                                    [&](const Entry& entry) { return entry.serial == m_session.serial(); });
    while (known == m_entries.end() && m_unsaved.has(QStringLiteral("Run %1").arg(m_added + 1)))
        ++m_added;
    Entry& entry = known != m_entries.end() ? *known
                                            : add(m_session.serial(), QStringLiteral("Run %1").arg(m_added + 1),
                                                  tr("Run %1").arg(m_added + 1));
    const TestDrive& drive = recording.run().drive();
    const qsizetype versions = std::exchange(entry.replay, recording.replay()).versions.size();
    if (versions != entry.replay.versions.size())
        entry.version = stageVersion(drive.course().network(), entry.replay.stage);
    m_unsaved.update(entry.name, entry.replay, !m_session.running());
    entry.trace = recording.trace();
    entry.outcome = outcomeOf(drive);
    refresh();
}

void RunList::take(const QString& name, const Replay& replay)
{
    m_session.stop();
    m_entries.removeIf([&](const Entry& entry) { return entry.serial == 0 && entry.name == name; });
    addPlayed(0, name, replay);
}

void RunList::addPlayed(int serial, const QString& name, const Replay& replay)
{
    Playback playback(replay);
    Entry& entry = add(serial, name, name);
    entry.replay = replay;
    entry.trace = Trace::of(playback);
    const TestDrive& drive = playback.run().drive();
    entry.outcome = outcomeOf(drive);
    entry.version = stageVersion(drive.course().network(), replay.stage);
    if (stateHash(drive.state()) != replay.stateHash)
        m_workspace.status()->warn(tr("This replay does not end in the state that was recorded"));
    refresh();
}

void RunList::open(const QString& path)
{
    if (const Result<Replay> replay = loadReplay(path)) {
        take(QFileInfo(path).completeBaseName(), *replay);
        m_session.watch(*replay);
    } else {
        emit m_workspace.files()->failed(tr("The replay was not opened"), replay.error().message);
    }
}

void RunList::chooseAndOpen()
{
    askForFile(
        {QFileDialog::AcceptOpen, tr("Open a replay"), m_workspace.files()->folder(), {tr("Replays (*.replay)")}},
        [this](const QString& path) { open(path); });
}

void RunList::toggle(int row)
{
    if (!hasRow(row))
        return;
    m_entries[row].shown = !m_entries[row].shown;
    refresh();
}

void RunList::watch(int row)
{
    if (!hasRow(row))
        return;
    m_session.watch(settled(row).replay);
}

void RunList::race(int row)
{
    if (!hasRow(row))
        return;
    const Entry entry = settled(row);
    m_session.driveFrom(entry.replay.stage, entry.replay.taken, entry.replay.start, entry.trace);
}

void RunList::save(int row)
{
    if (!hasRow(row))
        return;
    const Entry entry = settled(row);
    askAndWrite(m_workspace, tr("Save the replay"), tr("Replays"), entry.name + ".replay",
                [this, entry](const QString& path) {
                    return saveReplay(entry.replay, path).map([&] {
                        if (entry.serial != 0)
                            m_unsaved.forget(entry.name);
                    });
                });
}

void RunList::remove(int row)
{
    if (!hasRow(row))
        return;
    const int serial = m_entries[row].serial;
    if (m_session.recording() && serial == m_session.serial())
        m_session.stop();
    if (serial != 0)
        m_unsaved.forget(m_entries[row].name);
    m_entries.removeAt(row);
    refresh();
}

RunList::Entry RunList::settled(int row)
{
    const qsizetype fromEnd = m_entries.size() - row;
    m_session.pause();
    if (m_session.recording())
        keepRecording();
    return m_entries[m_entries.size() - fromEnd];
}

void RunList::exportTelemetry()
{
    m_session.pause();
    QList<NamedTrace> traces;
    for (const Entry* entry : shown())
        traces.append({entry->name, &entry->trace});
    askAndWrite(m_workspace, tr("Export the telemetry"), tr("Tables"), "telemetry.csv",
                [table = telemetryTable(traces)](const QString& path) { return writeFile(path, table); });
}

} // namespace chicane
