#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace chicane {

/// All the gamepads that are plugged in, as one. SDL is started when they are first read.
class Gamepads {
public:
    Gamepads() = default;
    Q_DISABLE_COPY_MOVE(Gamepads)
    ~Gamepads();

    /// How far each button, trigger and side of a stick is pressed, from 0 to 1, by SDL's names: "a", "righttrigger+",
    /// "leftx-". Those at rest are left out.
    using Reading = QHash<QString, double>;
    Reading read();

    /// Of the first, as of the last reading. Empty if there is none.
    const QString& name() const { return m_name; }

private:
    std::optional<bool> m_started;
    QString m_name;
};

} // namespace chicane
