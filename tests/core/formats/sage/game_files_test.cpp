#include "core/base/files.h"
#include "core/formats/sage/game_data.h"
#include "core/formats/sage/sage_formats.h"
#include "core/model/catalogue.h"
#include "tests/core/formats/sage/round_trips.h"
#include "tests/support/fixtures.h"
#include "tests/support/sage_samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace chicane::sage {
namespace {

QByteArray roadBlock(const QByteArray& name, int width)
{
    return "Road " + name + "\nTexture = TR" + name + ".tga\nRoadWidth = " + QByteArray::number(width) +
           "\nRoadWidthInTexture = 0.9\nEnd\n";
}

RoadType firstRoadsType(const Result<Import>& import)
{
    const Document& document = import.value().document;
    return document[document[nth<Road>(document, 0)].type];
}

} // namespace

class GameDisk {
public:
    QString path(const QString& relative) const { return m_root.filePath("Spiele für alle/" + relative); }

    QString put(const QString& relative, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(relative)).path());
        return writeFile(path(relative), bytes) ? path(relative) : QString();
    }

    Result<Import> open(const QString& map, const GameFiles& files) const
    {
        return readMap({contentsOf(path(map)), path(map), {files}});
    }

private:
    QTemporaryDir m_root;
};

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void texturesAreFoundInTheGamesOrder()
    {
        const GameDisk disk;
        const auto found = [&] {
            const GameData game = GameData::open({.folders = {disk.path("game")}}, {}, {}).value();
            return readFile(game.findTexture("TRRoad.tga")).value_or("nothing");
        };
        disk.put("game/readme.txt", "");
        QCOMPARE(found(), "nothing");
        // Each is preferred to all before it.
        const QList<std::pair<QString, QByteArray>> places{{"trroad.png", ""},
                                                           {"art/TEXTURES/TRROAD.TGA", ""},
                                                           {"bfme.big", R"(art\compiledtextures\tr\trroad.dds)"},
                                                           {"ZH_Generals/Textures.big", "Art\\Textures\\trroad.dds"},
                                                           {"texturesZH.BIG", "Art\\Textures\\trroad.dds"},
                                                           {"!Mod.big", "Art\\Textures\\TRRoad.dds"},
                                                           {"art/TEXTURES/trroad.dds", ""},
                                                           {"German.big", R"(Data\German\Art\Textures\trroad.dds)"}};
        for (const auto& [file, entry] : places) {
            disk.put("game/" + file, entry.isEmpty() ? file.toUtf8() : bigArchive({{entry, file.toUtf8()}}));
            QCOMPARE(found(), file.toUtf8());
        }
    }

    static void aMapTakesItsTypesFromTheModThenTheGame()
    {
        const GameDisk disk;
        disk.put("a.map", smallMap().plainBytes());
        disk.put("game/INI.big", bigArchive({{"Data\\INI\\Roads.ini", roadBlock("TwoLane", 40)}}));
        disk.put("game/Textures.big", bigArchive({{"Art\\Textures\\trtwolane.dds", "pixels"}}));
        disk.put("game/Broken.big", "BIGF");
        disk.put("mod/data/ini/roads.ini", roadBlock("TwoLane", 48));

        const Result<Import> stock = disk.open("a.map", {.folders = {disk.path("game")}});
        QCOMPARE(firstRoadsType(stock).width, 10);
        VERIFY_CONTAINS(stock->notes.join('\n'), "Broken.big: the archive is cut off");
        QCOMPARE(firstRoadsType(disk.open("a.map", {.roads = disk.path("game/INI.big")})).width, 10);

        Result<Import> modded = disk.open("a.map", {.folders = {disk.path("mod"), disk.path("game")}});
        modded->document = savedAndOpened(modded->document);
        QCOMPARE(firstRoadsType(modded).width, 12);
        QCOMPARE(contentsOf(firstRoadsType(modded).texture.path), "pixels");
        VERIFY_CONTAINS(disk.open("a.map", {.folders = {disk.path("typo")}}).error().message, "typo: no such folder");
        VERIFY_CONTAINS(disk.open("a.map", {.roads = disk.path("no.ini")}).error().message, "no.ini: no such file");
    }

    static void aMapFindsTheModThatItLiesIn()
    {
        const GameDisk disk;
        disk.put("mod/Maps/a/a.map", smallMap().plainBytes());
        const Result<Import> alone = disk.open("mod/Maps/a/a.map", {});
        QCOMPARE(firstRoadsType(alone).width, 8.75);
        VERIFY_CONTAINS(alone->notes.join('\n'), "are guesses: \"TwoLane\"");

        disk.put("mod/Data/INI/Roads.ini", roadBlock("Other", 16));
        const RoadType undefined = firstRoadsType(disk.open("mod/Maps/a/a.map", {}));
        QCOMPARE(undefined.width, 7.5);
        QCOMPARE(undefined.widthInTexture, 1);

        disk.put("mod/Maps/a/Map.ini", roadBlock("TwoLane", 20) + roadBlock("Other", 99));
        const Result<Import> withOwn = disk.open("mod/Maps/a/a.map", {});
        QCOMPARE(firstRoadsType(withOwn).width, 5);
        QCOMPARE(withOwn->document.all<RoadType>().begin()->width, 4);
    }

    static void gameFilesApplyToAnOpenProject()
    {
        const GameDisk disk;
        const QString ini = disk.put("mod/Roads.ini", roadBlock("Two-lane", 20) + roadBlock("TwoLane", 40));
        const QString texture = disk.put("art/TRTwoLane.tga", "pixels");

        const Document own = withGameFiles({newProject()}, {.folders = {disk.path("mod")}}).value().document;
        QCOMPARE(own.all<RoadType>().size(), 1);
        QCOMPARE(own.all<RoadType>().begin()->width, 5);
        QCOMPARE(withGameFiles({newProject()}, {ini}).value().document.all<RoadType>().size(), 2);

        const Result<Import> defined = withGameFiles({imported(smallMap())}, {ini});
        VERIFY_CONTAINS(defined->notes.join('\n'), "have stand-ins: \"TRTwoLane.tga\".");
        const Result<Import> textured = withGameFiles({defined->document}, {.textures = disk.path("art")});
        QCOMPARE(firstRoadsType(textured).width, 10);
        QCOMPARE(firstRoadsType(textured).texture.path, texture);
        QCOMPARE(writeMap({textured->document}).value(), smallMap().plainBytes());
    }
};

CHICANE_SUITE(GameFilesTest)

} // namespace chicane::sage

#include "game_files_test.moc"
