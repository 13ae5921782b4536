// Follows the manual's walks in the real window, so that they stay true. With CHICANE_MANUAL set to the docs folder, as
// scripts/manual does, it also retakes the pictures there and rewrites the list of keys.

#include "app/playtest/control_map.h"
#include "app/playtest/pin_list.h"
#include "app/playtest/session.h"
#include "core/base/files.h"
#include "core/formats/pictures.h"
#include "tests/core/play/obstacles.h"
#include "tests/ui/window_driver.h"

#include <QPainter>
#include <QSettings>

namespace chicane {

class ManualTest : public QObject {
    Q_OBJECT

    static QString folderToRewrite() { return qEnvironmentVariable("CHICANE_MANUAL"); }

    /// A window of the pictures' size, on a sample or on a new project.
    struct Reader : WindowDriver {
        explicit Reader(const QString& sample = {}) : WindowDriver(newProject())
        {
            window()->resize(1440, 860);
            if (!sample.isEmpty())
                QVERIFY(workspace().files()->loadSample(sample));
            settle();
        }

        /// Of one item, or of the whole window.
        void takePicture(const QString& name, const QString& item = {})
        {
            QVERIFY2(!folderToRewrite().isEmpty() || QFile::exists(sourcePath("docs/images/" + name)),
                     qPrintable(name));
            if (folderToRewrite().isEmpty())
                return;
            moveTo({window()->width() / 2, window()->height() - 4});
            // Thumbnails, the checks and the driving time come from workers.
            QTest::qWait(4000);
            const QImage picture = item.isEmpty() ? window()->grabWindow() : pictureOf(item);
            const Status saved =
                savePng(picture.convertToFormat(QImage::Format_RGB32), folderToRewrite() + "/images/" + name);
            VERIFY_OK(saved);
        }

        Session& session() { return *workspace().playtest()->session(); }

        void driveFor(double seconds)
        {
            constexpr double frame = 1 / 60.0;
            for (int i = 0; i < int(seconds / frame); ++i)
                session().advance(frame, workspace().playtest()->controls()->input(), false);
        }
    };

    /// What a paint program might do: the straight gets darker towards one end.
    static QImage withGrime(QImage atlas)
    {
        QLinearGradient grime(0, 0, atlas.width(), 0);
        grime.setStops({{0.6, Qt::transparent}, {1, QColor(30, 20, 0, 170)}});
        QPainter painter(&atlas);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(0, 0, atlas.width(), atlas.height() * 3 / 10, grime);
        painter.end();
        return atlas;
    }

private slots:
    /// The layout and the open workspace are remembered.
    static void init() { QSettings().clear(); }

    static void theCoastAndTheWelcomePage()
    {
        Reader coast("coast");
        coast.editor().setPlayhead(100);
        coast.takePicture("editor.png");
        coast.chooseFromMenu("Help", "help.welcome");
        coast.takePicture("welcome.png");
    }

    static void theNightHighway()
    {
        Reader night("night-highway");
        night.key("P");
        night.editor().setPlayhead(420);
        night.takePicture("night.png", "preview");
    }

    static void theTown()
    {
        Reader town("town");
        town.key("I");
        town.key("T");
        town.editor().setPlayhead(1088);
        const PathSample road = town.editor().path().sample(town.editor().playhead());
        town.workspace().plan().moveCamera([&](PlanCamera& camera) {
            camera.centre = road.pose.position;
            camera.scale = 3;
        });
        town.takePicture("town.png");
    }

