#include "app/playtest/pin_list.h"

#include "app/playtest/run_list.h"
#include "app/playtest/saving.h"
#include "app/playtest/session.h"
#include "app/workspace/recovery.h"
#include "app/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/play/replay_file.h"
#include "core/play/reports.h"
#include "core/stage/forks.h"

namespace chicane {

PinList::PinList(Workspace& workspace, Session& session, QObject* parent)
    : RowModel({"name", "where", "note", "severity", "fixed", "onRoad"}), m_workspace(workspace), m_session(session)
{
    setParent(parent);
    connect(&workspace.editor(), &Editor::documentReplaced, this, &PinList::takeFolder);
    connect(&workspace.editor(), &Editor::documentChanged, this, &PinList::locate);
    connect(workspace.files(), &ProjectFiles::saved, this, &PinList::followSave);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PinList::reload);
    takeFolder();
}

void PinList::takeFolder()
{
    m_project = m_workspace.files()->path();
    m_folder = m_project.isEmpty() ? waitingFolder() : PinFolder::beside(m_project);
    if (!m_watcher.directories().isEmpty())
        m_watcher.removePaths(m_watcher.directories());
    reload();
}

PinFolder PinList::waitingFolder() const
{
    return PinFolder(m_workspace.files()->recovery().folder() + "/pins");
}

/// A project that is saved under a new name takes its pins along.
void PinList::followSave()
{
    if (m_workspace.files()->path() == m_project)
        return;
    const PinFolder beside = PinFolder::beside(m_workspace.files()->path());
    Status copied = m_project.isEmpty() ? moveWaitingPins() : Status();
    for (const Pin& pin : m_project.isEmpty() ? QList<Pin>() : pins())
        copied = copied.and_then([&] { return m_folder.copyTo(beside, pin); });
    worked(tr("A pin was not saved with the project"), copied);
    takeFolder();
}

Status PinList::moveWaitingPins()
{
    const PinFolder waiting = waitingFolder();
    const PinFolder beside = PinFolder::beside(m_workspace.files()->path());
    QStringList unreadable;
    Status moved;
    for (const Pin& pin : waiting.load(unreadable))
        moved =
            moved.and_then([&] { return waiting.copyTo(beside, pin); }).and_then([&] { return waiting.remove(pin); });
    reload();
    return moved;
}

void PinList::countWaitingPins()
{
    QStringList unreadable;
    const qsizetype count = waitingFolder().load(unreadable).size();
    m_workspace.files()->setCompanion(
        "pins", {count > 0 ? tr("Pins that are not saved beside the project yet: %1.").arg(count) : QString(),
                 [this] { return moveWaitingPins(); }});
}

void PinList::reload()
{
    const QStringList named = std::exchange(m_problems, {});
    const bool hadPins = !m_entries.isEmpty();
    m_entries.clear();
    for (const Pin& pin : m_folder.load(m_problems))
        m_entries.append({pin});
    if (m_watcher.directories().isEmpty() && QFileInfo::exists(m_folder.path()))
        m_watcher.addPath(m_folder.path());
    if (!m_problems.isEmpty() && m_problems != named)
        m_workspace.status()->warn(m_problems.front());
    locate();
    countWaitingPins();
    emit changed();
    if (hadPins || !m_entries.isEmpty())
        emit m_workspace.viewOptionsChanged();
}

void PinList::locate()
{
    const Editor& editor = m_workspace.editor();
    for (Entry& entry : m_entries) {
        entry = {
            entry.pin, entry.pin.anchor.findIn(editor.network()), {entry.pin.anchor.position + entry.pin.anchor.aside}};
        if (!entry.place)
            continue;
        const RoadShape& road = *editor.network().shape(entry.place->road);
        const double along = entry.place->at.distance;
        const Pose centre = road.line.poseAt(along);
        entry.point = {centre.toPlan({entry.pin.anchor.offsetFrom(centre), 0}), road.height.valueAt(along)};
        entry.distance = editor.path().distanceOf(road.id, along);
    }
    refreshRows(m_entries.size());
}

QString PinList::remark() const
{
    if (!m_problems.isEmpty())
        return m_problems.join(u'\n');
    return m_project.isEmpty() && !m_entries.isEmpty() ? tr("Save the project to keep these pins beside it.")
                                                       : QString();
}

