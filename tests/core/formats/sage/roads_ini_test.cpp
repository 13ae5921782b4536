#include "core/formats/sage/road_types.h"
#include "core/model/catalogue.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace chicane::sage {
namespace {

const QByteArray cleanIni = "Road Lane\n Texture = lane.tga\n RoadWidth = 35.5\n RoadWidthInTexture = 0.9\nEnd\n";

QByteArray cleanIniWith(const char* before, const char* after)
{
    return QByteArray(cleanIni).replace(before, after);
}

} // namespace

class RoadsIniTest : public QObject {
    Q_OBJECT

private slots:
    static void aFileAsPeopleSaveItReadsTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& warning = {}) {
            QTest::newRow(name) << bytes << warning;
        };
        row("CRLF", cleanIniWith("\n", "\r\n"));
        row("CR", cleanIniWith("\n", "\r"));
        row("no last line end", cleanIni.trimmed());
        row("no equals signs", cleanIniWith(" = ", "\t"));
        row("no spaces", cleanIniWith(" = ", "="));
        row("comments", cleanIniWith("\n", " ; Road Gr\xfc\x6e\n// Road Old\n\n"));
        row("number prefixes", cleanIniWith("0.9", ".9f surplus"));
        row("quotes", cleanIniWith("lane.tga", "\"lane.tga\""));
        row("macros", "#define WIDE 35.5\n" + cleanIniWith("35.5", "WIDE"));
        row("repeated field", cleanIniWith("Lane\n", "Lane\nRoadWidth 2\n"));
        row("other blocks", "Object Tank\n Draw = X\n  Texture = a\n End\nEnd\n" + cleanIni);
        row("byte order mark", "\xef\xbb\xbf" + cleanIni, "byte order mark");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(cleanIni)),
            "byte order mark");
        row("case", cleanIniWith("Road", "ROAD").replace("End", "end"), R"(line 1: the game takes "ROAD" only as)");
        row("decimal commas", cleanIniWith("0.9", "0,9"), "line 4: \"0,9\" is read with a decimal comma");
        row("title", "Road types of my mod\n\n" + cleanIni, "has no End");
        row("no End", cleanIniWith("End\n", ""), "\"Lane\" has no End");
        row("unknown field", cleanIniWith("End", "Grip = 2\nEnd"), "line 5: a Road has no field \"Grip\"");
        row("repeated name", cleanIniWith("35.5", "2") + cleanIni, "line 10: \"Lane\" is defined again");
    }

    static void aFileAsPeopleSaveItReadsTheSame()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, warning);
        RoadsIni ini;
        const Result<QStringList> warnings = ini.read(bytes);
        VERIFY_OK(warnings);
        QVERIFY(ini.roads == QList<RoadDefinition>({{"Lane", "lane.tga", 35.5, 0.9}}));
        QCOMPARE(warnings->isEmpty(), warning.isEmpty());
        VERIFY_CONTAINS(warnings->join('\n'), warning);
    }

    static void defaultsComeOnlyFromAnEarlierDefaultRoad()
    {
        RoadsIni ini;
        QVERIFY(ini.read("Road A\nEnd\n" + cleanIniWith("Lane", "DefaultRoad") + "Road B\nRoadWidth 8\nEnd\n"));
        QVERIFY(ini.roads[0] == RoadDefinition{"A"});
        QVERIFY(ini.roads[2] == (RoadDefinition{"B", "lane.tga", 8, 0.9}));
    }

    static void namesKeepTheirBytes()
    {
        for (const char* name : {"Stra\xdf\x65", "Citt\xc3\xa0", "\x83\x85"})
            QVERIFY(
                writeRoadsIni(readRoadsIni({cleanIniWith("Lane", name)})->document).contains(name + QByteArray("\r")));
    }

    static void badFilesAreRefused()
    {
        const auto refusal = [](const QByteArray& bytes) { return RoadsIni().read(bytes).error().message; };
        VERIFY_CONTAINS(refusal(cleanIni.chopped(6)), "line 4: the file is cut off: \"Lane\" has no End");
        VERIFY_CONTAINS(refusal("Bridge Iron\n BridgeScale = 1\n"), "cut off");
        VERIFY_CONTAINS(refusal(QByteArray("CkMp\1\0\0\0", 8)), "not text");
        VERIFY_CONTAINS(refusal(QByteArray(RoadsIni::largestFile + 1, ' ')), "limit of 16 MiB");
        QByteArray many;
        for (int i = 0; i <= RoadsIni::mostDefinitions; ++i)
            many += "Road R" + QByteArray::number(i) + "\nEnd\n";
        VERIFY_CONTAINS(refusal(many), "more than 2000 types");
    }

    static void aSizeThatNoProjectCanHaveIsReported()
    {
        const Import import = readRoadsIni({cleanIniWith("35.5", "wide")}).value();
        VERIFY_CONTAINS(import.notes.join('\n'), "line 3: \"wide\" is not a number");
        VERIFY_CONTAINS(import.notes.join('\n'), "within the limits: \"Lane\"");
    }

    static void whatIsWrittenIsWhatTheGameTakes()
    {
        Document document = newProject();
        for (const char* name : {"High street", "High_street", "End;\nRoad 道"}) {
            RoadType type = bundledRoadType("Dirt");
            type.name = name;
            type.texture = {"/art/my road.png"};
            document.add(type);
        }
        const QByteArray bytes = writeRoadsIni(document);
        QVERIFY(bytes.startsWith("Road Two-lane\r\n  Texture = TRTwoLane.tga\r\n  RoadWidth = 31.2\r\n"
                                 "  RoadWidthInTexture = 1\r\nEnd\r\n"));
        RoadsIni ini;
        QCOMPARE(ini.read(bytes).value(), QStringList());
        QVERIFY(ini.roads[1] == (RoadDefinition{"High_street_3", "my road.tga", 18, 1}));
        QCOMPARE(ini.roads[2].name, "High_street");
        QCOMPARE(ini.roads[3].name, "End__Road__");
        VERIFY_CONTAINS(roadsIniLosses(document).join('\n'), "become: \"High_street_3\", \"End__Road__\"");
        VERIFY_CONTAINS(roadsIniLosses(document).join('\n'), "as: \"my road.tga\"");
    }
};

CHICANE_SUITE(RoadsIniTest)

} // namespace chicane::sage

#include "roads_ini_test.moc"
