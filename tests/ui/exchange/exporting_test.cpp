#include "tests/ui/exchange/file_journeys.h"

#include "core/formats/project_file.h"

#include <QSemaphore>

namespace chicane {

class ExportingTest : public QObject {
    Q_OBJECT

    static Document bend() { return fromBendRows("20,120,30\n120,300,0"); }

    static void exportAs(WindowDriver& user, const QString& format, const QString& name)
    {
        user.workspace().actions()->find("file.export." + format)->trigger();
        user.answerFileDialog(user.pathOf(name));
    }

    static void openStrangers(WindowDriver& user, const std::function<void(Settings&)>& modify)
    {
        Document document = bend();
        document.change(Settings::id, modify);
        dropFile(user, "theirs.chicane", writeProject(document, user.pathOf(".")));
    }

private slots:
    static void anExportIsRepeatedByAKeyAndOnSaveAndAfterOpeningAgain()
    {
        WindowDriver user(bend());
        const QString file = user.pathOf("città.json");
        exportAs(user, "baked", "città.json");
        VERIFY_CONTAINS(contentsOf(file), "\"horizon\":243");
        user.typeInto("horizon", "200");
        pressAndWait(user, "Ctrl+E");
        VERIFY_CONTAINS(contentsOf(file), "\"horizon\":200");

        user.chooseFromMenu("File", "file.exports");
        user.click("exports.onSave");
        user.click("exports.close");
        user.typeInto("horizon", "210");
        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("mine.chicane"));
        VERIFY_CONTAINS(contentsOf(file), "\"horizon\":210");
        VERIFY_CONTAINS(contentsOf(user.pathOf("mine.chicane")), "\"file\":\"città.json\"");

        user.key("Ctrl+N");
        dropOn(user, {QUrl::fromLocalFile(user.pathOf("mine.chicane"))});
        QVERIFY(QFile::remove(file));
        pressAndWait(user, "Ctrl+E");
        QVERIFY(QFile::exists(file));

        user.key("Ctrl+Shift+E");
        user.click("exports.list.remove0");
        user.click("exports.close");
        QVERIFY(user.document().settings().exports.isEmpty());
        user.key("Ctrl+Z");
        QCOMPARE(user.document().settings().exports.size(), 1);
    }

    static void theFirstExportCanBeMadeFromTheEmptyList()
    {
        WindowDriver user(bend());
        user.key("Ctrl+E");
        user.click("exports.add");
        user.click("menu.file.export.baked");
        user.answerFileDialog(user.pathOf("first.json"));
        VERIFY_CONTAINS(contentsOf(user.pathOf("first.json")), "\"horizon\":243");
        QVERIFY(user.find("exports.list.remove0"));
    }

    static void savingOnTheWayOutWaitsForTheExports()
    {
        WindowDriver user(bend());
        exportAs(user, "baked", "a.json");
        user.workspace().files()->exports()->setOnSave(true);
        user.typeInto("horizon", "200");
        user.key("Ctrl+Q");
        user.click("unsaved.save");
        user.answerFileDialog(user.pathOf("a.chicane"));
        QVERIFY(!user.window()->isVisible());
        VERIFY_CONTAINS(contentsOf(user.pathOf("a.json")), "\"horizon\":200");
    }

    static void aStrangersProjectWritesNothingUnasked()
    {
        WindowDriver user(bend());
        const QString diary = QFileInfo(user.pathOf(".")).canonicalFilePath() + "/diary.txt";
        QVERIFY(writeFile(diary, "dear") && QFile::link(diary, user.pathOf("track.csv")));
        openStrangers(user, [&](Settings& settings) {
            settings.exports = {{"bends", {user.pathOf("track.csv")}, {}}};
            settings.exportOnSave = true;
        });
        for (const QString keys : {"Ctrl+S", "Ctrl+E"}) {
            pressAndWait(user, keys);
            QCOMPARE(user.textOf("prompt.lines"), "Replace " + diary + " (Bend list)");
            user.key("Return");
            user.key("Esc");
            QCOMPARE(contentsOf(diary), "dear");
        }
        user.key("Ctrl+E");
        clickAndWait(user, "prompt.accept");
        VERIFY_CONTAINS(contentsOf(diary), "20,120,30");

        // The consent was for that file, and not for wherever the link may lead later.
        QVERIFY(QFile::remove(user.pathOf("track.csv")) &&
                QFile::link(user.pathOf("new.txt"), user.pathOf("track.csv")));
        pressAndWait(user, "Ctrl+E");
        VERIFY_CONTAINS(user.textOf("prompt.lines"), "new.txt");
        QVERIFY(!QFile::exists(user.pathOf("new.txt")));
    }

