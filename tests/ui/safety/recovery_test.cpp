#include "app/playtest/pin_list.h"
#include "app/playtest/run_list.h"
#include "app/playtest/session.h"
#include "app/workspace/recovery.h"
#include "core/formats/formats.h"
#include "tests/ui/exchange/file_journeys.h"

#include <QSignalSpy>

namespace chicane {

/// A window that is destroyed without being closed leaves what a crash would, a moment after its last edit.
class RecoveryTest : public QObject {
    Q_OBJECT

    static Document straight() { return fromBendRows("0,300,0"); }
    static QString folderOf(WindowDriver& user) { return user.workspace().files()->recovery().folder(); }
    static QString kept(WindowDriver& user) { return readFile(folderOf(user) + "/project.chicane").value_or(""); }
    static QDir root() { return QFileInfo(RecoveryFolder().path()).dir(); }

    static void leaveUntitledWork()
    {
        WindowDriver user(straight());
        user.typeInto("horizon", "200");
    }

    static void offer(WindowDriver& user)
    {
        user.workspace().files()->recoveryOffer()->showIfAny();
        user.settle();
    }

    static void recover(WindowDriver& user)
    {
        offer(user);
        clickAndWait(user, "recovery.recover0");
    }

    static void driveAndPin(WindowDriver& user)
    {
        user.key("Ctrl+3");
        user.key("Space");
        for (int frame = 0; frame < 24; ++frame)
            user.workspace().playtest()->session()->advance(0.25, {100, 0, 0}, false);
        user.key("B");
        user.click("pin.done");
    }

private slots:
    static void init() { QVERIFY(root().removeRecursively()); }

