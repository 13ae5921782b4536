#pragma once

#include "core/drive/test_drive.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// What a driver is shown of a drive.
class Dashboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString speed READ speed NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(double progress READ progress NOTIFY moved)
    Q_PROPERTY(QString splits READ splits NOTIFY moved)
    Q_PROPERTY(QList<double> checkpoints READ checkpoints NOTIFY courseChanged)
    Q_PROPERTY(int fork READ fork NOTIFY moved)
    Q_PROPERTY(bool offRoad READ offRoad NOTIFY moved)
    Q_PROPERTY(bool waiting READ waiting NOTIFY moved)
    Q_PROPERTY(bool finished READ finished NOTIFY moved)

public:
    using QObject::QObject;

    /// None while there is no drive.
    virtual const TestDrive* shown() const = 0;

    bool active() const { return shown() != nullptr; }
    CarState car() const { return active() ? shown()->car() : CarState(); }
    QString speed() const { return QString::number(std::lround(car().speed * kilometresPerHour)); }
    QString clock() const;
    /// A line each for the last checkpoint of this lap, the last lap and the best, as far as there are any.
    QString splits() const;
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
};

} // namespace chicane
