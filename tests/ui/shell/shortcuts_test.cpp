#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class ShortcutsTest : public QObject {
    Q_OBJECT

    static void findInList(WindowDriver& user, const QString& query)
    {
        user.key("F1");
        typeText(user, query);
    }

    static QStringList keysOf(WindowDriver& user, const QString& id)
    {
        return user.workspace().actions()->find(id)->keys();
    }

private slots:
    static void cleanup() { QSettings().clear(); }

    static void aNewKeyWorksAtOnceAndIsRemembered()
    {
        {
            WindowDriver user(threeLegs());
            findInList(user, "wireframe");
            user.click("keys.view.wireframe.0");
            user.key("Ctrl+Alt+W");
            QCOMPARE(user.textOf("keys.view.wireframe.0"), "Ctrl+Alt+W");
            user.key("Esc");
            user.key("Z");
            QVERIFY(!user.workspace().wireframe);
            user.key("Ctrl+Alt+W");
            QVERIFY(user.workspace().wireframe);
        }
        WindowDriver again(threeLegs());
        again.key("Ctrl+Alt+W");
        QVERIFY(again.workspace().wireframe);
        findInList(again, "wireframe");
        again.click("keys.view.wireframe.restore");
        QCOMPARE(keysOf(again, "view.wireframe"), QStringList{"Z"});
    }

    static void aClashIsNamedAndChangesNothingUntilItIsForced()
    {
        WindowDriver user(threeLegs());
        findInList(user, "reverse stage");
        for (const QString answer : {"keys.keep", "keys.force"}) {
            QVERIFY(keysOf(user, "stage.reverse").isEmpty());
            user.click("keys.stage.reverse.add");
            user.key("Ctrl+S");
            QCOMPARE(user.textOf("keys.notice"), "Ctrl+S already belongs to “Save” (File).");
            user.click(answer);
        }
        QVERIFY(keysOf(user, "file.save").isEmpty());
        user.key("Esc");
        user.key("Ctrl+S");
        QCOMPARE(user.editor().history().undoLabel(), "Reverse stage");

        user.key("F1");
        user.click("keys.restoreAll");
        QVERIFY(keysOf(user, "file.save").isEmpty());
        user.click("keys.restoreAll");
        QCOMPARE(keysOf(user, "file.save"), QStringList{"Ctrl+S"});
        QVERIFY(QSettings().allKeys().filter("keys/").isEmpty());
    }

    static void keysOfDifferentWorkspacesDoNotClashAndTabIsRefused()
    {
        WindowDriver user(threeLegs());
        findInList(user, "rename type");
        user.key("Down");
        user.key("Return");
        user.key("Tab");
        VERIFY_CONTAINS(user.textOf("keys.notice"), "kept for moving about");
        user.key("J");
        QCOMPARE(keysOf(user, "art.rename"), QStringList{"J"});
        QCOMPARE(keysOf(user, "roads.join"), QStringList{"J"});
        user.key("Return");
        user.key("Esc");
        QCOMPARE(keysOf(user, "art.rename"), QStringList{"J"});
        user.click("keys.art.rename.remove0");
        QVERIFY(keysOf(user, "art.rename").isEmpty());
    }

    static void storedKeysThatClashOrMeanNothingAreSurvived()
    {
        QSettings().setValue("keys/stage.reverse", QStringList{"Z", "no such key"});
        WindowDriver user(threeLegs());
        QCOMPARE(keysOf(user, "stage.reverse"), QStringList{"Z"});
        user.key("Z");
        VERIFY_CONTAINS(user.textOf("status"), "Reverse stage");
        VERIFY_CONTAINS(user.textOf("status"), "Wireframe");
    }
};

CHICANE_SUITE(ShortcutsTest)

} // namespace chicane

#include "shortcuts_test.moc"
