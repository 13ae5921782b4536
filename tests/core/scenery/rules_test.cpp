#include "core/edit/bend_numbers.h"
#include "core/edit/erasing.h"
#include "core/edit/fragments.h"
#include "core/edit/joining.h"
#include "core/edit/prefabs.h"
#include "core/edit/stages.h"
#include "core/formats/formats.h"
#include "core/formats/project_file.h"
#include "core/generate/town.h"
#include "core/model/validation.h"
#include "tests/core/scenery/dressing.h"

namespace chicane {

class RulesTest : public QObject {
    Q_OBJECT

    static std::vector<Vec2> placesOf(const Document& document)
    {
        std::vector<Vec2> places;
        for (const Prop& prop : allProps(document))
            places.push_back(prop.footing.position);
        std::sort(places.begin(), places.end(), [](Vec2 a, Vec2 b) {
            return std::pair(std::round(a.y * 2 + 0.13), a.x) < std::pair(std::round(b.y * 2 + 0.13), b.x);
        });
        return places;
    }

    static void compareNear(const std::vector<Vec2>& actual, const std::vector<Vec2>& expected)
    {
        QCOMPARE(actual.size(), expected.size());
        for (const Vec2 place : expected)
            QVERIFY(std::any_of(actual.begin(), actual.end(), [&](Vec2 other) { return norm(other - place) < 0.05; }));
    }

private slots:
    static void aRowStandsEverySoManyMetresAcrossRoads()
    {
        Document document = roadThrough({{0, 0}, {0, 70}, {0, 130}, {0, 400}});
        dress(document, "Street lamps", {10, 200}, [](Span& row) { row.side = Side::Left; });
        const std::vector<Vec2> places = placesOf(document);
        QCOMPARE(places.size(), 8);
        for (size_t i = 0; i < places.size(); ++i)
            COMPARE_NEAR(norm(places[i] - Vec2{-3.9 - 1.9, 10 + 24 * double(i)}), 0, 1e-3);
    }

    static void aScatterKeepsToItsBandAndChangesWithItsSeed()
    {
        Document document = roadThrough({{0, 0}, {0, 900}});
        const SpanId woods = dress(document, "Woods", {0, 900});
        const std::vector<Vec2> places = placesOf(document);
        QCOMPARE(places.size(), 200);
        for (const Vec2 place : places)
            QVERIFY((Range{3.9 + 7, 3.9 + 75}.contains(std::abs(place.x))));
        QVERIFY(placesOf(*readProject(bytesOf(document), QDir::root())) == places);
        document.change(woods, [](Span& span) { ++span.seed; });
        QVERIFY(placesOf(document) != places);
    }

    static void chevronsMarkOnlyTheOutsideOfTightBends()
    {
        Document document = fromBendRows("50,150,90\n250,450,-10\n500,600,-90\n600,700,0");
        dress(document, "Chevrons", {0, 700});
        const Network network(document);
        const StagePath path(network, firstStage(document));
        std::map<bool, int> counts;
        forEachPropBeside(network, path, passesOver(path, {0, 700}), [&](const Prop&, double distance, double offset) {
            QVERIFY((offset < 0 ? Range{50, 150} : Range{500, 600}).contains(distance));
            ++counts[offset < 0];
        });
        QCOMPARE(counts[true], 6);
        QCOMPARE(counts[false], 6);
    }

    static void rulesKeepClearOfOtherRoadsAndCrossings()
    {
        Document document = generateTown(60, 1);
        const double length = firstPath(document).length();
        const SpanId woods = dress(document, "Woods", {0, length}, [](Span& span) { span.interval = 2; });
        const SpanId row = dress(document, "Street lamps", {0, length}, [](Span& span) { span.interval = 3; });
        const Network network(document);
        int planted = 0;
        for (const Prop& prop : allProps(document)) {
            if (prop.owner != RecordId(woods) && prop.owner != RecordId(row))
                continue;
            ++planted;
            QVERIFY(!network.nearestRoad(prop.footing.position, 1));
            for (const NodeId node : network.nodesIn(Bounds::around(prop.footing.position, 6)))
                QVERIFY(document.armsOf(node).size() < 3);
        }
        QVERIFY(planted > 1000);
    }