    static void editsAreKeptEvenWhileTheyNeverPause()
    {
        WindowDriver user(straight());
        const auto editedAndKept = [&] {
            Document document = user.editor().committed();
            document.change(nth<Node>(document, 1), [](Node& node) { node.position.x += 1; });
            return user.editor().apply("Move", document) && !kept(user).isEmpty();
        };
        QVERIFY(QTest::qWaitFor(editedAndKept, 30'000));
        user.typeInto("horizon", "200");
        QTRY_COMPARE(kept(user), bytesOf(user.document()));
    }

    static void savingUndoingAndDiscardingLeaveNothing()
    {
        WindowDriver user(straight());
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("a.chicane"));
        for (const char* keys : {"Ctrl+Z", "Ctrl+S"}) {
            user.typeInto("horizon", "200");
            QTRY_VERIFY(!kept(user).isEmpty());
            user.key(keys);
            QTRY_VERIFY(root().isEmpty());
        }
        user.typeInto("horizon", "210");
        QTRY_VERIFY(!kept(user).isEmpty());
        user.key("Ctrl+Q");
        user.click("unsaved.discard");
        QVERIFY(root().isEmpty());
    }

    static void onlyAConfirmedDeleteDestroysWork()
    {
        leaveUntitledWork();
        {
            WindowDriver user(straight());
            offer(user);
            user.key("Return");
            user.key("Esc");
            user.chooseFromMenu("File", "file.recover");
            user.click("recovery.delete0");
            user.key("Return");
            user.click("prompt.dismiss");
            user.click("recovery.close");
        }
        {
            // Work that is recovered and not saved is still at stake.
            WindowDriver user(straight());
            recover(user);
            QCOMPARE(user.textOf("horizon"), "200");
            QVERIFY(user.window()->title().startsWith("Untitled*"));
        }
        WindowDriver user(straight());
        offer(user);
        QVERIFY(!user.find("recovery.delete1"));
        user.click("recovery.delete0");
        user.click("prompt.accept");
        QVERIFY(root().isEmpty() && !user.find("recovery.close"));
    }

    static void aRecoveredProjectKeepsItsFileAndItsImages()
    {
        const QTemporaryDir game;
        const QString path = game.filePath("a.chicane");
        Document document = straight();
        document.change(nth<RoadType>(document, 0),
                        [&](RoadType& type) { type.texture = {game.filePath("art/r.png")}; });
        VERIFY_OK(saveDocument(document, {}, projectFormat(), path));
        {
            WindowDriver user(straight());
            QVERIFY(user.workspace().files()->load(path));
            user.typeInto("horizon", "200");
        }
        WindowDriver user(straight());
        recover(user);
        user.key("Ctrl+S");
        VERIFY_CONTAINS(contentsOf(path), "\"horizon\":200");
        VERIFY_CONTAINS(contentsOf(path), "\"texture\":\"art/r.png\"");
        QTRY_VERIFY(root().isEmpty());
    }

    static void aFileThatChangedSinceTheCrashIsNotSavedOver()
    {
        const QTemporaryDir game;
        const QString path = game.filePath("a.chicane");
        QVERIFY(writeFile(path, bytesOf(straight())));
        {
            WindowDriver user(straight());
            QVERIFY(user.workspace().files()->load(path));
            user.typeInto("horizon", "200");
        }
        const QByteArray pulled = bytesOf(fromBendRows("0,500,0"));
        QVERIFY(writeFile(path, pulled));
        WindowDriver user(straight());
        recover(user);
        QTRY_VERIFY(user.find("prompt.dismiss"));
        user.key("Esc");
        user.key("Ctrl+S");
        QCOMPARE(contentsOf(path), pulled);
        QCOMPARE(user.textOf("horizon"), "200");
    }

    static void aRunningEditorsWorkIsNotOffered()
    {
        WindowDriver user(straight());
        user.typeInto("horizon", "200");
        QTRY_VERIFY(!kept(user).isEmpty());
        QTest::qWait(20);
        QCOMPARE(RecoveryFolder::abandoned(), {});
        QVERIFY(!RecoveryFolder(folderOf(user)).take());
    }

    static void junkDoesNoHarm()
    {
        leaveUntitledWork();
        const QString work = RecoveryFolder::abandoned().value(0);
        QVERIFY(root().mkpath("empty") && root().mkpath("odd/project.chicane") && root().mkpath("cut") &&
                QFile::link(root().path(), root().filePath("loop")));
        for (const QString& junk : {root().filePath("notes.txt"), root().filePath("cut/project.chicane"),
                                    work + "/lock", work + "/label.json"})
            QVERIFY(writeFile(junk, "{\"format\":\xff"));

        WindowDriver user(straight());
        QCOMPARE(RecoveryFolder::abandoned(), QStringList({root().filePath("cut"), work}));
        recover(user);
        user.click("failure.close");
        offer(user);
        clickAndWait(user, "recovery.recover1");
        QCOMPARE(user.textOf("horizon"), "200");
        QVERIFY(root().exists("notes.txt"));
    }

    static void aFolderThatCannotBeWrittenIsReportedAndTriedAgain()
    {
        WindowDriver user(straight());
        QVERIFY(root().mkpath(root().path()) && writeFile(folderOf(user), "in the way"));
        const QSignalSpy failures(user.workspace().files(), &ProjectFiles::failed);
        user.typeInto("horizon", "200");
        QTRY_VERIFY(user.find("failure.close"));
        QVERIFY(QFile::remove(folderOf(user)));
        QTRY_VERIFY_WITH_TIMEOUT(!kept(user).isEmpty(), 30'000);
        QCOMPARE(failures.size(), 1);
    }

    static void runsAndPinsAreRecoveredAskedAboutAndSaved()
    {
        {
            WindowDriver user(straight());
            driveAndPin(user);
            user.key("Ctrl+N");
            user.click("unsaved.cancel");
        }
        WindowDriver user(straight());
        recover(user);
        QCOMPARE(user.workspace().playtest()->pins()->rowCount(), 1);
        QCOMPARE(user.workspace().playtest()->runs()->rowCount(), 1);
        driveAndPin(user);

        user.key("Ctrl+Q");
        user.click("unsaved.save");
        user.answerFileDialog(user.pathOf("a.chicane"));
        QCOMPARE(QDir(user.pathOf("a.pins")).entryList({"*.pin"}).size(), 2);
        QCOMPARE(QDir(user.pathOf("a.runs")).entryList({"*.replay"}).size(), 2);
        QVERIFY(!user.window()->isVisible() && root().isEmpty());
    }
};

CHICANE_SUITE(RecoveryTest)

} // namespace chicane

#include "recovery_test.moc"
