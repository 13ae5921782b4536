#include "core/edit/roads.h"
#include "core/formats/sage/game_properties.h"
#include "core/formats/sage/roads_ini.h"
#include "core/model/catalogue.h"
#include "core/network/sage_drawing.h"
#include "core/network/topology.h"
#include "tests/core/formats/sage/round_trips.h"
#include "tests/support/fixtures.h"
#include "tests/support/sage_samples.h"
#include "tests/support/suite.h"

#include <set>

namespace chicane::sage {
namespace {

/// Each drawn road's type and ends, as a map holds them. A map joins all that ends at one place, so of the roads
/// between two places only the first is drawn.
QStringList segmentsOf(const Document& document)
{
    const auto placeOf = [&](NodeId end) {
        return QString("%1,%2").arg(float(document[end].position.x)).arg(float(document[end].position.y));
    };
    QStringList segments;
    std::set<std::pair<QString, QString>> joined;
    for (const Road& road : document.all<Road>()) {
        const QString from = placeOf(road.from);
        const QString to = placeOf(road.to);
        if (isDrawn(document, road.id) && joined.insert(std::minmax(from, to)).second && !road.bridge)
            segments.append(QStringList{iniToken(document[road.type].name), from, to}.join(u' '));
    }
    return segments;
}

} // namespace

class EditedMapTest : public QObject {
    Q_OBJECT

private slots:
    static void aMapBecomesAProjectInMetres()
    {
        const Document document = imported(smallMap());
        QCOMPARE(segmentsOf(document),
                 QStringList({"TwoLane 25,25 0,25", "TwoLane 25,25 75,25", "TwoLane 25,25 25,62.5"}));
        QCOMPARE(document.all<Node>().size(), 5);
        QCOMPARE(document.settings().terrain->heights[10], 31.25F);
        QVERIFY(document[fromSource<Road>(document, 7)].bridge);
        QCOMPARE(layOutAsSage(document).straights.size(), 3U);

        const Object& tree = document[fromSource<Object>(document, 6)];
        QVERIFY(tree.position == (Vec2{10, 15}));
        QCOMPARE(tree.heading, 90);
        QCOMPARE(tree.lift, 2);
        QCOMPARE(textOf(tree, "objectName"), "Old oak");
        const Stage& stage = document[firstStage(document)];
        QVERIFY(stage.shows(tree.layer) && !stage.shows(document[fromSource<Object>(document, 9)].layer));
        QCOMPARE(stage.route.size(), 3);
        QCOMPARE(bytesOf(imported(smallMap())), bytesOf(document));
        QCOMPARE(lossesAsMap(document), "");
    }

    static void theStageKeepsOffMarkingsAndCliffs()
    {
        MapFile map = smallMap();
        addSegment(map, "Sidewalk", {0, 900}, {2000, 900});
        addSegment(map, "TwoLane", {10, 0}, {10, -2000});
        const Document document = imported(map);
        COMPARE_NEAR(firstPath(document).length(), 137.5, 5);
    }

    static void odditiesSurviveAProject()
    {
        MapFile map = smallMap();
        addMapObject(map, "Stray", {1, 1}, MapObject::RoadEnd);
        addSegment(map, "Stra\xdf\x65 \"1\";", {-0.0, 0}, {0, 0});
        map.objects.back().name = "Other";
        map.objects.back().flags |= 0x8000 | MapObject::Angled;
        addSegment(map, "", {100, 100}, {0, 100});
        addSegment(map, "TwoLane", {std::nan(""), 0}, {1e30, 0});
        addMapObject(map, "Spinning", {5, 5}).angle = std::numeric_limits<float>::infinity();
        addMapObject(map, "Ancient", {6, 6}).chunk = {map.file.names.intern("Object"), 1, "tail"};
        map.objects.push_back({{map.file.names.intern("Foreign"), 2, "bytes"}, true});
        addMapObject(map, "Stray", {2, 2}, MapObject::RoadStart);

        const Document document = savedAndOpened(imported(map));
        QCOMPARE(document.all<Road>().size(), 6);
        QCOMPARE(writeMap({document}).value(), map.plainBytes());
        VERIFY_CONTAINS(readMap({map.plainBytes()})->notes.join(' '), "kept but not shown: 5.");
    }

    static void aStrayStartNeverPairsWithAnotherEnd()
    {
        MapFile map = smallMap();
        addMapObject(map, "TwoLane", {1, 1}, MapObject::RoadStart);
        addMapObject(map, "Between", {2, 2});
        addMapObject(map, "TwoLane", {3, 3}, MapObject::RoadEnd);
        Document document = imported(map);
        document.remove(fromSource<Object>(document, 13));
        QCOMPARE(segmentsOf(imported(exported(document))), segmentsOf(document));
    }