QVariantList PinList::valuesOf(int row) const
{
    const Entry entry = m_entries.value(row);
    const Pin& pin = entry.pin;
    const bool here = pin.stage == m_workspace.editor().stage();
    const QString distance = roundedNumber(here ? entry.distance.value_or(pin.distance) : pin.distance, 0);
    const QString where = entry.place ? tr("%1 m · %2").arg(distance, pin.stageName) : tr("Its road has gone");
    return {pin.name,  tr("%1 · %2").arg(row + 1).arg(where),
            pin.note,  int(pin.severity),
            pin.fixed, entry.place.has_value()};
}

std::optional<PinList::Entry> PinList::named(const QString& name) const
{
    const auto entry =
        std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& one) { return one.pin.name == name; });
    return entry == m_entries.end() ? std::nullopt : std::optional(*entry);
}

QList<Pin> PinList::pins() const
{
    QList<Pin> pins;
    for (const Entry& entry : m_entries)
        pins.append(entry.pin);
    return pins;
}

bool PinList::worked(const QString& title, const Status& status)
{
    if (!status)
        emit m_workspace.files()->failed(title, status.error().message);
    return status.has_value();
}

void PinList::pin(const DriveView& view)
{
    m_session.pause();
    // A ghost is no part of the replay, and so none of the picture.
    TestDrive drive = *m_session.shown();
    drive.show(1, {});
    QImage picture;
    drawDrive(drive, view, m_workspace.textures(), picture);
    const Pin pin = Pin::at(drive, view);
    if (!worked(tr("The bug was not pinned"), m_folder.add(pin, picture, m_session.replaySoFar())))
        return;
    reload();
    emit pinned(pin.name);
}

void PinList::open(const QString& name)
{
    const std::optional<Entry> entry = named(name);
    if (!entry)
        return;
    const Result<Replay> replay = loadReplay(m_folder.replayPath(entry->pin));
    if (!worked(tr("The pin was not opened"), replay.map([](const Replay&) {})))
        return;
    m_workspace.playtest()->runs()->take(tr("Pin at %1 m").arg(std::lround(entry->pin.distance)), *replay);
    m_session.showPin(*replay, entry->pin.view);
}

void PinList::retest(const QString& name)
{
    constexpr double runUp = 150;
    const std::optional<Entry> entry = named(name);
    Editor& editor = m_workspace.editor();
    const Document document = editor.committed();
    const Stage* stage = entry && entry->place ? document.find(entry->pin.stage) : nullptr;
    for (const BranchChoice& way : stage ? waysThrough(document, *stage) : std::vector<BranchChoice>()) {
        const StagePath path(editor.network(), stage->id, way);
        if (const std::optional<double> distance = path.distanceOf(entry->place->road, entry->place->at.distance)) {
            m_session.driveFrom(stage->id, way, path.within(*distance - runUp));
            return;
        }
    }
    m_workspace.status()->warn(tr("The pin's stage no longer passes that place"));
}

void PinList::change(const QString& name, const std::function<void(Pin&)>& modify)
{
    // From the file as it is now, which someone else may have changed.
    reload();
    std::optional<Entry> entry = named(name);
    if (!entry)
        return;
    modify(entry->pin);
    worked(tr("The pin was not saved"), m_folder.save(entry->pin));
    reload();
}

void PinList::setNote(const QString& name, const QString& note)
{
    change(name, [&](Pin& pin) { pin.note = note; });
}

void PinList::setSeverity(const QString& name, int severity)
{
    change(name, [&](Pin& pin) { pin.severity = Pin::Severity(severity); });
}

void PinList::setFixed(const QString& name, bool fixed)
{
    change(name, [&](Pin& pin) { pin.fixed = fixed; });
}

void PinList::remove(const QString& name)
{
    const std::optional<Entry> entry = named(name);
    if (!entry)
        return;
    m_workspace.files()->prompt()->show(
        {tr("Delete this pin?"), tr("Its picture and its replay are deleted too. This cannot be undone."),
         entry->pin.note.split(u'\n', Qt::SkipEmptyParts), tr("Delete"), [this, pin = entry->pin] {
             worked(tr("The pin was not deleted"), m_folder.remove(pin));
             reload();
         }});
}

void PinList::exportPage()
{
    askAndWrite(m_workspace, tr("Export a report"), tr("Web pages"), "pins.html", [this](const QString& path) {
        return writeFile(path, pinPage(m_workspace.files()->name(), pins(), m_folder));
    });
}

void PinList::exportTable()
{
    askAndWrite(m_workspace, tr("Export the pins"), tr("Tables"), "pins.csv",
                [this](const QString& path) { return writeFile(path, pinTable(pins())); });
}

} // namespace chicane
