#include "core/edit/nodes.h"
#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/segments.h"
#include "core/network/sage_units.h"
#include "tests/core/formats/sage/round_trips.h"
#include "tests/support/networks.h"
#include "tests/support/sage_samples.h"
#include "tests/support/suite.h"

namespace chicane::sage {
namespace {

double gapToSegments(const Document& segments, Vec2 point)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Road& road : segments.all<Road>()) {
        const Vec2 from = segments[road.from].position;
        const Vec2 to = segments[road.to].position;
        least = std::min(least, norm(mix(from, to, nearestFraction(from, to, point)) - point));
    }
    return least;
}

Document slope(double metres, double rise)
{
    Document document = roadThrough({{0, 0}, {0, metres}});
    document.change(nth<Node>(document, 1), [&](Node& node) { node.height = rise; });
    return document;
}

} // namespace

class NewMapTest : public QObject {
    Q_OBJECT

private slots:
    static void curvesAreFollowedByOneChainOfSegments_data()
    {
        QTest::addColumn<bool>("arcs");
        QTest::newRow("eased") << false;
        QTest::newRow("arcs") << true;
    }

    static void curvesAreFollowedByOneChainOfSegments()
    {
        QFETCH(const bool, arcs);
        const Document document =
            arcs ? roadThrough({{0, 0}, {0, 90}, {80, 90}, {80, 20}, {200, -9}}, {CurveKind::Arc, 40})
                 : fromBendRows("20,120,30\n120,220,-180\n250,250,40\n300,330,90\n330,400,0");
        const Document segments = imported(exported(document));
        const Vec2 shift = segments[nth<Node>(segments, 0)].position - document[nth<Node>(document, 0)].position;
        const StagePath path = firstPath(document);
        for (int metre = 0; metre < path.length(); ++metre)
            COMPARE_NEAR(gapToSegments(segments, path.sample(metre).pose.position + shift), 0, segmentTolerance + 0.01);

        QVERIFY(segments.all<Road>().size() < 60);
        QCOMPARE(segments.all<Node>().size(), segments.all<Road>().size() + 1);
        COMPARE_NEAR(firstPath(segments).length(), path.length(), 0.005 * path.length());
    }

    static void sageCornersStayAtTheirNodes()
    {
        Document document = roadThrough({{0, 0}, {0, 90}, {80, 90}});
        document = setCornerKind(document, nth<Node>(document, 1), CornerKind::Tight);
        const MapFile map = exported(document);
        QList<quint32> flags;
        for (const MapObject& object : map.objects)
            flags.append(object.flags);
        QCOMPARE(flags, QList<quint32>({0x02, 0x44, 0x42, 0x04, 0, 0}));
    }

    static void itHasWhatTheGameNeeds()
    {
        const MapFile map = exported(star({0, 90, 180}));
        QByteArrayList chunks;
        for (const Chunk& chunk : map.file.chunks)
            chunks.append(map.file.names.nameOf(chunk.name));
        QCOMPARE(chunks.join(' '), "HeightMapData BlendTileData WorldInfo SidesList ObjectsList PolygonTriggers "
                                   "GlobalLighting WaypointsList");
        const Bounds playable{{}, map.heights.positionOf(map.heights.samples.size() - 1) - Vec2{300, 300}};
        QSet<QByteArray> ids;
        for (const MapObject& object : map.objects) {
            QVERIFY(playable.contains(object.position()));
            ids.insert(object.dictionary.text(map.file.names, "uniqueID"));
        }
        QCOMPARE(ids.size(), 8);
        QCOMPARE(map.objects[7].dictionary.text(map.file.names, "waypointName"), "Player_2_Start");
        QCOMPARE(map.waypointIdOf(map.objects[7]), 2);
        QCOMPARE(exported(Document()).objects.size(), 2U);
    }