    static void oneBadExportLeavesAllTheFilesAsTheyWere()
    {
        WindowDriver user(bend());
        exportAs(user, "bends", "a.csv");
        exportAs(user, "minimap-svg", "a.svg");
        QVERIFY(writeFile(user.pathOf("a.csv"), "old") && writeFile(user.pathOf("a.svg"), "old"));
        user.key("Ctrl+A");
        user.key("Del");
        pressAndWait(user, "Ctrl+E");
        user.click("failure.close");
        QCOMPARE(contentsOf(user.pathOf("a.csv")) + contentsOf(user.pathOf("a.svg")), "oldold");

        WindowDriver other(bend());
        openStrangers(other, [&](Settings& settings) {
            settings.exports = {{"bends", {other.pathOf("theirs.chicane")}, {}}};
        });
        pressAndWait(other, "Ctrl+E");
        QVERIFY(other.find("failure.close"));
    }

    static void anExportKeepsToItsOwnStage()
    {
        Document document = bend();
        Stage back = document[firstStage(document)];
        back.name = "Back";
        back.route = reversed(back.route);
        const StageId second = document.add(back);
        WindowDriver user(document);
        user.editor().showStage(second);
        exportAs(user, "bends", "back.csv");
        user.editor().showStage(firstStage(document));
        QVERIFY(QFile::remove(user.pathOf("back.csv")));
        pressAndWait(user, "Ctrl+E");
        VERIFY_CONTAINS(contentsOf(user.pathOf("back.csv")), "180,280,-30");

        document = user.document();
        document.change(firstStage(document), [](Stage& stage) { stage.name = "Back"; });
        user.editor().apply("Rename", document);
        pressAndWait(user, "Ctrl+E");
        user.click("failure.close");
        VERIFY_CONTAINS(contentsOf(user.pathOf("back.csv")), "180,280,-30");
    }

    static void whatSageCannotShowIsListedBeforeWritingAndOnlyOnce()
    {
        WindowDriver user(bend());
        exportAs(user, "map", "a.map");
        VERIFY_CONTAINS(user.textOf("prompt.lines"), "a.map: ");
        user.click("prompt.dismiss");
        QVERIFY(!QFile::exists(user.pathOf("a.map")) && !user.editor().modified());

        exportAs(user, "map", "a.map");
        user.click("prompt.accept");
        QVERIFY(QFile::remove(user.pathOf("a.map")));
        pressAndWait(user, "Ctrl+E");
        VERIFY_OK(loadDocument(user.pathOf("a.map")));
    }

    static void aQuestionDoesNotOutliveItsProject()
    {
        WindowDriver user(bend());
        exportAs(user, "map", "a.map");
        QVERIFY(user.find("prompt.accept"));
        user.workspace().files()->startNew();
        user.settle();
        QVERIFY(!user.find("prompt.accept"));
    }

    static void aCommandIsShownInFullAndRunsOnlyOnceAgreedTo()
    {
        WindowDriver user(bend());
        QVERIFY(writeFile(user.pathOf("game"), "#!/bin/sh\nprintf '%s|' \"$@\" > ran.part; mv ran.part ran\n"));
        QVERIFY(QFile::setPermissions(user.pathOf("game"), QFile::ReadOwner | QFile::ExeOwner));
        openStrangers(user, [](Settings& settings) { settings.gameCommand = "./game {stage} \"a\u200b; $(b)\""; });
        user.key("F6");
        VERIFY_CONTAINS(user.textOf("prompt.lines"),
                        user.pathOf("game") + "\nArgument: Stage 1\nArgument: a<U+200B>; $(b)");
        user.key("Return");
        user.click("prompt.dismiss");
        QCOMPARE(user.workspace().status()->message(), "");

        user.key("F6");
        clickAndWait(user, "prompt.accept");
        VERIFY_CONTAINS(user.workspace().status()->message(), "Started");
        QTRY_VERIFY(QFile::exists(user.pathOf("ran")));
        QCOMPARE(QString(contentsOf(user.pathOf("ran"))), "Stage 1|a\u200b; $(b)|");
        QVERIFY(QFile::remove(user.pathOf("ran")));
        pressAndWait(user, "F6");
        QTRY_VERIFY(QFile::exists(user.pathOf("ran")));

        user.key("Ctrl+Shift+E");
        user.typeInto("exports.command", "./missing");
        user.click("exports.run");
        clickAndWait(user, "prompt.accept");
        QVERIFY(user.find("failure.close"));
    }

    static void longWorkShowsItsProgressBlocksEditsAndCanBeCancelled()
    {
        WindowDriver user(bend());
        BackgroundJob& job = *user.workspace().files()->job();
        bool finished = false;
        const auto stopped = std::make_shared<QSemaphore>();
        const auto work = [stopped](const Progress& progress) {
            while (progress.step(0.5, 1).report(0.5))
                QThread::msleep(1);
            stopped->release();
            return 0;
        };
        for (const bool byKey : {false, true}) {
            job.run("Working", work, [&](int) { finished = true; });
            QTRY_COMPARE(job.done(), 0.75);
            user.key("B");
            QVERIFY(user.find("job.progress") && !user.editor().modified());
            byKey ? user.key("Esc") : user.click("job.cancel");
            QVERIFY(stopped->tryAcquire(1, 60'000));
            user.settle();
            QVERIFY(!finished && !user.find("job.progress"));
        }
    }
};

CHICANE_SUITE(ExportingTest)

} // namespace chicane

#include "exporting_test.moc"