    static void waterAndTunnelsClearRulesOnlyInStagesThatShowThem()
    {
        Document document = roadThrough({{0, 0}, {0, 500}, {0, 1000}});
        dress(document, "Woods", {0, 1000}, [](Span& span) { span.interval = 1; });
        dress(document, "Highway lamps", {0, 1000});
        const size_t unhindered = allProps(document).size();
        const LayerId layer = document.add(Layer{{}, "Works"});
        dress(document, "Lake", {130, 470}, [&](Span& span) { span.layer = layer; });
        dress(document, "Tunnel", {600, 800}, [&](Span& span) { span.layer = layer; });
        QCOMPARE(allProps(document).size(), unhindered);

        document.change(firstStage(document), [&](Stage& stage) { stage.show(layer, true); });
        for (const Vec2 place : placesOf(document)) {
            const double lost = 90 * std::pow((place.y - 300) / 170, 2);
            QVERIFY(!(Range{7 + lost / 4, 97 - 0.75 * lost}.contains(-place.x - 3.9)));
            QVERIFY(!(Range{600, 800}.contains(place.y)) || std::abs(place.x) > 18);
        }
        QVERIFY(allProps(document).size() > unhindered / 2);
    }

    static void aLakeIsAParabola()
    {
        const Span lake = bundledSpan("Lake").span;
        const SpanPiece piece{{}, {}, {0, 340}, false, 0, 340};
        QCOMPARE(waterAcross(lake, piece, 170).size(), lake.width);
        QCOMPARE(waterAcross(lake, piece, 85).size(), 0.75 * lake.width);
        QCOMPARE(waterAcross(lake, piece, 0).size(), 0);
        QCOMPARE(waterAcross(lake, piece, 340).size(), 0);
    }

    static void lengtheningAnEarlyStraightLeavesLaterThingsOnTheirRoads()
    {
        Document document = fromBendRows("100,200,40\n400,500,-70\n700,800,50\n800,1000,0");
        const SpanId tunnel = dress(document, "Tunnel", {520, 640});
        const SpanId gate = dress(document, "Checkpoint", {820, 820});
        dress(document, "Woods", {0, 1000});
        dress(document, "Chevrons", {0, 1000});
        dress(document, "Tree row", {660, 900});
        addCone(document, 430, 3);
        const Document longer =
            *setBendNumber(document, firstStage(document), 0, BendField::Straight, 350, Following::IsCarried);
        COMPARE_NEAR(firstPath(longer).length(), 1250, 1e-6);
        COMPARE_NEAR(distancesOf(longer, tunnel).min, 770, 1e-3);
        COMPARE_NEAR(distancesOf(longer, tunnel).max, 890, 1e-3);
        COMPARE_NEAR(distancesOf(longer, gate).min, 1070, 1e-3);

        const auto later = [&](const Document& version, Vec2 shift) {
            std::vector<Vec2> places;
            for (const Prop& prop : allProps(version)) {
                if (prop.road != nth<Road>(document, 0))
                    places.push_back(prop.footing.position - shift);
            }
            return places;
        };
        QVERIFY(later(document, {}).size() > 150);
        compareNear(later(longer, {0, 250}), later(document, {}));
    }

