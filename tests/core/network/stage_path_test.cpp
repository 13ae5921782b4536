#include "core/edit/profile.h"
#include "core/geometry/biarc.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class StagePathTest : public QObject {
    Q_OBJECT

    static Document square()
    {
        return roadThrough({{0, 0}, {0, 200}, {200, 200}, {200, 0}, {0, 0}}, {CurveKind::Arc, 50});
    }

private slots:
    static void theWayBetweenTwoMouthsInOnePlaceHasNoLength()
    {
        for (const double heading : {0.0, pi / 2, pi}) {
            const auto [first, second] = biarcBetween({{3, 4}, 0}, {{3, 4}, heading});
            QCOMPARE(first.length + second.length, 0);
            COMPARE_NEAR(norm(second.end().ahead() - directionOf(heading)), 0, 1e-9);
            COMPARE_NEAR(norm(second.end().position - Vec2{3, 4}), 0, 1e-9);
        }
    }

    static void aLoopStartsClearOfItsBends()
    {
        const Document document = square();
        const StagePath path = firstPath(document);
        QVERIFY(path.closed() && path.repeats());
        COMPARE_NEAR(path.length(), 400 + 100 * pi, 1e-6);
        COMPARE_NEAR(norm(path.sample(0).pose.position - Vec2{0, 50}), 0, 1e-6);
        COMPARE_NEAR(degrees(path.sample(path.length()).pose.heading), 360, 1e-6);
        COMPARE_NEAR(path.within(path.length() + 5), 5, 1e-9);

        const std::vector<Bend> bends = firstBends(document);
        QCOMPARE(bends.size(), 4);
        COMPARE_NEAR(bends.front().start, 100, 1e-6);
        COMPARE_NEAR(bends.back().end, path.length(), 1e-6);
    }

    static void aReversedStageTurnsTheOtherWayOverTheSameGround()
    {
        Document document = fromBendRows("20,120,200\n150,200,-40\n200,260,0");
        const StagePath forwards = firstPath(document);
        document.change(firstStage(document), [](Stage& stage) { stage.route = reversed(stage.route); });
        const StagePath backwards = firstPath(document);
        for (const double distance : {0.0, 70.0, 171.0, 260.0}) {
            COMPARE_NEAR(norm(forwards.sample(distance).pose.position - backwards.sample(260 - distance).pose.position),
                         0, 1e-6);
            COMPARE_NEAR(forwards.sample(distance).curvature, -backwards.sample(260 - distance).curvature, 1e-9);
        }
        COMPARE_NEAR(degrees(firstBends(document).at(1).turn), -200, 1e-6);
    }

    static void heightsAreSmoothAndNeverOvershoot()
    {
        Document document = roadThrough({{0, 0}, {0, 200}, {150, 300}, {150, 600}});
        const std::array heights{0.0, 10.0, 30.0, 12.0};
        for (qsizetype i = 0; i < 4; ++i)
            document.change(nth<Node>(document, i), [&](Node& node) { node.height = heights[size_t(i)]; });
        document = addProfilePoint(document, firstPath(document), Quantity::Height, 100, 4).document;

        const StagePath path = firstPath(document);
        COMPARE_NEAR(path.sample(100).height, 4, 1e-4);
        for (int metre = 1; metre + 1 < path.length(); ++metre) {
            const double here = path.sample(metre).height;
            QVERIFY(here >= 0 && here <= 30);
            COMPARE_NEAR(path.sample(metre - 1).height + path.sample(metre + 1).height, 2 * here, 0.01);
        }
        const double node = path.stretches()[1].start;
        QVERIFY(path.sample(node + 1).height - path.sample(node - 1).height > 0.1);
    }

    static void widthSwellsThroughAPoint()
    {
        Document document = fromBendRows("0,200,0");
        document = addProfilePoint(document, firstPath(document), Quantity::Width, 100, 12).document;
        const StagePath path = firstPath(document);
        QCOMPARE(path.sample(0).width, 7.8);
        COMPARE_NEAR(path.sample(50).width, 9.9, 1e-9);
        QCOMPARE(path.sample(100).width, 12);
    }

    static void duplicateAndZeroLengthRoadsStayButAreNotDrawn()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {100, 100}});
        const double length = firstPath(document).length();
        Road twin = document[nth<Road>(document, 0)];
        std::swap(twin.from, twin.to);
        const RoadId duplicate = document.add(twin);
        const RoadId stub = document.add(Road{{}, twin.from, twin.from, twin.type});
        document.change(firstStage(document), [&](Stage& stage) {
            stage.route = {{duplicate, true}, {stub}, stage.route[1]};
        });

        const Network network(document);
        QVERIFY(!network.shape(duplicate)->drawn && !network.shape(stub)->drawn);
        QCOMPARE(firstPath(document).length(), length);
    }

    static void aRouteWithAGapSaysWhere()
    {
        Document document = roadThrough({{0, 0}, {0, 100}, {0, 200}, {0, 300}});
        document.change(firstStage(document), [](Stage& stage) { stage.route.removeAt(1); });
        QVERIFY(firstPath(document).brokenAt() == nth<Node>(document, 1));
        QCOMPARE(firstPath(document).length(), 100);
    }
};

CHICANE_SUITE(StagePathTest)

} // namespace chicane

#include "stage_path_test.moc"
