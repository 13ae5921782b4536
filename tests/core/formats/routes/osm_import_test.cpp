#include "core/edit/routing.h"
#include "core/formats/routes/geojson_writer.h"
#include "core/network/topology.h"
#include "tests/core/formats/routes/route_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class OsmImportTest : public QObject {
    Q_OBJECT

    struct Way {
        std::vector<int> nodes;
        QString tags; ///< Such as "highway=primary oneway=yes".
    };

    /// Nodes are numbered from 1, and come after the ways, as Overpass writes them.
    static QByteArray mapOf(const std::vector<Vec2>& nodes, const std::vector<Way>& ways)
    {
        QString xml = "<osm version='0.6'>\n";
        for (size_t way = 0; way < ways.size(); ++way) {
            xml += QString("<way id='%1'>").arg(way + 1);
            for (const int node : ways[way].nodes)
                xml += QString("<nd ref='%1'/>").arg(node);
            for (const QString& tag : ways[way].tags.split(' '))
                xml += QString("<tag k='%1' v='%2'/>").arg(tag.section('=', 0, 0), tag.section('=', 1));
            xml += "</way>\n";
        }
        for (size_t node = 0; node < nodes.size(); ++node)
            xml += QString("<node id='%1' %2/>\n").arg(node + 1).arg(onEarth("lon='%1' lat='%2'", nodes[node]));
        return (xml + "</osm>").toUtf8();
    }

    static Document networkOf(const std::vector<Vec2>& nodes, const std::vector<Way>& ways)
    {
        return importBytes("a.osm", mapOf(nodes, ways)).value().document;
    }

    static std::vector<Vec2> compass() { return {{-300, 0}, {300, 0}, {0, -300}, {0, 300}, {0, 0}, {-20, 0}, {20, 0}}; }

    static qsizetype junctionsIn(const Document& document)
    {
        return countOf<Node>(document, [&](const Node& node) { return drawnArms(document, node.id).size() >= 3; });
    }

