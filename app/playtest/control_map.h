#pragma once

#include "app/models/row_model.h"
#include "app/playtest/gamepads.h"
#include "core/play/input.h"

#include <QSet>

namespace chicane {

enum class Control { Throttle, Brake, Left, Right, Rewind, Play, Restart, Step, SlowMotion, Autopilot, Pin };

/// Which keys and which part of a gamepad work each control, and how far each is pressed. A row is a control. The
/// user's choices are kept in the settings.
class ControlMap : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest owns this")
    Q_PROPERTY(QString gamepad READ gamepad NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    explicit ControlMap(QObject* parent);

    QString gamepad() const { return m_gamepads.name(); }
    /// Of the keys that drive.
    QString summary() const;
    QString keyText(Control control) const;

    std::optional<Control> controlOf(int key) const;
    void pressKey(int key);
    void releaseKey(int key) { m_heldKeys.remove(key); }
    void releaseKeys() { m_heldKeys.clear(); }
    void pollGamepads();

    double valueOf(Control control) const;
    Input input() const;

    /// The next key, or the next thing pressed on a gamepad, takes the row's control. Escape leaves it as it is.
    Q_INVOKABLE void listen(int row, bool toGamepad);
    Q_INVOKABLE void stopListening();
    bool listening() const { return m_listening.has_value(); }
    Q_INVOKABLE void restoreDefaults();

signals:
    void changed();
    void pressed(chicane::Control control);

protected:
    QVariantList valuesOf(int row) const override;

private:
    struct Binding {
        QString id;
        QString title;
        QList<int> keys;
        QString pad;
    };

    static QList<Binding> defaults();
    void save();

    QList<Binding> m_bindings;
    std::optional<std::pair<int, bool>> m_listening;
    QSet<int> m_heldKeys;
    Gamepads m_gamepads;
    Gamepads::Reading m_reading;
};

} // namespace chicane
