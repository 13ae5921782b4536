#include "tests/ui/shell/shell_journeys.h"

#include <QScreen>

namespace chicane {

class LayoutTest : public QObject {
    Q_OBJECT

    static double planWidth(const WindowDriver& user) { return user.find("plan")->width(); }

private slots:
    static void cleanup() { QSettings().clear(); }

    static void aTipStaysAwayFromAClickUntilThePointerReturns()
    {
        WindowDriver user(threeLegs());
        user.moveTo(user.within("tool.draw"));
        auto* tip = user.find("tool.draw")->findChild<QObject*>("tip");
        QVERIFY(tip && !tip->property("visible").toBool());
        QTRY_VERIFY(tip->property("visible").toBool());
        user.click("tool.draw");
        QVERIFY(!tip->property("visible").toBool());
        user.moveTo(user.within("plan"));
        user.moveTo(user.within("tool.draw"));
        QTRY_VERIFY(tip->property("visible").toBool());
    }

    static void theSideColumnStaysInTheSmallestWindow()
    {
        WindowDriver user(threeLegs());
        user.window()->resize(user.window()->minimumSize());
        user.settle();
        QVERIFY(user.within("name", 1, 0.5).x() < user.window()->width());
    }

    static void draggedSplittersAreRememberedUntilReset()
    {
        double usual = 0;
        {
            WindowDriver user(threeLegs());
            usual = planWidth(user);
            const QPoint handle = user.within("plan", 1) + QPoint(2, 0);
            user.drag(handle, handle - QPoint(120, 0));
            COMPARE_NEAR(planWidth(user), usual - 120, 3);
        }
        WindowDriver user(threeLegs());
        COMPARE_NEAR(planWidth(user), usual - 120, 3);
        user.key("Ctrl+Shift+H");
        user.chooseFromMenu("Window", "window.resetLayout");
        COMPARE_NEAR(planWidth(user), usual, 1);
    }

    static void theWindowComesBackAsItWasLeftButOnTheScreen()
    {
        QRect screen;
        {
            WindowDriver user(threeLegs());
            screen = user.window()->screen()->availableGeometry();
            user.key("Ctrl+2");
            user.window()->setGeometry(screen.x(), screen.y() + 9000, 950, 520);
            user.settle();
            user.key("Ctrl+Q");
        }
        Workspace workspace;
        const MainWindow again(workspace);
        QVERIFY(workspace.art()->active());
        QCOMPARE(again.window()->height(), 520);
        QCOMPARE(again.window()->geometry().bottom(), screen.bottom());
    }

    static void junkInTheSettingsGivesTheUsualLayout()
    {
        const double usual = planWidth(WindowDriver(threeLegs()));
        for (const QString key : {"geometry", "workspace", "splits"})
            QSettings().setValue("layout/" + key, "file.quit");
        QCOMPARE(planWidth(WindowDriver(threeLegs())), usual);
    }
};

CHICANE_SUITE(LayoutTest)

} // namespace chicane

#include "layout_test.moc"