    static void aNewRoadNeverPartsAHiddenSegment()
    {
        MapFile map = smallMap();
        map.objects.clear();
        addSegment(map, "TwoLane", {1e30, 0}, {});
        Document document = imported(map);
        const RoadTypeId type = document.add(bundledRoadType("Dirt"));
        Node end;
        const NodeId from = document.add(end);
        end.position = {50, 0};
        document.add(Road{{}, from, document.add(end), type});
        QVERIFY(rolesOf(exported(document).objects) ==
                (std::vector{Role::RoadStart, Role::End, Role::RoadStart, Role::End}));
    }

    static void changesTouchOnlyTheirOwnObjects()
    {
        Document document = imported(smallMap());
        document.change(fromSource<Road>(document, 2), [](Road& road) { road.end.cap = true; });
        document.change(fromSource<Object>(document, 6), [](Object& tree) {
            tree.position.x = 11;
            tree.heading = 0;
            tree.lift = 1;
        });
        document.change(fromSource<Object>(document, 10),
                        [](Object& stop) { stop.properties["waypointName"] = QString("Café"); });

        const MapFile map = exported(document);
        QCOMPARE(differingObjects(map, smallMap()), QList<int>({3, 6, 10}));
        QCOMPARE(map.objects[3].flags, 0x84U);
        const MapObject& tree = map.objects[6];
        QCOMPARE(QList<float>({tree.x, tree.y, tree.z, tree.angle}), QList<float>({44, 60, 4, float(pi / 2)}));
        QCOMPARE(map.objects[10].dictionary.text(map.file.names, "waypointName"), "Caf\xe9");
        QCOMPARE(map.file.find("FutureChunk")->payload, "opaque");
    }

    static void aCutRoadKeepsItsRecordAndGainsOne()
    {
        const Document before = imported(smallMap());
        const Document document = splitRoad(before, fromSource<Road>(before, 2), 20).document;
        const MapFile map = exported(document);
        QCOMPARE(map.objects.size(), 14U);
        QCOMPARE(segmentsOf(imported(map)), segmentsOf(document));
        QCOMPARE(map.objects[2].dictionary.bytes(), smallMap().objects[2].dictionary.bytes());
    }

    static void copiesGetTheirOwnNamesAndErasedWaypointsLoseTheirLinks()
    {
        Document document = imported(smallMap());
        for (const int index : {6, 9})
            document.add(document[fromSource<Object>(document, index)]);
        document.remove(fromSource<Object>(document, 11));

        const MapFile map = exported(document);
        const auto text = [&](size_t index, const char* key) {
            return map.objects.at(index).dictionary.text(map.file.names, key);
        };
        QCOMPARE(text(6, "objectName"), "Old oak");
        QVERIFY(text(11, "objectName").startsWith("Old oak_"));
        QVERIFY(text(12, "waypointName").startsWith("Stop 1_"));
        QCOMPARE(map.waypointIdOf(map.objects[12]), 4);
        QCOMPARE(map.links.size(), 1U);
        QCOMPARE(map.links[0].to, 2);
    }

    static void anotherHeightGridIsSampledAtTheMapsOwn()
    {
        Document document = imported(smallMap());
        Settings settings = document.settings();
        settings.terrain = Terrain{{0, 0}, 2, {5, 50, 5, 50}};
        document.put(settings);
        QCOMPARE(exported(document).heights.samples.first(4), QList<quint16>({32, 32, 255, 255}));
        VERIFY_CONTAINS(lossesAsMap(document), "keeps its size");
        VERIFY_CONTAINS(lossesAsMap(document), "39.8 m of height, so 75% of it");
    }

    static void aNewRoadKeepsItsPlaceBeforeTheMapsOwn()
    {
        Document document = imported(smallMap());
        document.change(nth<Road>(document, 0), [](Road& road) { road.source.reset(); });
        QCOMPARE(segmentsOf(imported(exported(document))), segmentsOf(document));
    }

    static void anyEditsComeBackAsTheyWereMade()
    {
        for (int seed = 1; seed <= qEnvironmentVariable("CHICANE_SEEDS", "4").toInt(); ++seed) {
            Dice dice(seed);
            Document document = imported(smallMap());
            for (int edit = 0; edit < 30; ++edit)
                document = randomEdit(document, dice);
            Settings settings = document.settings();
            settings.asSage = true;
            document.put(settings);
            for (const Road& road : Table(document.all<Road>())) {
                const bool isSpan = textOf(document[road.type], bridgeProperty).has_value();
                document.change(road.id, [&](Road& own) { own.bridge = isSpan; });
            }
            QCOMPARE(segmentsOf(imported(exported(document))), segmentsOf(document));
        }
    }
};

CHICANE_SUITE(EditedMapTest)

} // namespace chicane::sage

#include "edited_map_test.moc"