    static void spansKeepTheirPlacesAndSidesThroughRoadEdits()
    {
        Document document = roadThrough({{0, 0}, {0, 200}, {0, 400}, {0, 600}});
        const SpanId row = dress(document, "Street lamps", {50, 550}, [](Span& span) { span.side = Side::Right; });
        const std::vector<Vec2> places = placesOf(document);
        const RoadId first = nth<Road>(document, 0);
        for (const Document& edited :
             {splitRoad(document, first, 30).document, splitRoad(document, first, 120).document,
              reverseRoads(document, {first}), *dissolveNode(document, nth<Node>(document, 1))}) {
            COMPARE_NEAR(distancesOf(edited, row).min, 50, 1e-3);
            COMPARE_NEAR(distancesOf(edited, row).max, 550, 1e-3);
            compareNear(placesOf(edited), places);
        }
        COMPARE_NEAR(distancesOf(*erase(document, {first}), row).size(), 350, 1e-3);
        QVERIFY(erase(document, {first, nth<Road>(document, 1), nth<Road>(document, 2)})->all<Span>().empty());
        VERIFY_CONTAINS(erase(document, {document[row].types.front()}).error().message, "still in use");
    }

    static void aSpanLiesAcrossALoopsStartLine()
    {
        Document document = roadThrough({{0, 0}, {0, 400}, {400, 400}, {400, 0}, {0, 0}}, {CurveKind::Arc, 50});
        const double lap = firstPath(document).length();
        const Range across = distancesOf(document, dress(document, "Lake", {lap - 100, lap + 60}));
        COMPARE_NEAR(across.min, lap - 100, 1e-2);
        COMPARE_NEAR(across.max, lap + 60, 1e-2);
        const SpanId whole = dress(document, "Kerbs", {0, lap});
        const SpanId start = dress(document, "Start", {0, 0});
        COMPARE_NEAR(distancesOf(document, whole).size(), lap, 1e-2);
        COMPARE_NEAR(distancesOf(document, start).max, 0, 1e-2);
    }

    static void anEndIsLedAlongTheRoadsAndBackPastTheStart()
    {
        Document document = roadThrough({{0, 0}, {0, 200}, {0, 400}, {0, 600}});
        const SpanId wall = dress(document, "Stone wall", {250, 300}, [](Span& span) { span.side = Side::Left; });
        const Network network(document);
        const auto ledTo = [&](qsizetype road, double distance) {
            document.put(withEndAt(network, document[wall], nth<Road>(document, road), distance));
            return distancesOf(document, wall);
        };
        QVERIFY((ledTo(2, 100) == Range{250, 500}));
        QVERIFY((ledTo(1, 150) == Range{250, 350}));
        QVERIFY((ledTo(0, 20) == Range{20, 250}));
        const Network turned(document);
        QVERIFY(spansOn(turned, firstPath(document)).front().isOn(-1));
    }

    static void aRuleTurnsIntoTheObjectsThatItPlanted()
    {
        Document document = fromBendRows("50,150,90\n150,300,0");
        const QList<SpanId> rules{dress(document, "Woods", {0, 300}), dress(document, "City blocks", {160, 300})};
        const Document single = turnedIntoObjects(Network(document), rules, {});
        QVERIFY(single.all<Span>().empty() && single.all<Object>().size() > 40);
        compareNear(placesOf(single), placesOf(document));
    }

    static void aPrefabsCopiesChangeTogetherAndUnpack()
    {
        Document document = fromBendRows("0,300,0");
        const QList<ObjectId> cones{addCone(document, 50, 6), addCone(document, 54, 8), addCone(document, 58, 7)};
        const std::vector<Vec2> places = placesOf(document);
        auto [grouped, first] = *groupIntoPrefab(Network(document), cones);
        QCOMPARE(grouped.all<Object>().size(), 1);
        compareNear(placesOf(grouped), places);

        Object copy = grouped[first];
        copy.place->distance += 60;
        grouped.add(copy);
        const ObjectId fourth = addCone(grouped, 62, 9);
        const Document extended = groupIntoPrefab(Network(grouped), {first, fourth})->document;
        QCOMPARE(placesOf(extended).size(), 8);
        const Document unpacked = unpackPrefabs(Network(extended), {first});
        QCOMPARE(unpacked.all<Object>().size(), 5);
        compareNear(placesOf(unpacked), placesOf(extended));
    }