    static void aDesignerDrawsAndDressesAStage()
    {
        Reader designer;
        designer.key("R");
        for (const Vec2 point : {Vec2{-200, -250}, Vec2{-200, 50}, Vec2{0, 200}, Vec2{100, -100}, Vec2{280, -50}})
            designer.click(designer.onPlan(point));
        designer.key("Esc");
        designer.key("V");
        QCOMPARE(designer.editor().bends().size(), 3);

        designer.click("bends.moves");
        designer.typeInto("bend.0.3", "70");
        COMPARE_NEAR(degrees(designer.editor().bends()[0].turn), 70, 1e-6);
        designer.click(designer.onPlan(designer.editor().bends()[1].nodes[0]));
        designer.typeInto("height", "20");
        const double nearTheBend = designer.editor().bends()[0].start - 20;
        designer.key("F");
        designer.editor().setPlayhead(nearTheBend);
        designer.takePicture("design-draw.png");

        designer.key("Esc");
        designer.chooseOption("environment.choice", "Coast");
        designer.click("shelf.1");
        for (const QString rule : {"Palm row", "Woods", "Scrub"})
            designer.doubleClick(designer.within("library." + rule));
        QCOMPARE(designer.document().all<Span>().size(), 3);
        designer.key("V");
        designer.editor().setPlayhead(nearTheBend);
        designer.takePicture("design-dress.png");

        designer.key("Space");
        QVERIFY(designer.workspace().driving()->active());
    }

    static void anArtistPaintsARoadAndMendsItsSeam()
    {
        Reader artist("coast");
        artist.key("Ctrl+2");
        artist.click("art.paint");
        artist.chooseOption("look.surface.choice", "Cobbles");
        artist.takePicture("art-paint.png");

        const QString atlas = artist.pathOf("old-town.png");
        artist.click("painter.saveNew");
        artist.answerFileDialog(atlas);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(atlas), 60'000);
        const QImage painted(atlas);
        QVERIFY(savePng(withGrime(painted), atlas));
        QTRY_VERIFY_WITH_TIMEOUT(artist.textOf("seams.summary").contains("to look at"), 60'000);
        artist.takePicture("art-seam.png");

        QVERIFY(savePng(painted, atlas));
        QTRY_COMPARE_WITH_TIMEOUT(artist.textOf("seams.summary"), "Nothing found", 60'000);
    }

    static void aTesterPinsABugAndRetestsIt()
    {
        Reader tester("coast");
        tester.editor().apply("Block", withBarriers(tester.document(), 330, {-3, -1, 1, 3}));
        tester.key("Ctrl+3");
        tester.key("Space");
        QTest::keyPress(tester.window(), Qt::Key_Up);
        for (int i = 0; i < 600 && tester.session().car().distance < 312; ++i)
            tester.driveFor(0.1);
        QTest::keyRelease(tester.window(), Qt::Key_Up);
        tester.key("B");
        tester.click("pin.severity.2");
        tester.typeInto("pin.note", "Barriers close the whole road");
        QTRY_VERIFY(!tester.find("pin.done"));
        tester.takePicture("playtest-pin.png");

        tester.key("Ctrl+Z");
        tester.click("pin0.retest");
        tester.key("U");
        tester.driveFor(14);
        tester.key("Space");
        QVERIFY(tester.session().car().distance > 340 && tester.session().car().crashes == 0);
        tester.click("pin0.fixed");
        QVERIFY(tester.workspace().playtest()->pins()->entries().front().pin.fixed);
        tester.takePicture("playtest-retest.png");
    }

    static void theListOfKeysIsTheWindows()
    {
        Workspace workspace;
        QString table = "| Action | Keys |\n|---|---|\n";
        for (const QString& id : workspace.actions()->idsWithKeys()) {
            const CommandAction& action = *workspace.actions()->find(id);
            table += QString("| %1 | `%2` |\n").arg(action.text(), action.keys().join("`, `"));
        }

        const QString page = contentsOf(sourcePath("docs/keys.md"));
        const QRegularExpressionMatch old = QRegularExpression(R"(\| Action \| Keys \|\n(\|.*\n)+)").match(page);
        QVERIFY(old.hasMatch());
        if (folderToRewrite().isEmpty()) {
            QVERIFY2(old.captured() == table, "docs/keys.md is out of date; run scripts/manual keys");
            return;
        }
        const QString rewritten = QString(page).replace(old.capturedStart(), old.capturedLength(), table);
        QVERIFY(writeFile(folderToRewrite() + "/keys.md", rewritten.toUtf8()));
    }
};

CHICANE_SUITE(ManualTest)

} // namespace chicane

#include "manual_test.moc"
