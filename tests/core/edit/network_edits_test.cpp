#include "core/edit/drawing.h"
#include "core/edit/fragments.h"
#include "core/edit/joining.h"
#include "core/edit/objects.h"
#include "core/edit/routing.h"
#include "core/edit/stages.h"
#include "core/edit/transforming.h"
#include "core/model/catalogue.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class NetworkEditsTest : public QObject {
    Q_OBJECT

    static RecordSet allRoads(const Document& document)
    {
        std::vector<RecordId> records;
        for (const Road& road : document.all<Road>())
            records.emplace_back(road.id);
        return records;
    }

private slots:
    static void aRoadMakesACrossingWithEachRoadItMeets()
    {
        Document document = withRoad(roadThrough({{0, 0}, {0, 300}}), {100, 0}, {100, 300});
        document = withRoad(document, {0, 100}, {200, 100});
        QCOMPARE(crossingKinds(document), QStringList({"T", "X"}));
        QCOMPARE(firstPath(document).length(), 300);
        // Through a crossing that is there already, it adds arms to that.
        QCOMPARE(crossingKinds(withRoad(document, {60, 60}, {140, 140})), QStringList({"T", "patch"}));
        QCOMPARE(crossingKinds(withRoad(document, {-50, 200}, {150, 200}, true)), QStringList({"T", "X"}));
    }

    static void cuttingACurveKeepsItsCourse_data()
    {
        QTest::addColumn<Document>("document");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("arc") << roadThrough({{0, 0}, {0, 200}, {200, 200}}, {CurveKind::Arc, 100}) << 0.001;
        QTest::newRow("eased") << fromBendRows("60,230,60\n230,300,0") << 1.0;
    }

    static void cuttingACurveKeepsItsCourse()
    {
        QFETCH(Document, document);
        QFETCH(double, tolerance);
        const StagePath before = firstPath(document);
        const Made<Node> split = splitRoad(document, nth<Road>(document, 0), 125);
        COMPARE_NEAR(norm(split.document[split.id].position - before.sample(125).pose.position), 0, 1e-6);
        const Network after(split.document);
        for (int distance = 0; distance < 290; distance += 10)
            COMPARE_NEAR(after.nearestRoad(before.sample(distance).pose.position, 10)->at.gap, 0, tolerance);
    }

    static void aRoadFromACornerCanCutThatCornersBend()
    {
        const Document hairpin = fromBendRows("50,250,170\n250,300,0");
        const Network network(hairpin);
        for (const Node& corner : hairpin.all<Node>()) {
            const Result<DrawnRoad> drawn = drawRoad(network, {corner.position, corner.height, corner.id}, {{50, 60}},
                                                     *hairpin.all<RoadType>().begin(), false);
            VERIFY_OK(drawn);
            QCOMPARE(drawn->document[drawn->nodes.back()].position, (Vec2{50, 60}));
            QVERIFY(drawn->document.armsOf(drawn->nodes.front()).size() > 1);
        }
    }

    static void splittingEveryRoadOfALongBendKeepsTheStage()
    {
        const Document hairpin = fromBendRows("50,250,300\n250,300,0");
        QList<RoadId> roads;
        for (const Road& road : hairpin.all<Road>())
            roads.append(road.id);
        const Document split = splitInHalf(Network(hairpin), roads);
        QVERIFY(split.all<Road>().size() >= 2 * hairpin.all<Road>().size());
        COMPARE_NEAR(firstPath(split).length(), 300, 2);
    }

    static void oneRoadCanCutACurveTwice()
    {
        const Document hairpin = fromBendRows("50,250,170\n250,300,0");
        const Document document = withRoad(hairpin, {-50, 110}, {200, 110});
        QCOMPARE(crossingKinds(document).size(), 2);
        QVERIFY(!firstPath(document).brokenAt());
        const Network network(document);
        const StagePath before = firstPath(hairpin);
        for (int distance = 0; distance < 300; distance += 10)
            QVERIFY(network.nearestRoad(before.sample(distance).pose.position, 0));
    }

    static void aRoundaboutJoinsItsRoadsAndLeadsTheStageRound()
    {
        const Document crossing = withRoad(roadThrough({{0, -100}, {0, 100}}), {-100, 0}, {100, 0});
        const Result<DrawnRoad> ring = drawRoundabout(Network(crossing), {}, 20, bundledRoadTypes().front());
        VERIFY_OK(ring);
        QCOMPARE(crossingKinds(ring->document).size(), 4);
        QVERIFY(!Network(ring->document).nearestRoad({}, 5));
        const Network network(ring->document);
        for (const Leg leg : ring->legs) {
            for (const Rib& rib : network.shape(leg.road)->ribs)
                COMPARE_NEAR(norm(rib.centre), 20, 0.3);
        }
        const StagePath path = firstPath(ring->document);
        QVERIFY(!path.brokenAt());
        // Counter-clockwise, so northwards by its east side.
        COMPARE_NEAR(path.sample(path.length() / 2).pose.position.x, 20, 1.5);
    }

    static void mergingTheEndsClosesALoopAndDetachingBreaksIt()
    {
        const Document open = roadThrough({{0, 0}, {0, 200}, {200, 200}, {200, 0}, {5, 0}});
        const Document closed = mergeNodes(open, {nth<Node>(open, 4)}, nth<Node>(open, 0));
        QVERIFY(firstPath(closed).closed());
        const Document apart = detachArms(closed, {nth<Node>(open, 2)});
        QVERIFY(firstPath(apart).brokenAt() == nth<Node>(open, 2));
        const Result<Document> joined =
            join(apart, {nth<Node>(apart, 2), nth<Node>(apart, 4)}, bundledRoadTypes().front());
        VERIFY_OK(joined);
        QVERIFY(firstPath(*joined).closed());
    }

    static void mergingARoadsEndsLeavesTheLoopsStart()
    {
        const Document loop = roadThrough({{0, 0}, {0, 300}, {200, 400}, {400, 300}, {400, 0}, {0, 0}});
        const Document merged = mergeSelection(Network(loop), {nth<Road>(loop, 2)}).value();
        QVERIFY(firstPath(merged).closed());
        QVERIFY(firstPath(merged).sample(0).pose == firstPath(loop).sample(0).pose);
    }

    static void aBuildingKeepsItsFacingOnLeavingARoad()
    {
        const Made<Object> house =
            placeObject(Network(roadThrough({{0, 0}, {300, 0}})), bundledObjectType("Town house"), {100, 20});
        const Network network(house.document);
        QCOMPARE(standingAt(network, house.document[house.id], {100, 500}).heading, 90);
    }

    static void aPastedTypeIsNotMistakenForAnotherWithItsId()
    {
        Document source = roadThrough({{0, 0}, {0, 100}});
        source.change(nth<RoadType>(source, 0), [](RoadType& type) { type.name = "Runway"; });
        const Document pasted =
            paste(Network(newProject()), fragmentOf(Network(source), allRoads(source)), {}).document;
        QCOMPARE(pasted[pasted[nth<Road>(pasted, 0)].type].name, "Runway");
    }

    static void joiningRoadsMakesOneOfThem()
    {
        const Document document = roadThrough({{0, 0}, {0, 50}, {0, 120}, {0, 200}});
        const Document joined = join(document, allRoads(document), {}).value();
        QCOMPARE(joined.all<Road>().size(), 1);
        QCOMPARE(firstPath(joined).length(), 200);
    }

    static void reversingRoadsMovesNothing()
    {
        const Document document = sampleProject("coast");
        const Document turned = reverseRoads(document, idsIn<Road>(allRoads(document)));
        const Network before(document);
        const Network after(turned);
        for (const Object& object : document.all<Object>())
            COMPARE_NEAR(norm(before.footing(object.id).position - after.footing(object.id).position), 0, 1e-6);
        COMPARE_NEAR(firstPath(turned).sample(250).height, firstPath(document).sample(250).height, 1e-6);
    }

    static void aReversedLoopKeepsItsStartLine()
    {
        const Document document = sampleProject("coast");
        const PathSample start = firstPath(reverseStage(document, firstStage(document)).value()).sample(0);
        COMPARE_NEAR(norm(start.pose.position - firstPath(document).sample(0).pose.position), 0, 0.002);
        COMPARE_NEAR(std::abs(start.pose.heading), pi, 1e-6);
    }

    static void aTransformTakesBendsAndObjectsAlong()
    {
        Document document = fromBendRows("50,150,200\n150,260,0");
        const ObjectId cone = addCone(document, 80, 6);
        const Document changed = transformed(Network(document), allRoads(document), {{10, 10}, radians(30), 2, true});
        const Bend bend = firstBends(changed).at(0);
        COMPARE_NEAR(bend.start, 100, 0.001);
        COMPARE_NEAR(bend.end, 300, 0.001);
        COMPARE_NEAR(degrees(bend.turn), -200, 0.001);
        COMPARE_NEAR(
            norm(Network(changed).footing(cone).position - firstPath(changed).sample(160).pose.toPlan({-6, 0})), 0,
            0.005);
    }

    static void aPastedCopyIsNeverJoinedToItsOriginal()
    {
        Document document = withRoad(roadThrough({{0, -100}, {0, 100}}), {-100, 0}, {100, 0});
        addCone(document, 40, 6);
        const Network network(document);
        Document pasted = paste(network, fragmentOf(network, allRoads(document)), {0, 0}).document;
        QCOMPARE(crossingKinds(pasted), QStringList({"X", "X"}));
        QCOMPARE(pasted.all<Object>().size(), 2);
        QCOMPARE(pasted.all<RoadType>().size(), 1);
        QVERIFY(pasted[nth<Node>(pasted, 5)].position != pasted[nth<Node>(pasted, 0)].position);
    }

    static void routesKeepToOneWayRoads()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {100, 100}, {100, 0}, {0, 0}});
        const auto legsBack = [&] {
            return shortestRoute(document, nth<Node>(document, 1), nth<Node>(document, 0)).value().size();
        };
        QCOMPARE(legsBack(), 1);
        document.change(nth<RoadType>(document, 0), [](RoadType& type) { type.lanes = {LaneDirection::Forward}; });
        QCOMPARE(legsBack(), 3);
    }
};

CHICANE_SUITE(NetworkEditsTest)

} // namespace chicane

#include "network_edits_test.moc"
