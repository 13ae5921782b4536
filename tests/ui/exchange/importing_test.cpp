#include "tests/ui/exchange/file_journeys.h"

#include <QSettings>

namespace chicane {

class ImportingTest : public QObject {
    Q_OBJECT

    static Document straight() { return fromBendRows("0,300,0"); }

    static QByteArray roadsIni(const QByteArray& name, int width)
    {
        return "Road " + name + "\n Texture = a.tga\n RoadWidth = " + QByteArray::number(width) +
               "\n RoadWidthInTexture = 1\nEnd\n";
    }

    static double firstRoadWidth(const Document& document)
    {
        return document[document.all<Road>().begin()->type].width;
    }

    /// Two halves of a ring 200 m in radius, with gaps of 10 m and then 63 m. Each point is up to 1 m off it.
    static QByteArray brokenRing()
    {
        constexpr double metresPerDegree = 111'000;
        QString gpx = "<gpx><trk>";
        for (const auto& [from, to] : {std::pair(0, 180), std::pair(183, 342)}) {
            gpx += "<trkseg>";
            for (int angle = from; angle <= to; angle += 3) {
                const Vec2 at = directionOf(radians(angle)) * (200 + std::sin(angle / 5.0)) / metresPerDegree;
                gpx += QString(R"(<trkpt lat="%1" lon="%2"/>)").arg(at.y, 0, 'f', 8).arg(at.x, 0, 'f', 8);
            }
            gpx += "</trkseg>";
        }
        return gpx.toUtf8() + "</trk></gpx>";
    }

private slots:
    static void init() { QSettings().clear(); }

    static void aDroppedFileOpensAfterAskingAboutUnsavedWork()
    {
        WindowDriver user(straight());
        user.typeInto("horizon", "200");
        dropFile(user, "Liste.CSV", "start,end,turn\n10,90,45\n");
        clickAndWait(user, "unsaved.discard");
        QCOMPARE(firstBends(user.document()).size(), 1U);
        QVERIFY(user.window()->title().startsWith("Liste "));
    }

    static void theImportDialogJoinsClosesAndScalesARealRoad()
    {
        WindowDriver user(straight());
        dropFile(user, "ring.gpx", brokenRing());
        VERIFY_CONTAINS(user.textOf("import.findings"), "0 closed, 2 open");
        QVERIFY(!user.find("import.close"));
        clickAndWait(user, "import.join");
        VERIFY_CONTAINS(user.textOf("import.findings"), "0 closed, 1 open");
        clickAndWait(user, "import.close");
        VERIFY_CONTAINS(user.textOf("import.findings"), "1 closed, 0 open");
        QCOMPARE(bytesOf(user.document()), bytesOf(straight()));

        user.drag(user.within("import.scale"), user.within("import.scale") + QPoint(50, 0));
        user.waitForFiles();
        QCOMPARE(user.textOf("import.scale"), "2");
        VERIFY_CONTAINS(user.textOf("import.findings"), "Length: 2.5");

        // Import takes a value that is still being typed.
        user.click("import.scale");
        for (const char letter : {'0', ',', '5'})
            QTest::keyClick(user.window(), letter);
        clickAndWait(user, "import.accept");
        QVERIFY(firstPath(user.document()).closed() && user.window()->title().startsWith("ring "));
        COMPARE_NEAR(firstPath(user.document()).length(), 200 * pi, 10);
    }

    static void theImportDialogShowsEachFitAndCanBeLeft()
    {
        WindowDriver user(straight());
        const RouteImport& dialog = *user.workspace().files()->routeImport();
        dropFile(user, "ring.gpx", brokenRing());
        const qsizetype usualNodes = dialog.fit().import.document.all<Node>().size();
        const QImage usual = user.pictureOf("import.view");
        user.typeInto("import.tolerance", "0.1 m");
        user.waitForFiles();
        QVERIFY(dialog.fit().import.document.all<Node>().size() > usualNodes);
        QVERIFY(user.pictureOf("import.view") != usual);

        user.typeInto("import.tolerance", "-3");
        VERIFY_CONTAINS(user.textOf("import.problem"), R"(Tolerance: "-3" is not between)");
        QCOMPARE(user.textOf("import.tolerance"), "0.1");
        user.key("Esc");
        QVERIFY(!dialog.showing());
        QCOMPARE(bytesOf(user.document()), bytesOf(straight()));

        dropFile(user, "ring.gpx", brokenRing());
        QCOMPARE(user.pictureOf("import.view"), usual);
        user.key("Return");
        QCOMPARE(user.document().all<Stage>().size(), 2);
    }

    static void whatCannotBeOpenedLeavesTheProject()
    {
        WindowDriver user(straight());
        dropFile(user, "photo.jpg", "\xff\xd8\xff");
        user.click("failure.close");
        dropFile(user, "cut.map", "EAR");
        user.click("failure.close");
        dropOn(user, {QUrl::fromLocalFile(user.pathOf("cut.map")), QUrl::fromLocalFile(user.pathOf("photo.jpg"))});
        user.click("failure.close");
        QCOMPARE(bytesOf(user.document()), bytesOf(straight()));
    }

    static void aMapGetsItsRoadTypesFromTheFoldersThatTheUserPointsAt()
    {
        WindowDriver user(straight());
        Document made = straight();
        made.change(nth<RoadType>(made, 0), [](RoadType& type) { type.name = "Lane"; });
        QVERIFY(saveDocument(made, {}, *writerNamed("map"), user.pathOf("a.map")));
        for (const auto& [folder, width] : {std::pair("game", 40), std::pair("mod", 60)}) {
            const QString ini = user.pathOf(folder) + "/Data/INI";
            QVERIFY(QDir().mkpath(ini) && writeFile(ini + "/Roads.ini", roadsIni("Lane", width)));
        }
        dropOn(user, {QUrl::fromLocalFile(user.pathOf("a.map"))});
        user.click("prompt.accept");
        user.click("game.add");
        user.answerFileDialog(user.pathOf("game"));
        user.click("prompt.dismiss");
        user.click("game.close");
        QCOMPARE(firstRoadWidth(user.document()), 10);
        user.key("Ctrl+Z");
        QVERIFY(firstRoadWidth(user.document()) != 10);

        dropOn(user, {QUrl::fromLocalFile(user.pathOf("mod"))});
        user.click("prompt.dismiss");
        QCOMPARE(firstRoadWidth(user.document()), 15);
        user.click("game.folders.remove0");
        user.click("game.close");
        QVERIFY(user.workspace().files()->load(user.pathOf("a.map")));
        QCOMPARE(firstRoadWidth(user.document()), 10);
    }

    static void aDroppedRoadsIniAddsItsTypesThoughAGameFolderIsGone()
    {
        WindowDriver user(straight());
        QSettings().setValue("gameFolders", user.pathOf("unplugged"));
        dropFile(user, "Roads.ini", roadsIni("Avenue", 80));
        user.click("prompt.dismiss");
        QCOMPARE(user.document().all<Road>().size(), 1);
        QCOMPARE(user.document()[nth<RoadType>(user.document(), 1)].width, 20);
    }
};

CHICANE_SUITE(ImportingTest)

} // namespace chicane

#include "importing_test.moc"
