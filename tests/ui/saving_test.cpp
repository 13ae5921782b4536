#include "core/base/files.h"
#include "tests/ui/window_driver.h"

#include <QApplication>

namespace chicane {

class SavingTest : public QObject {
    Q_OBJECT

    static Document straight() { return fromBendRows("0,300,0"); }

private slots:
    static void closingAsksAboutUnsavedWork()
    {
        WindowDriver user(straight());
        user.typeInto("horizon", "200");
        user.key("Ctrl+N");
        user.click("unsaved.cancel");
        user.key("Ctrl+Q");
        user.find("unsaved.cancel")->forceActiveFocus();
        user.key("Return");
        QVERIFY(!user.find("unsaved.save") && !QApplication::activeModalWidget());
        user.key("Ctrl+Q");
        user.key("Esc");
        QVERIFY(user.window()->isVisible() && user.editor().modified());

        user.window()->close();
        user.settle();
        user.click("unsaved.save");
        user.answerFileDialog(user.pathOf("kept.v2"));
        QVERIFY(!user.window()->isVisible());
        VERIFY_CONTAINS(contentsOf(user.pathOf("kept.v2.chicane")), "\"horizon\":200");
    }

    static void aFailedSaveSaysSoAndKeepsTheMark()
    {
        WindowDriver user(straight());
        QVERIFY(QDir(user.pathOf(".")).mkdir("gone") && writeFile(user.pathOf("gone/a.chicane"), bytesOf(straight())));
        user.key("Ctrl+O");
        user.answerFileDialog(user.pathOf("gone/a.chicane"));
        user.typeInto("horizon", "200");
        QVERIFY(QDir(user.pathOf("gone")).removeRecursively());

        user.key("Ctrl+N");
        user.click("unsaved.save");
        user.click("failure.close");
        QVERIFY(user.window()->title().startsWith("a*"));
        QCOMPARE(user.textOf("horizon"), "200");
    }

    static void saveTakesAHalfTypedFieldButNotAHalfDrawnRoad()
    {
        WindowDriver user(straight());
        user.click("horizon");
        QTest::keyClick(user.window(), '7');
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("a.chicane"));
        VERIFY_CONTAINS(contentsOf(user.pathOf("a.chicane")), "\"horizon\":7,");

        const QByteArray saved = contentsOf(user.pathOf("a.chicane"));
        user.key("R");
        user.click(user.onPlan({0, 300}));
        user.moveTo(user.onPlan({100, 200}));
        QCOMPARE(user.document().all<Road>().size(), 2);
        user.key("Ctrl+S");
        QCOMPARE(contentsOf(user.pathOf("a.chicane")), saved);
    }

    static void aBadFileLeavesTheOpenProjectAndAnImportIsNeverSavedOver()
    {
        WindowDriver user(straight());
        const QByteArray list = "start,end,turn\n10,90,45\n";
        QVERIFY(writeFile(user.pathOf("bad.chicane"), "{") && writeFile(user.pathOf("list.csv"), list));
        user.key("Ctrl+O");
        user.answerFileDialog(user.pathOf("bad.chicane"));
        user.click("failure.close");
        QCOMPARE(bytesOf(user.document()), bytesOf(straight()));

        user.key("Ctrl+O");
        user.answerFileDialog(user.pathOf("list.csv"));
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("list.chicane"));
        QCOMPARE(contentsOf(user.pathOf("list.csv")), list);
        QCOMPARE(ProjectFiles::recent().first(2), QStringList({user.pathOf("list.chicane"), user.pathOf("list.csv")}));
    }
};

CHICANE_SUITE(SavingTest)

} // namespace chicane

#include "saving_test.moc"
