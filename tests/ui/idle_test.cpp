#include "tests/ui/window_driver.h"

#include <QSignalSpy>

namespace chicane {

class IdleTest : public QObject {
    Q_OBJECT

    /// Longer than the period of any timer that the program repeats.
    static bool drawsNothingForAWhile(WindowDriver& user)
    {
        QSignalSpy frames(user.window(), &QQuickWindow::frameSwapped);
        return !frames.wait(1200);
    }

    /// The checks and the autopilot report a little after a project opens.
    static bool comesToRest(WindowDriver& user)
    {
        const QDeadlineTimer deadline(20'000);
        while (!drawsNothingForAWhile(user)) {
            if (deadline.hasExpired())
                return false;
        }
        return true;
    }

private slots:
    static void noWorkspaceDrawsWhileNothingChanges()
    {
        WindowDriver user(roadThrough({{0, 0}, {0, 300}, {300, 300}}));
        user.workspace().actions()->find("view.frameTimes")->trigger();
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            user.key(key);
            user.moveTo({500, 250});
            QVERIFY2(comesToRest(user), key);
        }
        user.key("Ctrl+1");
        user.key("Space");
        QVERIFY(!drawsNothingForAWhile(user));
    }

    static void frameTimesShowInEachViewUntilTurnedOff()
    {
        WindowDriver user(roadThrough({{0, 0}, {0, 300}}));
        const auto corners = [&] {
            QList<QImage> found;
            for (const char* view : {"plan", "preview", "profile"})
                found.append(user.pictureOf(view).copy(user.pictureOf(view).rect().adjusted(100, 100, 0, 0)));
            return found;
        };
        const QList<QImage> plain = corners();
        user.chooseFromMenu("View", "view.frameTimes");
        const QList<QImage> timed = corners();
        for (qsizetype view = 0; view < plain.size(); ++view)
            QVERIFY(timed[view] != plain[view]);
        user.chooseFromMenu("View", "view.frameTimes");
        QCOMPARE(corners(), plain);
    }
};

CHICANE_SUITE(IdleTest)

} // namespace chicane

#include "idle_test.moc"
