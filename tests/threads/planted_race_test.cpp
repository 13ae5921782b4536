#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTextStream>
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
#ifdef CHICANE_THREAD_SANITIZER
        // Clang 14's ThreadSanitizer does not survive the clone() in QProcess.
        qputenv("CHICANE_PLANT_RACE", QFile::encodeName(QCoreApplication::applicationFilePath()));
        FILE* child = popen(R"("$CHICANE_PLANT_RACE" planted_race_test workOnAPoolIsOrdered 2>&1)", "r");
        QVERIFY(child);
        const QString output = QTextStream(child).readAll();
        QVERIFY(pclose(child) != 0);
        VERIFY_CONTAINS(output, QRegularExpression("SUMMARY: .* data race .*planted_race_test"));
#endif
    }
};

CHICANE_SUITE(PlantedRaceTest)

} // namespace chicane

#include "planted_race_test.moc"
