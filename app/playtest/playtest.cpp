#include "app/playtest/playtest.h"

#include "app/playtest/control_map.h"
#include "app/playtest/pin_list.h"
#include "app/playtest/run_list.h"
#include "app/playtest/session.h"
#include "app/workspace/workspace.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWindow>

namespace chicane {

Playtest::Playtest(Workspace& workspace)
    : m_workspace(workspace), m_session(new Session(workspace.editor(), this)), m_controls(new ControlMap(this)),
      m_runs(new RunList(workspace, *m_session, this)), m_pins(new PinList(workspace, *m_session, this))
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Playtest::tick);
    connect(&m_ticker, &QTimer::timeout, this, &Playtest::setPace);
    connect(m_session, &Session::stateChanged, this, &Playtest::setPace);
    connect(m_controls, &ControlMap::changed, this, &Playtest::setPace);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &Playtest::setPace);
    connect(m_controls, &ControlMap::pressed, this, &Playtest::obey);
    connect(&workspace.editor(), &Editor::historyChanged, this, &Playtest::takeEdits);
    connect(&workspace.editor(), &Editor::documentChanged, this, [this, stage = StageId()]() mutable {
        if (std::exchange(stage, m_workspace.editor().stage()) != m_workspace.editor().stage())
            takeEdits();
    });

    ActionRegistry* actions = workspace.actions();
    connect(this, &Playtest::changed, actions, &ActionRegistry::refresh);
    connect(m_controls, &ControlMap::changed, actions, &ActionRegistry::refresh);
    connect(m_session, &Session::stateChanged, actions, &ActionRegistry::refresh);
    connect(m_runs, &RunList::changed, actions, &ActionRegistry::refresh);
    connect(m_pins, &PinList::changed, actions, &ActionRegistry::refresh);

    // Another workspace, or something that only the Design workspace shows, takes over.
    const auto giveWay = [this] {
        setActive(m_active && !m_workspace.art()->active() && !m_workspace.driving()->active() &&
                  !m_workspace.generator()->active());
    };
    connect(workspace.art(), &ArtStudio::activeChanged, this, giveWay);
    connect(workspace.driving(), &Driving::activeChanged, this, giveWay);
    connect(workspace.generator(), &Generator::changed, this, giveWay);
    addPlaytestActions(workspace, *this);
    showDrivingTime(workspace, this);
}

void Playtest::setActive(bool active)
{
    if (active == m_active)
        return;
    if (active) {
        m_workspace.art()->setActive(false);
        m_workspace.driving()->stop();
        m_workspace.plan().use("select");
        m_pins->reload();
    } else {
        m_session->pause();
    }
    m_active = active;
    m_fullScreen = false;
    m_controls->releaseKeys();
    setPace();
    takeEdits();
    m_workspace.status()->setHint(active ? m_controls->summary() : m_workspace.plan().tool().hint(), {});
    emit changed();
}

void Playtest::setFullScreen(bool full)
{
    setActive(true);
    m_fullScreen = full;
    emit changed();
}

/// Edits in another workspace wait until this one is open again.
void Playtest::takeEdits()
{
    if (m_active)
        m_session->takeEdits();
}

/// Gamepads have to be asked. So while nothing moves, it ticks only as often as it takes to catch a press of a button,
/// or without a gamepad to notice one being plugged in.
void Playtest::setPace()
{
    using namespace std::chrono_literals;
    const bool moving = m_session->running() || m_controls->valueOf(Control::Rewind) > 0;
    const std::chrono::milliseconds pace = moving ? 12ms : m_controls->gamepad().isEmpty() ? 1s : 25ms;
    if (!m_active || (!moving && QGuiApplication::focusWindow() == nullptr)) {
        m_ticker.stop();
    } else if (!m_ticker.isActive() || m_ticker.intervalAsDuration() != pace) {
        m_sinceTick.start();
        m_ticker.start(pace);
    }
}

void Playtest::tick()
{
    const double seconds = double(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    // A gamepad belongs to whichever program is in front.
    if (QGuiApplication::focusWindow() == nullptr || QGuiApplication::modalWindow() != nullptr) {
        m_controls->releaseKeys();
        if (m_session->recording() && !m_session->byAutopilot)
            m_session->pause();
        m_session->advance(seconds, {}, false);
        return;
    }
    m_controls->pollGamepads();
    m_session->advance(seconds, m_controls->input(), m_controls->valueOf(Control::Rewind) > 0);
}

void Playtest::obey(Control control)
{
    static const QMap<Control, QString> actions{{Control::Play, "play"},           {Control::Restart, "restart"},
                                                {Control::Step, "step"},           {Control::SlowMotion, "slow"},
                                                {Control::Autopilot, "autopilot"}, {Control::Pin, "pin"}};
    if (actions.contains(control))
        m_workspace.actions()->find("playtest." + actions[control])->trigger();
}

bool Playtest::takeKey(QKeyEvent& event, bool typing)
{
    const int key = event.key();
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat())
        m_controls->releaseKey(key);
    const bool escapes = key == Qt::Key_Escape && (m_fullScreen || m_session->running());
    const bool plain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const std::optional<Control> control = m_controls->controlOf(key);
    if (!m_active || (!m_controls->listening() && (typing || !plain || (!control && !escapes))))
        return false;
    event.accept();
    if (event.type() != QEvent::KeyPress || (event.isAutoRepeat() && control != Control::Step))
        return true;
    if (m_controls->listening() || !escapes) {
        m_controls->pressKey(key);
        setPace();
    } else {
        m_session->pause();
        setFullScreen(false);
    }
    return true;
}

} // namespace chicane
