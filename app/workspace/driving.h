#pragma once

#include "app/workspace/dashboard.h"
#include "core/tools/editor.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// A test drive from the playhead. As an event filter on the window it takes the driving keys while it lasts.
class Driving : public chicane::Dashboard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")

public:
    explicit Driving(Editor& editor, QObject* parent = nullptr);

    void start();
    void stop();

    const std::optional<TestDrive>& drive() const { return m_drive; }
    const TestDrive* shown() const override { return m_drive ? &*m_drive : nullptr; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restartAt(double distance);
    void tick();

    Editor& m_editor;
    std::optional<TestDrive> m_drive;
    QSet<int> m_held;
    bool m_turningOff = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_playhead = 0; ///< Where the car last put it. If it is elsewhere, the user has moved it.
};

} // namespace chicane
