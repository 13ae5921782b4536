#include "core/edit/erasing.h"
#include "core/edit/nodes.h"
#include "core/edit/objects.h"
#include "core/edit/stages.h"
#include "core/model/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class RoadEditsTest : public QObject {
    Q_OBJECT

    static Document loop() { return roadThrough({{0, 0}, {0, 300}, {300, 300}, {300, 0}, {0, 0}}); }

    /// The bend is one eased curve, with no straight or kink between its nodes.
    static void verifyOneSmoothBend(const Document& document, double length)
    {
        const Bend bend = firstBends(document).at(0);
        QCOMPARE(firstBends(document).size(), 1);
        COMPARE_NEAR(bend.length(), length, 0.005);
        const StagePath path = firstPath(document);
        for (const double t : {0.2, 0.5, 0.9})
            COMPARE_NEAR(path.sample(bend.start + t * length).curvature, bend.turn * 6 * t * (1 - t) / length, 1e-5);
    }

private slots:
    static void movingANodeMovesNoOther()
    {
        const Document document = loop();
        const Document moved = moveNodes(document, {nth<Node>(document, 1)}, Vec2{-40, 25});
        QVERIFY(moved.all<Node>().changesSince(document.all<Node>()) == std::vector{nth<Node>(document, 1)});
    }

    static void aHairpinStaysOneBendWhenItOrANeighbourMoves_data()
    {
        QTest::addColumn<QByteArray>("turn");
        for (const char* turn : {"180", "-210", "360"})
            QTest::newRow(turn) << QByteArray(turn);
    }

    static void aHairpinStaysOneBendWhenItOrANeighbourMoves()
    {
        QFETCH(QByteArray, turn);
        const Document document = fromBendRows("200,320," + turn + "\n320,520,0");
        verifyOneSmoothBend(moveNodes(document, {nth<Node>(document, 1)}, Vec2{35, 50}), 120);
        verifyOneSmoothBend(moveNodes(document, {nth<Node>(document, 0)}, Vec2{-60, 0}), 120);
        verifyOneSmoothBend(setCorner(document, nth<Node>(document, 2), {CurveKind::Eased, 170}), 170);
    }

    static void splittingAStraightAndJoiningItAgainMovesNothing()
    {
        Document document = loop();
        document.change(nth<Road>(document, 1), [](Road& road) { std::swap(road.from, road.to); });
        document.change(firstStage(document), [](Stage& stage) { stage.route[1].reversed = true; });
        const ObjectId cone = addCone(document, 400, 7);
        const Vec2 stands = Network(document).footing(cone).position;

        const Made<Node> split = splitRoad(document, nth<Road>(document, 1), 100);
        const Document joined = erase(split.document, {split.id}).value();
        for (const Document& edited : {split.document, joined}) {
            QVERIFY(firstPath(edited).closed());
            COMPARE_NEAR(firstPath(edited).length(), firstPath(document).length(), 1e-6);
            COMPARE_NEAR(norm(Network(edited).footing(cone).position - stands), 0, 0.002);
        }
        QCOMPARE(split.document.all<Road>().size(), 5);
        QCOMPARE(joined.all<Road>().size(), 4);
    }

    static void aLoopClosesUpOverAnyDeletedCorner()
    {
        for (qsizetype node = 0; node < 4; ++node) {
            const Document smaller = erase(loop(), {nth<Node>(loop(), node)}).value();
            QVERIFY(firstPath(smaller).closed());
            QCOMPARE(firstBends(smaller).size(), 3);
        }
    }

    static void deletingARoadOpensALoopAndDrawingItClosesItAgain()
    {
        Document document = loop();
        const ObjectId cone = addCone(document, 400, 7);
        const Road& road = document[nth<Road>(document, 1)];
        const Document open = erase(document, {road.id}).value();
        QVERIFY(!open.find(cone));
        QVERIFY(!firstPath(open).closed() && !firstPath(open).brokenAt());
        QCOMPARE(firstPath(open).stretches().size(), 3);

        const Made<Road> drawn = connectNodes(open, road.to, road.from, road.type).value();
        QVERIFY(firstPath(extendStage(drawn.document, firstStage(open), drawn.id).value()).closed());
    }

    static void drawingAcrossAGapMendsTheStage()
    {
        const Document document = roadThrough({{0, 0}, {0, 100}, {50, 200}, {50, 300}});
        const Road& road = document[nth<Road>(document, 1)];
        const Document broken = erase(document, {road.id}).value();
        QVERIFY(firstPath(broken).brokenAt() == road.from);
        const Made<Road> drawn = connectNodes(broken, road.from, road.to, road.type).value();
        QCOMPARE(firstPath(extendStage(drawn.document, firstStage(broken), drawn.id).value()).length(),
                 firstPath(document).length());
    }

    static void aTypeInUseIsNotDeleted()
    {
        VERIFY_CONTAINS(erase(loop(), {nth<RoadType>(loop(), 0)}).error().message, "\"Two-lane\" is still in use");
    }

    static void anObjectBelongsToTheRoadBesideItOrStandsFree()
    {
        const Network network(roadThrough({{0, 0}, {0, 300}}));
        const auto placed = [&](Vec2 position) {
            const Made<Object> made = placeObject(network, bundledObjectTypes().front(), position);
            return made.document[made.id];
        };
        QVERIFY((placed({-9, 250}).place == Place{nth<Road>(network.document(), 0), RoadEnd::End, 50}));
        QCOMPARE(placed({-9, 250}).offset, -9);
        QVERIFY(!placed({500, 100}).place);
        QVERIFY((placed({3, 320}).position == Vec2{3, 320}));
    }
};

CHICANE_SUITE(RoadEditsTest)

} // namespace chicane

#include "road_edits_test.moc"