private slots:
    static void waysMeetOnlyAtSharedNodes()
    {
        QCOMPARE(junctionsIn(networkOf(compass(), {{{1, 5, 2}, "highway=primary"}, {{3, 5, 4}, "highway=service"}})),
                 1);
        QCOMPARE(junctionsIn(networkOf(compass(), {{{1, 5, 2}, "highway=primary"}, {{3, 4}, "highway=service"}})), 0);
        const Document one = networkOf(compass(), {{{1, 5}, "highway=primary"},
                                                   {{2, 5}, "highway=primary"},
                                                   {{3, 5}, "highway=footway"},
                                                   {{4, 5}, "highway=service area=yes"}});
        QCOMPARE(one.all<Road>().size(), 1);
    }

    static void tagsChooseTheTypeAndTheDirection_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("ways");
        QTest::newRow("highway=residential") << "Residential street"
                                             << "east west";
        QTest::newRow("highway=primary lanes=4") << "Primary road, four lanes"
                                                 << "east west";
        QTest::newRow("highway=service surface=gravel oneway=-1") << "Service road, gravel, one-way"
                                                                  << "west";
        QTest::newRow("highway=motorway") << "Motorway, one-way"
                                          << "east";
        QTest::newRow("highway=motorway oneway=no") << "Motorway"
                                                    << "east west";
    }

    static void tagsChooseTheTypeAndTheDirection()
    {
        const Document document = networkOf(compass(), {{{1, 2}, QTest::currentDataTag()}});
        const Road& road = *document.all<Road>().begin();
        const Leg east{road.id, chordOf(document, {road.id}).x < 0};
        QTEST(document[road.type].name, "type");
        QTEST((QString(mayDrive(document, east) ? "east" : "") + (mayDrive(document, east.turned()) ? " west" : ""))
                  .trimmed(),
              "ways");
    }

    static void aBridgeRisesOverTheRoadBelowIt()
    {
        const Document document = networkOf(compass(), {{{1, 6}, "highway=primary"},
                                                        {{6, 7}, "highway=primary bridge=yes"},
                                                        {{2, 7}, "highway=primary"},
                                                        {{3, 4}, "highway=service"}});
        const Network network(document);
        QCOMPARE(countOf<Road>(document, [](const Road& road) { return road.bridge; }), 1);
        QCOMPARE(heightsOver(network, {}).front(), 0);
        COMPARE_NEAR(heightsOver(network, {}).back(), 6, 0.45);
        COMPARE_NEAR(heightsOver(network, {200, 0}).back(), 0, 0.45);
    }

    static void aTunnelIsASpanThatOtherRoadsPassOver()
    {
        const Document document = networkOf(compass(), {{{1, 6}, "highway=primary"},
                                                        {{6, 5}, "highway=primary tunnel=yes"},
                                                        {{7, 5}, "highway=primary tunnel=yes"},
                                                        {{7, 2}, "highway=primary"},
                                                        {{3, 4}, "highway=service"}});
        const Network network(document);
        QCOMPARE(document.all<Span>().size(), 1);
        const Span& tunnel = *document.all<Span>().begin();
        QCOMPARE(tunnel.kind, SpanKind::Tunnel);
        QCOMPARE(tunnel.extent.route.size(), 1);
        COMPARE_NEAR(network.shape(tunnel.extent.start.road)->line.length(), 40, 0.1);
        QVERIFY(heightsOver(network, {}).back() > tunnel.height + 1);
        VERIFY_CONTAINS(*writeGeoJson({document}), doubleQuoted("'tunnel':true"));
    }

    static void aRoundaboutStaysRoundAndOneWay()
    {
        std::vector<Vec2> nodes{{0, 200}, {0, -200}};
        Way ring{{}, "highway=primary junction=roundabout"};
        for (int step = 0; step < 16; ++step) {
            nodes.push_back(directionOf(-step * pi / 8) * 20);
            ring.nodes.push_back(3 + step);
        }
        ring.nodes.push_back(3);
        const Document document = networkOf(nodes, {ring, {{1, 3}, "highway=primary"}, {{2, 11}, "highway=primary"}});
        QCOMPARE(junctionsIn(document), 2);
        const Network network(document);
        for (const Road& road : document.all<Road>()) {
            if (!road.properties.contains("junction"))
                continue;
            const CentreLine& line = network.shape(road.id)->line;
            const Pose middle = line.poseAt(line.length() / 2);
            COMPARE_NEAR(norm(middle.position), 20, 1);
            QVERIFY(cross(middle.position, middle.ahead()) > 0 && !mayDrive(document, {road.id, true}));
        }
        QVERIFY(firstPath(document).length() > 400);
        QVERIFY(firstPath(networkOf(nodes, {ring})).closed());
    }

    static void doubledWaysTinyLoopsAndCoincidentNodesKeepTheirJunctions()
    {
        const std::vector<Vec2> nodes{{-100, 0},    {0, 0},        {50, 0},   {150, 0},
                                      {150.4, 0.3}, {150.4, -0.3}, {-100, 0}, {-100, 50}};
        const Document document = networkOf(nodes, {{{1, 2, 3, 4}, "highway=road"},
                                                    {{2, 3}, "highway=road"},
                                                    {{4, 5, 6, 4}, "highway=road"},
                                                    {{7, 1, 8}, "highway=road"}});
        QCOMPARE(junctionsIn(document), 4);
    }

    static void thePlaceAndTheCreditAreKeptAndExported()
    {
        const Document document = networkOf(compass(), {{{1, 2}, "highway=primary name=Höhenweg oneway=-1"}});
        QCOMPARE(document.settings().origin, (GeoOrigin{47, 7.5}));
        const QString exported = *writeGeoJson({document});
        VERIFY_CONTAINS(exported, doubleQuoted("'attribution':'© OpenStreetMap contributors, ODbL"));
        VERIFY_CONTAINS(exported, doubleQuoted("'name':'Höhenweg','oneway':true"));
        VERIFY_CONTAINS(exported, doubleQuoted("'coordinates':[[7.50394"));
    }

    static void aWayIsCutWhereItsNodesAreMissing()
    {
        const Result<Import> import = importBytes("a.osm", mapOf(compass(), {{{1, 6, 99, 7, 2}, "highway=primary"}}));
        COMPARE_NEAR(roadLengthOf(Network(import->document)), 560, 0.1);
        VERIFY_CONTAINS(import->notes.join(' '), "lacks their nodes: 1");
    }

    static void aBadFileIsRefused()
    {
        const QByteArray map = mapOf(compass(), {{{1, 2}, "highway=primary"}});
        VERIFY_CONTAINS(refusalOf("a.osm", map.chopped(20)), "line 9: the file is cut off");
        VERIFY_CONTAINS(refusalOf("a.osm.pbf", map), "damaged or not OpenStreetMap");
        VERIFY_CONTAINS(refusalOf("a.osm", mapOf(compass(), {{{1, 2}, "building=yes"}})), "no drivable roads");
        VERIFY_CONTAINS(refusalOf("a.osm", mapOf({}, {{{1, 2}, "highway=primary"}})), "not their nodes");
        VERIFY_CONTAINS(refusalOf("a.osm", mapOf({{}, {}}, {{{1, 2, 1}, "highway=primary"}})), "any length");
        const Progress progress;
        progress.cancel();
        QVERIFY(!importBytes("a.osm", map, {}, progress));
    }
};

CHICANE_SUITE(OsmImportTest)

} // namespace chicane

#include "osm_import_test.moc"
