#pragma once

#include "core/render/drive_scene.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("app/playtest/control_map.h")
Q_MOC_INCLUDE("app/playtest/pin_list.h")
Q_MOC_INCLUDE("app/playtest/run_list.h")
Q_MOC_INCLUDE("app/playtest/session.h")

class QKeyEvent;

namespace chicane {

class ControlMap;
class PinList;
class RunList;
class Session;
class Workspace;
enum class Control;

/// Owns the parts of the Playtest workspace, and gives them the time and the controls while it is open.
class Playtest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool fullScreen READ fullScreen NOTIFY changed)
    Q_PROPERTY(chicane::Session* session READ session CONSTANT)
    Q_PROPERTY(chicane::ControlMap* controls READ controls CONSTANT)
    Q_PROPERTY(chicane::RunList* runs READ runs CONSTANT)
    Q_PROPERTY(chicane::PinList* pins READ pins CONSTANT)

public:
    /// The workspace's other members must be ready.
    explicit Playtest(Workspace& workspace);

    bool active() const { return m_active; }
    void setActive(bool active);
    bool fullScreen() const { return m_fullScreen; }
    void setFullScreen(bool full);

    Session* session() const { return m_session; }
    ControlMap* controls() const { return m_controls; }
    RunList* runs() const { return m_runs; }
    PinList* pins() const { return m_pins; }

    /// Offers it an event of the window's. Returns whether it took it.
    bool takeKey(QKeyEvent& event, bool typing);

    /// How the large preview last drew.
    DriveView view{{900, 600}};

signals:
    void changed();
    void controlsRequested();

private:
    void tick();
    void setPace();
    void obey(Control control);
    void takeEdits();

    Workspace& m_workspace;
    Session* m_session;
    ControlMap* m_controls;
    RunList* m_runs;
    PinList* m_pins;
    bool m_active = false;
    bool m_fullScreen = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

void addPlaytestActions(Workspace& workspace, Playtest& playtest);

/// Keeps the autopilot's time for the editor's stage in the status line.
void showDrivingTime(Workspace& workspace, QObject* parent);

} // namespace chicane
