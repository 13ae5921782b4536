#include "core/art/file_watch.h"
#include "core/art/libraries.h"
#include "core/base/files.h"
#include "core/formats/formats.h"
#include "tests/ui/art/art_driver.h"

namespace chicane {

class ArtFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void thePreviewFollowsEveryWayOfSavingFiveTimesOver()
    {
        ArtDriver user;
        const QString path = user.plainImage("road.png", 0xffff0000);
        user.useAtlas(path);
        QChar shown = u'r';
        QCOMPARE(user.roadColourIn("preview"), shown);
        const auto oldPictureStays = [&] {
            QTest::qWait(3 * int(FileWatch::settling.count()));
            QCOMPARE(user.roadColourIn("preview"), shown);
        };
        const auto inPlace = [&](const QByteArray& bytes) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            file.write(bytes.first(bytes.size() / 2));
            oldPictureStays();
            file.write(bytes.sliced(bytes.size() / 2));
        };
        const std::array<std::function<void(const QByteArray&)>, 3> ways{
            inPlace, [&](const QByteArray& bytes) { VERIFY_OK(writeFile(path, bytes)); },
            [&](const QByteArray& bytes) {
                QVERIFY(QFile::remove(path));
                oldPictureStays();
                inPlace(bytes);
            }};
        for (size_t save = 0; save < 5 * ways.size(); ++save) {
            ways[save % ways.size()](contentsOf(user.plainImage("next.png", save % 2 == 0 ? 0xff0000ff : 0xffff0000)));
            shown = save % 2 == 0 ? u'b' : u'r';
            QTRY_COMPARE(user.roadColourIn("preview"), shown);
        }
        QVERIFY(!user.find("missingFiles"));
    }

    static void aSaveIsComparedWithWhatWentBeforeAndWithAKeptVersion()
    {
        ArtDriver user;
        user.useAtlas(user.plainImage("road.png", 0xffff0000));
        user.openArt();
        const QByteArray project = bytesOf(user.document());
        user.click("art.keep");
        for (const auto& [colour, name] : {std::pair(0xff00ff00, u'g'), {0xff0000ff, u'b'}}) {
            user.plainImage("road.png", colour);
            QTRY_COMPARE(user.roadColourIn("yardDrive"), name);
        }
        QCOMPARE(user.roadColourIn("rivalDrive"), u'r');
        user.chooseOption("rival", "Before the last save");
        QCOMPARE(user.roadColourIn("rivalDrive"), u'g');
        user.chooseOption("rival", "Gravel");
        QCOMPARE(user.roadColourIn("rivalDrive"), u'-');
        QCOMPARE(bytesOf(user.document()), project);
    }

    static void aMissingImageIsNamedRelinkedAndCollected()
    {
        ArtDriver user;
        user.useAtlas(user.pathOf("gone/road.png"));
        VERIFY_CONTAINS(user.textOf("status"), "gone/road.png: no such file");
        user.click("missingFiles");
        user.key("Space");
        VERIFY_CONTAINS(user.textOf("easel.problem"), "no such file");
        user.click("relink.road.png");
        user.answerFileDialog(user.plainImage("found.png", 0xff00ff00));
        QCOMPARE(user.roadColourIn("yardDrive"), u'g');
        QVERIFY(!user.find("missingFiles"));

        QDir().mkpath(user.pathOf("game"));
        user.click("project.collectAssets");
        user.answerFileDialog(user.pathOf("game/town.chicane"));
        QTRY_COMPARE(user.nthType<RoadType>(0).texture.path, user.pathOf("game/town-assets/found.png"));
        QCOMPARE(user.roadColourIn("yardDrive"), u'g');
    }

    static void aTypeLivesInALibraryAndFollowsIt()
    {
        ArtDriver user;
        user.openArt();
        const Asset file{user.pathOf("shared.chicane")};
        user.click("library.storeIn");
        user.click("menu.New library…");
        user.answerFileDialog(file.path);
        const auto storedGrip = [&] { return readLibrary(file)->types.all<RoadType>().begin()->grip; };
        user.typeInto("grip", "0.5");
        VERIFY_CONTAINS(user.textOf("libraryNote"), "Changed here");
        QCOMPARE(storedGrip(), 1);
        user.click("library.store");
        QCOMPARE(storedGrip(), 0.5);
        user.typeInto("grip", "0.6");
        user.click("library.revert");
        QCOMPARE(user.nthType<RoadType>(0).grip, 0.5);
        VERIFY_OK(saveDocument(user.document(), {}, formats().front(), user.pathOf("town.chicane")));

        Library theirs = *readLibrary(file);
        theirs.types.change(nth<RoadType>(theirs.types, 0), [](RoadType& type) { type.grip = 0.8; });
        VERIFY_OK(writeLibrary(theirs));
        QTRY_COMPARE(user.nthType<RoadType>(0).grip, 0.8);
        user.key("Ctrl+Z");
        QCOMPARE(user.nthType<RoadType>(0).grip, 0.5);

        user.editor().reset(*loadDocument(user.pathOf("town.chicane")));
        QTRY_COMPARE(user.nthType<RoadType>(0).grip, 0.8);
        user.settle();
        user.click("unlink.shared.chicane");
        QCOMPARE(user.nthType<RoadType>(0).library, Asset());
    }

    static void anAtlasIsPaintedFromSettingsAndATemplateExported()
    {
        ArtDriver user;
        user.openArt();
        const QImage before = user.pictureOf("yardPlan");
        user.click("art.paint");
        user.chooseOption("look.surface.choice", "Cobbles");
        user.typeInto("look.lanes", "4");
        QTRY_VERIFY(user.pictureOf("yardPlan") != before);
        QVERIFY(!user.editor().history().canUndo());
        user.chooseOption("painter.side", "256 × 256 pixels");
        user.click("painter.saveNew");
        user.answerFileDialog(user.pathOf("square.png"));
        QCOMPARE(user.nthType<RoadType>(1).name, "square");
        QCOMPARE(user.nthType<RoadType>(1).lanes.size(), 4);
        QCOMPARE(QImage(user.nthType<RoadType>(1).texture.path).size(), QSize(256, 256));

        user.click("imageMenu");
        user.click("menu.art.template.svg");
        user.answerFileDialog(user.pathOf("guide.svg"));
        VERIFY_CONTAINS(contentsOf(user.pathOf("guide.svg")), "width=\"256\"");
    }
};

CHICANE_SUITE(ArtFilesTest)

} // namespace chicane

#include "art_files_test.moc"
