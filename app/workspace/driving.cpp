#include "app/workspace/driving.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace chicane {
namespace {

using KeyPair = std::array<int, 2>;
constexpr KeyPair throttleKeys{Qt::Key_Up, Qt::Key_W};
constexpr KeyPair brakeKeys{Qt::Key_Down, Qt::Key_S};
constexpr KeyPair leftKeys{Qt::Key_Left, Qt::Key_A};
constexpr KeyPair rightKeys{Qt::Key_Right, Qt::Key_D};

bool isDrivingKey(int key)
{
    constexpr std::array pairs{throttleKeys, brakeKeys, leftKeys, rightKeys};
    return std::any_of(pairs.begin(), pairs.end(),
                       [&](const KeyPair& pair) { return pair[0] == key || pair[1] == key; });
}

} // namespace

Driving::Driving(Editor& editor, QObject* parent) : Dashboard(parent), m_editor(editor)
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(12);
    connect(&m_ticker, &QTimer::timeout, this, &Driving::tick);
    connect(&editor, &Editor::documentReplaced, this, &Driving::stop);
    // The car sets off again on whatever the stage has become.
    connect(&editor, &Editor::documentChanged, this, [this] {
        if (m_editor.path().empty())
            stop();
        else if (active() && !m_turningOff)
            restartAt(m_editor.playhead());
    });
}

void Driving::start()
{
    m_editor.interrupt();
    const StagePath& path = m_editor.path();
    if (path.empty())
        return;
    constexpr double shortestDrive = 1;
    restartAt(path.length() - m_editor.playhead() < shortestDrive ? 0 : m_editor.playhead());
    m_editor.setPlayhead(m_playhead);
    m_held.clear();
    m_sinceTick.start();
    m_ticker.start();
    emit activeChanged();
    emit moved();
}

void Driving::restartAt(double distance)
{
    m_drive.emplace(m_editor.network(), m_editor.stage(), m_editor.taken(), distance);
    m_playhead = distance;
    emit courseChanged();
}

void Driving::stop()
{
    if (!active())
        return;
    m_ticker.stop();
    m_drive.reset();
    emit activeChanged();
    emit moved();
}

void Driving::tick()
{
    constexpr double placeRounding = 0.01;
    if (std::abs(m_editor.playhead() - m_playhead) > placeRounding)
        restartAt(m_editor.playhead());

    const auto held = [&](const KeyPair& keys) {
        return m_held.contains(keys[0]) || m_held.contains(keys[1]) ? 1.0 : 0.0;
    };
    const double seconds = double(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    m_drive->advance({held(throttleKeys), held(brakeKeys), held(rightKeys) - held(leftKeys)}, seconds);
    if (m_drive->taken() != m_editor.taken()) {
        const QScopedValueRollback ownChange(m_turningOff, true);
        m_editor.takeBranches(m_drive->taken());
        emit courseChanged();
    }
    m_editor.setPlayhead(m_drive->moment().car->distance);
    m_playhead = m_editor.playhead();
    emit moved();
}

bool Driving::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut)
        m_held.clear(); // The release would go to another window.
    if (!active() || (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride))
        return false;

    const auto* key = static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease && !key->isAutoRepeat())
        m_held.remove(key->key());
    if (!isDrivingKey(key->key()) || key->modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (type == QEvent::KeyPress)
        m_held.insert(key->key());
    event->accept();
    return true;
}

} // namespace chicane
