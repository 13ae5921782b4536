#pragma once

#include "core/drive/test_drive.h"
#include "core/tools/editor.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// A test drive from the playhead. As an event filter on the window it takes the driving keys while it lasts.
class Driving : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString speed READ speed NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(double progress READ progress NOTIFY moved)
    Q_PROPERTY(QString split READ split NOTIFY moved)
    Q_PROPERTY(QList<double> checkpoints READ checkpoints NOTIFY courseChanged)
    Q_PROPERTY(int fork READ fork NOTIFY moved)
    Q_PROPERTY(bool offRoad READ offRoad NOTIFY moved)
    Q_PROPERTY(bool waiting READ waiting NOTIFY moved)
    Q_PROPERTY(bool finished READ finished NOTIFY moved)

public:
    explicit Driving(Editor& editor, QObject* parent = nullptr);

    bool active() const { return m_drive.has_value(); }
    void start();
    void stop();

    const std::optional<TestDrive>& drive() const { return m_drive; }
    CarState car() const { return m_drive ? m_drive->car() : CarState(); }
    QString speed() const;
    QString clock() const;
    QString split() const;
    /// These are shares of the stage's length.
    double progress() const;
    QList<double> checkpoints() const;
    /// The way chosen so far at a fork just ahead: -1 left, 1 right. 0 if there is no fork.
    int fork() const;
    bool offRoad() const { return car().offRoad; }
    /// The driver has not set off yet.
    bool waiting() const { return car().time == 0 && car().speed == 0; }
    bool finished() const { return car().finished; }

signals:
    void activeChanged();
    void courseChanged();
    void moved();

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
