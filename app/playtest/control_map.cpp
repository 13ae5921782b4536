#include "app/playtest/control_map.h"

#include <QKeySequence>
#include <QSettings>

namespace chicane {
namespace {

QStringList namesOfKeys(const QList<int>& keys, QKeySequence::SequenceFormat format)
{
    QStringList names;
    for (const int key : keys)
        names.append(QKeySequence(key).toString(format));
    return names;
}

QString nameOfPadPart(const QString& part)
{
    const QHash<QString, QString> names{{"leftx-", ControlMap::tr("Left stick ←")},
                                        {"leftx+", ControlMap::tr("Left stick →")},
                                        {"lefty-", ControlMap::tr("Left stick ↑")},
                                        {"lefty+", ControlMap::tr("Left stick ↓")},
                                        {"rightx-", ControlMap::tr("Right stick ←")},
                                        {"rightx+", ControlMap::tr("Right stick →")},
                                        {"righty-", ControlMap::tr("Right stick ↑")},
                                        {"righty+", ControlMap::tr("Right stick ↓")},
                                        {"dpleft", ControlMap::tr("D-pad ←")},
                                        {"dpright", ControlMap::tr("D-pad →")},
                                        {"dpup", ControlMap::tr("D-pad ↑")},
                                        {"dpdown", ControlMap::tr("D-pad ↓")},
                                        {"lefttrigger+", ControlMap::tr("Left trigger")},
                                        {"righttrigger+", ControlMap::tr("Right trigger")},
                                        {"leftshoulder", ControlMap::tr("Left shoulder")},
                                        {"rightshoulder", ControlMap::tr("Right shoulder")}};
    return names.value(part, part.left(1).toUpper() + part.mid(1));
}

} // namespace

QList<ControlMap::Binding> ControlMap::defaults()
{
    return {{"throttle", tr("Accelerate"), {Qt::Key_Up, Qt::Key_W}, "righttrigger+"},
            {"brake", tr("Brake"), {Qt::Key_Down, Qt::Key_S}, "lefttrigger+"},
            {"left", tr("Steer left"), {Qt::Key_Left, Qt::Key_A}, "leftx-"},
            {"right", tr("Steer right"), {Qt::Key_Right, Qt::Key_D}, "leftx+"},
            {"rewind", tr("Rewind, while held"), {Qt::Key_R}, "leftshoulder"},
            {"play", tr("Play or pause"), {Qt::Key_Space}, "start"},
            {"restart", tr("Restart"), {Qt::Key_F5}, "back"},
            {"step", tr("Single step"), {Qt::Key_Period}, "dpright"},
            {"slowMotion", tr("Slow motion"), {Qt::Key_Comma}, "rightshoulder"},
            {"autopilot", tr("Autopilot"), {Qt::Key_U}, "x"},
            {"pin", tr("Pin a bug"), {Qt::Key_B}, "y"}};
}

ControlMap::ControlMap(QObject* parent)
    : RowModel({"title", "keys", "pad", "awaitsKey", "awaitsPad"}), m_bindings(defaults())
{
    setParent(parent);
    const QSettings settings;
    for (Binding& binding : m_bindings) {
        const QString group = "controls/" + binding.id;
        binding.pad = settings.value(group + "/pad", binding.pad).toString();
        if (!settings.contains(group + "/keys"))
            continue;
        binding.keys.clear();
        for (const QString& name : settings.value(group + "/keys").toStringList())
            binding.keys.append(QKeySequence(name, QKeySequence::PortableText)[0].key());
    }
    refreshRows(m_bindings.size());
}

void ControlMap::save()
{
    QSettings settings;
    for (const Binding& binding : std::as_const(m_bindings)) {
        settings.setValue("controls/" + binding.id + "/keys", namesOfKeys(binding.keys, QKeySequence::PortableText));
        settings.setValue("controls/" + binding.id + "/pad", binding.pad);
    }
    stopListening();
    emit changed();
}

void ControlMap::restoreDefaults()
{
    m_bindings = defaults();
    save();
}

void ControlMap::listen(int row, bool toGamepad)
{
    m_listening = {row, toGamepad};
    refreshRows(m_bindings.size());
}

void ControlMap::stopListening()
{
    m_listening.reset();
    refreshRows(m_bindings.size());
}

QVariantList ControlMap::valuesOf(int row) const
{
    const Binding& binding = m_bindings[row];
    return {binding.title, namesOfKeys(binding.keys, QKeySequence::NativeText).join("  "), nameOfPadPart(binding.pad),
            m_listening == std::pair(row, false), m_listening == std::pair(row, true)};
}

QString ControlMap::keyText(Control control) const
{
    return namesOfKeys(m_bindings[qsizetype(control)].keys, QKeySequence::NativeText).value(0, tr("no key"));
}

QString ControlMap::summary() const
{
    return tr("%1 plays and pauses · %2 accelerates · %3 brakes · %4 and %5 steer · %6 rewinds · %7 pins a bug")
        .arg(keyText(Control::Play), keyText(Control::Throttle), keyText(Control::Brake), keyText(Control::Left),
             keyText(Control::Right), keyText(Control::Rewind), keyText(Control::Pin));
}

std::optional<Control> ControlMap::controlOf(int key) const
{
    const auto bound = std::find_if(m_bindings.begin(), m_bindings.end(),
                                    [&](const Binding& binding) { return binding.keys.contains(key); });
    return bound == m_bindings.end() ? std::nullopt : std::optional(Control(bound - m_bindings.begin()));
}

void ControlMap::pressKey(int key)
{
    if (!m_listening) {
        m_heldKeys.insert(key);
        if (const std::optional<Control> control = controlOf(key))
            emit pressed(*control);
    } else if (key == Qt::Key_Escape) {
        stopListening();
    } else if (!m_listening->second && key != Qt::Key_Control && key != Qt::Key_Alt && key != Qt::Key_Meta) {
        for (Binding& binding : m_bindings)
            binding.keys.removeAll(key);
        m_bindings[m_listening->first].keys = {key};
        save();
    }
}

void ControlMap::pollGamepads()
{
    constexpr double firmly = 0.5;
    const QString former = gamepad();
    const Gamepads::Reading before = std::exchange(m_reading, m_gamepads.read());
    if (gamepad() != former)
        emit changed();
    for (const QString& part : m_reading.keys()) {
        if (m_reading.value(part) < firmly || before.value(part) >= firmly)
            continue;
        const auto bound = std::find_if(m_bindings.begin(), m_bindings.end(),
                                        [&](const Binding& binding) { return binding.pad == part; });
        if (m_listening && m_listening->second) {
            if (bound != m_bindings.end())
                bound->pad.clear();
            m_bindings[m_listening->first].pad = part;
            save();
        } else if (bound != m_bindings.end() && !m_listening) {
            emit pressed(Control(bound - m_bindings.begin()));
        }
    }
}

double ControlMap::valueOf(Control control) const
{
    const Binding& binding = m_bindings[qsizetype(control)];
    const bool held =
        std::any_of(binding.keys.begin(), binding.keys.end(), [&](int key) { return m_heldKeys.contains(key); });
    return held ? 1 : m_reading.value(binding.pad);
}

Input ControlMap::input() const
{
    return Input::nearest(
        {valueOf(Control::Throttle), valueOf(Control::Brake), valueOf(Control::Right) - valueOf(Control::Left)});
}

} // namespace chicane
