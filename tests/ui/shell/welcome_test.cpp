#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class WelcomeTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { QSettings().clear(); }

    static void samplesHavePicturesAndOpenAtAClick()
    {
        WindowDriver user(threeLegs());
        user.chooseFromMenu("Help", "help.welcome");
        QList<QImage> pictures;
        for (const QString card :
             {"file.sample.coast", "file.sample.night", "file.sample.town", "generate.circuit", "generate.highway"}) {
            const QString name = "welcome." + card + ".picture";
            QTRY_VERIFY_WITH_TIMEOUT(user.find(name) && user.find(name)->property("progress") == 1, 60'000);
            QVERIFY(!pictures.contains(user.pictureOf(name)));
            pictures.append(user.pictureOf(name));
        }
        user.click("welcome.file.sample.town");
        QVERIFY(!user.find("welcome"));
        QCOMPARE(bytesOf(user.document()), bytesOf(sampleProject("town")));
    }

    static void aGeneratorStartsOnANewProjectOnceWorkIsSafe()
    {
        WindowDriver user(threeLegs());
        user.key("B");
        user.key("Ctrl+2");
        user.chooseFromMenu("Help", "help.welcome");
        user.click("welcome.generate.circuit");
        user.click("unsaved.cancel");
        QVERIFY(user.find("welcome") && user.editor().modified());
        user.click("welcome.generate.circuit");
        user.click("unsaved.discard");
        QVERIFY(user.editor().committed().all<Road>().empty());
        user.click("recipe.accept");
        user.waitForFiles();
        QVERIFY(user.editor().path().closed());
    }

    static void aRecentFileOpensByKeyboard()
    {
        WindowDriver user(threeLegs());
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("legs.chicane"));
        user.key("Ctrl+N");
        user.chooseFromMenu("Help", "help.welcome");
        for (int presses = 0; presses < 30 && focusName(user) != "welcome.recent.0"; ++presses)
            user.key("Tab");
        QCOMPARE(focusName(user), "welcome.recent.0");
        QCOMPARE(user.textOf("welcome.recent.0"), "legs.chicane");
        user.key("Return");
        user.waitForFiles();
        QVERIFY(!user.find("welcome"));
        QCOMPARE(user.workspace().files()->path(), user.pathOf("legs.chicane"));
        QCOMPARE(bytesOf(user.document()), contentsOf(user.pathOf("legs.chicane")));
    }

    static void itGivesWayAndCanBeTurnedOff()
    {
        WindowDriver user(threeLegs());
        user.chooseFromMenu("Help", "help.welcome");
        QVERIFY(Welcome::atStart());
        user.click("welcome.atStart");
        QVERIFY(!Welcome::atStart());
        user.key("Esc");
        QVERIFY(!user.find("welcome"));
        QCOMPARE(bytesOf(user.document()), bytesOf(threeLegs()));
    }
};

CHICANE_SUITE(WelcomeTest)

} // namespace chicane

#include "welcome_test.moc"