    static void theLandCarriesTheRoadAtItsHeights()
    {
        const Document document = slope(300, 20);
        const Document back = imported(exported(document));
        const StagePath path = firstPath(document);
        const HeightGrid land = toSage(*back.settings().terrain);
        const Vec2 start = back[nth<Node>(back, 0)].position;
        const auto landAt = [&](double distance) { return land.heightAt(toSage(start + Vec2{0, distance})) / 4; };
        for (int metre = 0; metre <= 300; metre += 10)
            COMPARE_NEAR(landAt(metre) - landAt(0), path.sample(metre).height, 0.2);
    }

    static void objectsGoOnlyUnderTheGamesNames()
    {
        Document document = slope(100, 0);
        const ObjectId cone = addCone(document, 50, 6);
        QCOMPARE(exported(document).objects.size(), 4U);
        VERIFY_CONTAINS(lossesAsMap(document), "one of the game's: \"Cone\"");

        document.change(document[cone].type,
                        [](ObjectType& type) { type.properties[objectProperty] = QString("RoadCone"); });
        const MapFile map = exported(document);
        QCOMPARE(map.objects[2].name, "RoadCone");
        QVERIFY(map.objects[2].position() - map.objects[0].position() == (Vec2{24, 200}));
        QVERIFY(!lossesAsMap(document).contains("Cone"));
    }

    static void onlyAStraightSpanBecomesABridge()
    {
        Document document = roadThrough({{0, 0}, {0, 50}, {0, 100}, {0, 150}, {80, 150}});
        for (const int road : {1, 3})
            document.change(nth<Road>(document, road), [](Road& own) { own.bridge = true; });
        const MapFile map = exported(document);
        QCOMPARE(map.objects[2].name, "ConcreteTwoLane");
        QVERIFY(map.objects[2].has(MapObject::BridgeStart) && map.objects[3].has(MapObject::BridgeEnd));
        VERIFY_CONTAINS(lossesAsMap(document), "will lie on the ground: 1.");
    }

    static void aCreditTravelsWithTheMap()
    {
        Document document = slope(100, 0);
        Settings settings;
        settings.credit = "© OpenStreetMap contributors";
        document.put(settings);
        QCOMPARE(imported(exported(document)).settings().credit, settings.credit);
        VERIFY_CONTAINS(lossesAsMap(document), settings.credit);
    }

    static void lossesAndLimitsAreListed()
    {
        const QString plain = lossesAsMap(slope(100, 0));
        QCOMPARE(plain.count('\n'), 1);
        VERIFY_CONTAINS(plain, "add them to its own: \"Two-lane\"");
        VERIFY_CONTAINS(plain, "no verges");
        VERIFY_CONTAINS(lossesAsMap(slope(300, 60)), "cut off flat");
        VERIFY_CONTAINS(lossesAsMap(slope(1500, 35)), "need splitting, lie at: \"0, 750\"");
        VERIFY_CONTAINS(lossesAsMap(slope(1500, 0)), "may not cope");
        VERIFY_CONTAINS(lossesAsMap(star({0, 70, 140, 210, 280})), "no patches");
        VERIFY_CONTAINS(writeMap({slope(11'000, 0)}).error().message, "limited to 10090 m a side");

        MapFile crowded = smallMap();
        for (int i = 0; i < 4000; ++i)
            addSegment(crowded, "Sidewalk", {i / 10.0, 500}, {i / 10.0, 510});
        for (int i = 0; i < 200; ++i) {
            addMapObject(crowded, "Concrete", {900, 1.0 * i}, MapObject::BridgeStart);
            addMapObject(crowded, "Concrete", {950, 1.0 * i}, MapObject::BridgeEnd);
        }
        const QString limits = lossesAsMap(imported(crowded));
        VERIFY_CONTAINS(limits, "make 4004 pieces");
        VERIFY_CONTAINS(limits, "GameData.ini): \"Sidewalk\".");
        VERIFY_CONTAINS(limits, "201 bridges");
    }
};

CHICANE_SUITE(NewMapTest)

} // namespace chicane::sage

#include "new_map_test.moc"
