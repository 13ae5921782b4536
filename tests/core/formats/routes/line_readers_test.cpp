#include "core/formats/routes/geojson_writer.h"
#include "core/formats/routes/line_readers.h"
#include "tests/core/formats/routes/route_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class LineReadersTest : public QObject {
    Q_OBJECT

    /// Such as "A: 7 47 h500 w8, 7.1 47; B: ...".
    static QString outlineOf(const Result<SourceLines>& read)
    {
        if (!read)
            return read.error().message;
        QStringList lines;
        for (const SourceLine& line : read->lines) {
            QStringList points;
            for (const auto& [position, height, width] : line.points) {
                points.append(QString("%1 %2").arg(position.x + 0.0).arg(position.y + 0.0) +
                              (height ? QString(" h%1").arg(*height) : "") +
                              (width ? QString(" w%1").arg(*width) : ""));
            }
            lines.append(line.name + ": " + points.join(", "));
        }
        return lines.join("; ");
    }

    static QByteArray inSvg(const QByteArray& shapes)
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='50mm' "
               "height='50mm' viewBox='-10 20 500 500'>" +
               shapes + "</svg>";
    }

private slots:
    static void gpxGivesSegmentsAndRoutesButNoWaypoints()
    {
        const QByteArray gpx =
            "\xef\xbb\xbf<gpx><metadata><name>File</name></metadata><wpt lat='1' lon='1'/>\r\n"
            "<trk><trkseg><trkpt lon='7' lat=' 47,5'><ele> 500 </ele><name>P</name><x:hr>1</x:hr></trkpt>"
            "<trkpt lat='47' lon='7.1'><ele/></trkpt></trkseg><trkseg><TRKPT LAT='-1' LON='-2'/></trkseg>"
            "<name>Höhe &amp; Tal</name></trk><rte><rtept lat='3' lon='4'/></rte></gpx>";
        QCOMPARE(outlineOf(readGpx({gpx})), "Höhe & Tal: 7 47.5 h500, 7.1 47; Höhe & Tal: -2 -1; : 4 3");
    }

    static void stagesGetDifferentNamesAndSpecksAreLeftOut()
    {
        const QByteArray segment = "<trkseg><trkpt lat='1' lon='1'/><trkpt lat='1' lon='1.01'/></trkseg>";
        const Result<Import> import = importBytes("a.gpx", "<gpx><trk><name>A</name>" + segment +
                                                               "<trkseg><trkpt lat='1' lon='1'/></trkseg><trkseg/>" +
                                                               segment + "</trk><trk>" + segment + "</trk></gpx>");
        QStringList names;
        for (const Stage& stage : import->document.all<Stage>())
            names.append(stage.name);
        QCOMPARE(names, QStringList({"A", "A (2)", "Stage 3"}));
        VERIFY_CONTAINS(import->notes.join(' '), "left out: 1");
    }

    static void aRouteAcrossTheDateLineStaysShort()
    {
        const Result<Import> import =
            importBytes("a.json", doubleQuoted("{'type':'LineString','coordinates':[[179.995,0],[-179.995,0]]}"));
        VERIFY_OK(import);
        COMPARE_NEAR(firstPath(import->document).length(), 1113.19, 0.05);
    }

    static void geoJsonGivesLinesBeforePolygons()
    {
        const QByteArray polygon = doubleQuoted("{'type':'Polygon','coordinates':[[[0,0],[1,0],[0,1],[0,0]],[[5,5]]]}");
        QCOMPARE(outlineOf(readGeoJson({"\xef\xbb\xbf" + polygon})), ": 0 0, 1 0, 0 1, 0 0");
        const QByteArray collection =
            doubleQuoted("{'type':'FeatureCollection','features':[{'type':'Feature','geometry':null},"
                         "{'type':'Feature','properties':null,'geometry':") +
            polygon +
            doubleQuoted("},"
                         "{'type':'Feature','properties':{'Name':'A','width':9},'geometry':{'type':'MultiLineString',"
                         "'coordinates':[[[1,2,30],[3,4]],[[3,4],[5,6]],[[7,8],[9,9]]]}}]}");
        QCOMPARE(outlineOf(readGeoJson({collection})), "A: 1 2 h30 w9, 3 4 w9, 5 6 w9; A: 7 8 w9, 9 9 w9");
    }

    static void exportedGeoJsonComesBackInTheSamePlace()
    {
        QByteArray table = "lon,lat,ele\n";
        for (int step = 0; step <= 200; ++step)
            table += onEarth("%1,%2,600\n", {400 * std::cos(pi * step / 100), 150 * std::sin(pi * step / 50)});
        const Document first = importBytes("a.csv", table)->document;
        const Result<Import> second = importBytes("a.geojson", *writeGeoJson({first}));
        VERIFY_OK(second);
        QCOMPARE(second->document.settings().origin, (GeoOrigin{47, 7.5}));
        QVERIFY(furthestFromRoads(Network(first), second->sourceLines) < 0.01);
        QCOMPARE(second->document.all<Stage>().size(), 1);
        QVERIFY(firstPath(second->document).closed());
        COMPARE_NEAR(firstPath(second->document).length(), firstPath(first).length(), 3);
        COMPARE_NEAR(heightsOver(Network(second->document), {}).back(), 606, 1);
        QVERIFY(geoJsonLosses({first}).isEmpty() && !geoJsonLosses({fromBendRows("0,10,0")}).isEmpty());
    }

    static void centreLinesAsPeopleSaveThemReadTheSame_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("race-track database")
            << QByteArray("# x_m,y_m,w_tr_right_m,w_tr_left_m\n0.5,-2,3,4.25\n1200,9,5,5\n");
        QTest::newRow("semicolons") << QByteArray("Lap 1\r\n\r\nY (m);Width;X (m)\r\n-2;7,25;0,5\r\n9;10;1.200,0\r\n");
        QTest::newRow("units") << QByteArray("x,y,w\n[m],m,-\n0.5,-2,7.25\n1200,9,10\n");
        QTest::newRow("other names") << QByteArray(
            "n\tEasting\tNorthing\tLeft width\tRight width\n1\t.5\t-2\t3.25\t4\n2\t1200\t9\t4\t6\n");
    }

    static void centreLinesAsPeopleSaveThemReadTheSame()
    {
        QFETCH(QByteArray, table);
        QCOMPARE(readerFor("a.csv", table).name, "centre-line");
        QCOMPARE(outlineOf(readCentreLine({table})), ": 0.5 -2 w7.25, 1200 9 w10");
    }

    static void aBendListWithPositionsIsStillABendList()
    {
        QCOMPARE(readerFor("a.csv", "start,end,turn,x,y\n0,10,5,0,0\n").name, "bends");
    }

    static void svgGivesEachStrokedPathOnceWithNorthUp()
    {
        const QByteArray picture = inSvg(
            "<style>.road { stroke: black; fill: none }</style>"
            "<defs><path id='lap' d='m10 30 h100 v50 z'/></defs><rect width='500' height='500' stroke='red'/>"
            "<path d='M0 0 9 9 9 0z' fill='green'/><text>Start</text>"
            "<g transform='translate(5 0) scale(2)' class='road'><use xlink:href='#lap'/><use xlink:href='#lap'/></g>"
            "<polyline class='road' points='1,2 3,4'/><line x2='7' stroke='red' display='none'/>");
        QCOMPARE(outlineOf(readSvgPaths({picture})), ": 25 -60, 225 -60, 225 -160, 25 -60; : 1 -2, 3 -4");
    }

    static void svgCurvesKeepTheirLength()
    {
        const Result<Import> import =
            importBytes("a.svg", inSvg("<path d='M0 0H300A80 80 0 0 1 300 160H0a80 80 0 010-160'/>"));
        VERIFY_OK(import);
        QVERIFY(firstPath(import->document).closed());
        COMPARE_NEAR(firstPath(import->document).length(), 600 + 160 * pi, 1);
        QCOMPARE(import->document.all<Node>().size(), 4);
    }

    static void aBadFileNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(name) << bytes << message;
        };
        const auto route = [](const QByteArray& points) { return "<gpx>\n<rte>" + points + "</rte></gpx>"; };
        row("cut.gpx", "<gpx>\n<rte><rtept lat='1' lon='2'/>", "line 2: the file is cut off");
        row("other.gpx", "<kml/>", "this is not GPX");
        row("two.gpx", route("<rtept lat='1' lon='2'/>") + "<gpx/>", "line 2: not valid XML");
        row("waypoints.gpx", "<gpx><wpt lat='1' lon='2'/></gpx>", "waypoints alone");
        row("word.gpx", route("<rtept lat='north' lon='2'/>"), "line 2: lat: \"north\" is not a number");
        row("missing.gpx", route("<rtept lat='1'/>"), "line 2: \"lon\" has no value");
        row("point.gpx", route("<rtept lat='1' lon='2'/>"), "no line has two points");
        row("high.gpx", route("<rtept lat='1' lon='2'><ele>-32768</ele></rtept>"), "point 1: a height is -32768 m");
        row("stray.gpx", route("<rtept lat='50' lon='7'/><rtept lat='0' lon='0'/>"), "look for a stray point");
        row("projected.geojson", doubleQuoted("{'type':'LineString','coordinates':[[1,2],[500000,5e6]]}"),
            "position 2: longitude 500000");
        row("text.geojson", doubleQuoted("{'type':'LineString','coordinates':[['1','2']]}"),
            "position 1: it must be a list of numbers");
        row("points.geojson", doubleQuoted("{'type':'Point','coordinates':[1,2]}"), "no LineString");
        row("topology.geojson", doubleQuoted("{'type':'Topology'}"), "\"Topology\" is not a type");
        row("cut.geojson", doubleQuoted("{'type':'LineString','coordinates':[[1,2],[3,"), "cut off");
        row("headless.csv", "0,0\n1,1\n", "a centre line x,y or latitude,longitude");
        row("cut.csv", "x,y,width\n0,0,5\n1,1", "line 3: \"width\" has no value");
        row("one side.csv", "x,y,left\n0,0,5\n", "line 2: there is a width to one side only");
        row("feet.csv", "x,y\nft,ft\n0,0\n", "line 2: x: \"ft\" is not a number");
        row("twice.csv", "x,y,X\n0,0,5\n", "line 1: there are two columns named");
        row("cut.svg", "<svg>\n<path d='M0 0 9 9'/>", "line 2: the file is cut off");
        row("empty.svg", inSvg("<text>Road</text>"), "no path");
        row("repeats.svg",
            inSvg("<path id='a' d='M0 0L9 9'/><g id='b'>" + QByteArray("<use href='#a'/>").repeated(2000) + "</g>" +
                  QByteArray("<use href='#b'/>").repeated(2000)),
            "repeats its shapes too often");
        row("deep.svg", inSvg(QByteArray("<g>").repeated(300)), "nest more than 200 deep");
    }

    static void aBadFileNamesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf(QTest::currentDataTag(), bytes), message);
    }
};

CHICANE_SUITE(LineReadersTest)

} // namespace chicane

#include "line_readers_test.moc"
