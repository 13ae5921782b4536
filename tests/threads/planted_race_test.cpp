#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>
#include <QThreadPool>

namespace chicane {

/// That ThreadSanitizer, with what qt_locks.cpp tells it, still finds a race, and finds none where Qt keeps order.
class PlantedRaceTest : public QObject {
    Q_OBJECT

private slots:
    static void init()
    {
#ifndef CHICANE_THREAD_SANITIZER
        QSKIP("Needs the threads preset");
#endif
    }

    static void workOnAPoolIsOrdered()
    {
        const bool planted = qEnvironmentVariableIsSet("CHICANE_PLANT_RACE");
        int shared = 1;
        QThreadPool pool;
        pool.start([&] { ++shared; });
        if (planted)
            QThread::msleep(200);
        else
            pool.waitForDone();
        ++shared;
        pool.waitForDone();
        QCOMPARE(shared, 3);
    }

    static void aRaceWithAWorkerIsReported()
    {
        QProcess child;
        child.setEnvironment(QProcess::systemEnvironment() << "CHICANE_PLANT_RACE=1");
        child.start(QCoreApplication::applicationFilePath(), {"planted_race_test", "workOnAPoolIsOrdered"});
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(child.exitCode(), 66);
        VERIFY_CONTAINS(child.readAllStandardError(), QRegularExpression("SUMMARY: .* data race .*planted_race_test"));
    }
};

CHICANE_SUITE(PlantedRaceTest)

} // namespace chicane

#include "planted_race_test.moc"