    static void prefabsLoseNothingAndNeverNest()
    {
        Document document = fromBendRows("0,300,0");
        const QList<ObjectId> cones{addCone(document, 50, 6), addCone(document, 54, 8)};
        const auto [grouped, whole] = *groupIntoPrefab(Network(document), cones);
        document.change(cones.back(), [](Object& cone) { cone.properties["points"] = 5.0; });
        VERIFY_CONTAINS(groupIntoPrefab(Network(document), cones).error().message, "cannot keep");

        Document nested = grouped;
        const ObjectTypeId palm = adopt(nested, bundledObjectType("Palm"));
        nested.change(document[cones.front()].type, [&](ObjectType& cone) { cone.parts = {{palm, {}}}; });
        VERIFY_CONTAINS(checkChanges(grouped, nested).error().message, "another prefab");
    }

    static void aForestTooThickToExportIsRefusedAtOnce()
    {
        std::vector<Vec2> places(120);
        for (size_t i = 0; i < places.size(); ++i)
            places[i].y = 4000 * double(i);
        Document document = roadThrough(places);
        dress(document, "Woods", {0, 476'000}, [](Span& woods) { woods.interval = 0.5; });
        VERIFY_CONTAINS(writerNamed("gltf")->write({document, firstStage(document)}).error().message,
                        "more than 1000000 objects");
    }

    static void inReverseTheStartAndTheFinishChangePlaces()
    {
        Document document = fromBendRows("0,500,0");
        dress(document, "Start", {50, 50});
        const SpanId finish = dress(document, "Finish", {450, 450});
        document = *reverseStage(document, firstStage(document));
        QCOMPARE(asMetBy(document, firstStage(document), document[finish]).kind, SpanKind::Start);
        QCOMPARE(allProps(document).size(), 2);
        for (const Prop& gantry : allProps(document))
            QCOMPARE(document[gantry.type].name, gantry.footing.position.y > 250 ? "Start gantry" : "Finish gantry");
    }

    static void pastedRoadsBringTheirSpansAndWhatThoseName()
    {
        Document document = fromBendRows("0,300,0");
        const LayerId layer = document.add(Layer{{}, "Game"});
        dress(document, "Trigger", {20, 80}, [&](Span& span) { span.layer = layer; });
        dress(document, "Tree row", {0, 120});
        const Document fragment =
            *readProject(bytesOf(fragmentOf(Network(document), {nth<Road>(document, 0)})), QDir::root());
        const Document pasted = paste(Network(newProject()), fragment, {}).document;
        VERIFY_OK(readProject(bytesOf(pasted), QDir::root()));
        QCOMPARE(pasted[pasted[nth<Span>(pasted, 0)].custom].name, "Trigger");
        QVERIFY(pasted[firstStage(pasted)].layers.contains(pasted[nth<Span>(pasted, 0)].layer));
        QCOMPARE(allProps(pasted).size(), 20);
    }

    static void everyKindOfSpanAndPropertyIsReadBackAsItWas()
    {
        Document document = fromBendRows("0,1000,0");
        for (const SpanPreset& preset : bundledSpans())
            dress(document, preset.name, {100, 300}, [](Span& span) {
                span.properties = {{"yes", true}, {"number", 0.1}, {"=text \"ü\"", QString("a\nb")}};
            });
        const Result<Document> loaded = readProject(bytesOf(document), QDir::root());
        VERIFY_OK(loaded);
        for (const Span& span : document.all<Span>())
            QVERIFY((*loaded)[span.id] == span);

        const auto refusal = [&](const char* from, const char* to) {
            return readProject(bytesOf(document).replace(from, to), QDir::root()).error().message;
        };
        VERIFY_CONTAINS(refusal(R"("yes":true)", R"("yes":[1])"), R"("yes" must be a number, text, true or false)");
        VERIFY_CONTAINS(refusal(R"("interval":12)", R"("interval":0)"), R"("interval" is 0)");
        VERIFY_CONTAINS(refusal(R"("kind":"kerb")", R"("kind":"curb")"), "must be one of");
    }
};

CHICANE_SUITE(RulesTest)

} // namespace chicane

#include "rules_test.moc"
