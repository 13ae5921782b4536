#include "app/playtest/session.h"

#include <QScopedValueRollback>

namespace chicane {

Session::Session(Editor& editor, QObject* parent) : Dashboard(parent), m_editor(editor)
{
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_recording.reset();
        m_start = 0;
        stop();
    });
    connect(&editor, &Editor::documentChanged, this, [this] {
        m_playhead = m_editor.playhead();
        if (m_recording && shown()->course().stage().id != m_editor.stage())
            stop();
    });
    connect(&editor, &Editor::playheadChanged, this, [this] {
        if (m_following || m_editor.playhead() == m_playhead)
            return;
        m_start = m_playhead = m_editor.playhead();
        pause();
    });
}

const Run* Session::run() const
{
    if (m_playback)
        return &m_playback->run();
    return m_recording ? &m_recording->run() : nullptr;
}

QString Session::state() const
{
    if (outdated())
        return tr("The stage has changed since. This is how it was.");
    if (watching())
        return showsPin() ? tr("As the tester saw it") : tr("Replay");
    if (!m_recording)
        return {};
    if (m_recording->isFull())
        return tr("A run ends after four hours or %1 edits").arg(Replay::mostEdits);
    return m_running ? tr("Recording") : tr("Paused. Edits apply at once.");
}

double Session::played() const
{
    return m_playback ? double(m_playback->tick()) / double(std::max<std::int64_t>(m_playback->ticks(), 1)) : 0;
}

void Session::announce()
{
    showMoment();
    emit stateChanged();
    emit activeChanged();
    emit courseChanged();
}

void Session::stop()
{
    m_running = false;
    if (m_recording)
        emit recorded();
    m_recording.reset();
    m_playback.reset();
    m_autopilot.reset();
    m_ghost.reset();
    m_pinView.reset();
    m_countdown = 0;
    announce();
}

void Session::restart()
{
    constexpr double shortestDrive = 1;
    constexpr double countdownSeconds = 3;
    std::optional<Trace> ghost = std::move(m_ghost);
    m_editor.interrupt();
    stop();
    const StagePath& path = m_editor.path();
    if (path.empty())
        return;
    ++m_serial;
    m_start = path.length() - m_start < shortestDrive ? 0 : m_start;
    m_recording.emplace(m_editor.committed(), m_editor.stage(), m_editor.taken(), m_start);
    if (ghost && std::abs(ghost->samples().front().distance - m_start) < shortestDrive)
        m_ghost = std::move(ghost);
    m_countdown = countdownSeconds;
    m_spareSteps = 0;
    m_running = true;
    announce();
}

void Session::driveFrom(StageId stage, const BranchChoice& way, double distance, std::optional<Trace> ghost)
{
    stop();
    m_editor.showStage(stage);
    m_editor.takeBranches(way);
    m_start = distance;
    m_ghost = std::move(ghost);
    restart();
}

void Session::watch(const Replay& replay)
{
    stop();
    if (m_editor.committed().find(replay.stage))
        m_editor.showStage(replay.stage);
    m_playback.emplace(replay);
    m_watchedVersion = stageVersion(Network(replay.versions.back()), replay.stage);
    m_running = true;
    takeEdits();
}

void Session::showPin(const Replay& replay, const DriveView& view)
{
    watch(replay);
    m_running = false;
    m_playback->seek(m_playback->ticks());
    m_pinView = view;
    announce();
}

void Session::pause()
{
    if (!std::exchange(m_running, false))
        return;
    if (m_recording)
        emit recorded();
    const QScopedValueRollback leavesPlayhead(m_following, true);
    announce();
}

void Session::playOrPause()
{
    if (m_running) {
        pause();
    } else if (!active() || (m_recording && car().finished)) {
        restart();
    } else {
        if (m_playback && m_playback->tick() == m_playback->ticks())
            m_playback->seek(0);
        m_pinView.reset();
        m_running = true;
        announce();
    }
}

void Session::stepOnce(Input input)
{
    pause();
    m_countdown = 0;
    m_pinView.reset();
    if (run() && takeStep(input) && m_recording)
        emit recorded();
    announce();
}

void Session::scrub(double share)
{
    if (!m_playback)
        return;
    m_running = false;
    m_pinView.reset();
    m_playback->seek(std::llround(share * double(m_playback->ticks())));
    announce();
}

void Session::takeEdits()
{
    const Document& document = m_editor.committed();
    m_todaysVersion = stageVersion(m_editor.network(), m_playback ? m_playback->replay().stage : m_editor.stage());
    if (m_recording && !m_recording->isFull() && !document.sameRecordsAs(m_recording->document())) {
        pause();
        const StageId stage = shown()->course().stage().id;
        if (!document.contains(stage) || StagePath(document, stage).empty()) {
            stop();
            return;
        }
        m_recording->edit(document);
        m_autopilot.reset();
        emit recorded();
    }
    announce();
}

bool Session::takeStep(Input input)
{
    if (m_playback)
        return m_playback->advance();
    if (car().finished || m_recording->isFull())
        return false;
    if (byAutopilot != m_autopilot.has_value())
        m_autopilot = byAutopilot ? std::optional(Autopilot()) : std::nullopt;
    m_recording->step(m_autopilot ? m_autopilot->inputFor(*shown()) : input, frameMilliseconds);
    constexpr int stepsBetweenReports = 120;
    if (run()->steps() % stepsBetweenReports == 0)
        emit recorded();
    return true;
}

void Session::rewindBy(double seconds)
{
    const std::int64_t steps = std::max<std::int64_t>(1, std::llround(seconds / stepSeconds));
    m_autopilot.reset();
    if (m_playback)
        m_playback->seek(m_playback->tick() - steps);
    else
        m_recording->rewind(steps);
    m_spareSteps = 1;
    if (std::exchange(m_pinView, {}))
        emit stateChanged();
    showMoment();
}

void Session::advance(double seconds, Input input, bool rewinding)
{
    // After a stall, drop the lost time rather than throw the driver down the road.
    constexpr double longestTick = 0.25;
    constexpr double slowSpeed = 0.25;
    constexpr double rewindSpeed = 2.5;
    if (!run() || (!m_running && !rewinding))
        return;
    const double passed = std::min(seconds, longestTick) * (slowMotion ? slowSpeed : 1);
    if (m_countdown > 0) {
        m_countdown = std::max(0.0, m_countdown - seconds);
    } else if (rewinding) {
        rewindBy(rewindSpeed * passed);
    } else {
        for (m_spareSteps += passed / stepSeconds; m_spareSteps >= 1; m_spareSteps -= 1) {
            if (!takeStep(input))
                pause();
        }
    }
    showMoment();
}

void Session::showMoment()
{
    if (!run()) {
        emit moved();
        return;
    }
    // A paused picture shows a whole step, which a replay can show again.
    Run& current = m_playback ? m_playback->run() : m_recording->run();
    const double share = m_running ? std::min(m_spareSteps, 1.0) : 1;
    const auto ghost = m_ghost ? m_ghost->placeAfter(double(current.steps()) - 1 + share) : std::nullopt;
    current.show(share, ghost ? std::optional(current.ghostAt(ghost->first, ghost->second)) : std::nullopt);

    if (!m_following && shown()->course().stage().id == m_editor.stage()) {
        const QScopedValueRollback ownChange(m_following, true);
        if (m_recording && shown()->taken() != m_editor.taken()) {
            m_editor.takeBranches(shown()->taken());
            emit courseChanged();
        }
        m_editor.setPlayhead(shown()->course().path().within(car().distance));
        m_playhead = m_editor.playhead();
    }
    emit moved();
}

} // namespace chicane
