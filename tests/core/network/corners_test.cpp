#include "core/network/surveyor.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class CornersTest : public QObject {
    Q_OBJECT

private slots:
    static void aHundredMetreBendEndsWhereTheReferenceSays_data()
    {
        QTest::addColumn<int>("turn");
        QTest::addColumn<double>("ahead");
        QTest::addColumn<double>("aside");
        QTest::newRow("30") << 30 << 94.9916 << 25.4529;
        QTest::newRow("90") << 90 << 60.5144 << 60.5144;
        QTest::newRow("180") << 180 << 0.0 << 48.6076;
        QTest::newRow("90 left") << -90 << 60.5144 << -60.5144;
    }

    static void aHundredMetreBendEndsWhereTheReferenceSays()
    {
        QFETCH(int, turn);
        QFETCH(double, ahead);
        QFETCH(double, aside);
        const StagePath path = firstPath(fromBendRows("0,100," + QByteArray::number(turn)));
        COMPARE_NEAR(path.length(), 100, 1e-6);
        COMPARE_NEAR(path.sample(100).pose.position.y, ahead, 1e-4);
        COMPARE_NEAR(path.sample(100).pose.position.x, aside, 1e-4);
    }

    static void headingEasesAcrossAllNodesOfABend_data()
    {
        QTest::addColumn<double>("turn");
        QTest::addColumn<int>("nodes");
        QTest::newRow("120") << 120.0 << 1;
        QTest::newRow("hairpin") << 180.0 << 2;
        QTest::newRow("210 left") << -210.0 << 2;
        QTest::newRow("loop") << 360.0 << 3;
        QTest::newRow("spiral") << 730.0 << 7;
    }

    static void headingEasesAcrossAllNodesOfABend()
    {
        QFETCH(double, turn);
        QFETCH(int, nodes);
        const Document document = fromBendRows("10,210," + QByteArray::number(turn) + "\n210,220,0");
        QCOMPARE(document.all<Node>().size(), nodes + 2);
        QCOMPARE(firstBends(document).size(), 1);

        const StagePath path = firstPath(document);
        for (int step = 0; step <= 40; ++step) {
            const double t = step / 40.0;
            const PathSample at = path.sample(10 + 200 * t);
            COMPARE_NEAR(degrees(at.pose.heading), turn * (3 * t * t - 2 * t * t * t), 1e-5);
            COMPARE_NEAR(at.curvature, radians(turn) * 6 * t * (1 - t) / 200, 1e-7);
            COMPARE_NEAR(norm(path.sample(10.1 + 200 * t).pose.position - at.pose.position), 0.1, 1e-5);
        }
        COMPARE_NEAR(path.sample(110).curvature, 1.5 * radians(turn) / 200, 1e-7);
    }

    static void anArcIsInscribedInItsCorner()
    {
        const Document document = roadThrough({{0, 0}, {0, 100}, {100, 100}}, {CurveKind::Arc, 30});
        const Bend bend = firstBends(document).at(0);
        COMPARE_NEAR(bend.start, 70, 1e-6);
        COMPARE_NEAR(bend.length(), 15 * pi, 1e-6);
        for (const double along : {3.0, 20.0, 40.0})
            COMPARE_NEAR(norm(firstPath(document).sample(70 + along).pose.position - Vec2{30, 70}), 30, 1e-6);
    }

    static void curvesThatOverrunALegShrinkInProportionAndKeepTheirSize()
    {
        Document document = roadThrough({{0, 0}, {0, 500}, {60, 500}, {60, 1000}}, {CurveKind::Arc, 40});
        document.change(nth<Node>(document, 2), [](Node& node) { node.corner.size = 80; });
        const std::vector<Bend> bends = firstBends(document);
        COMPARE_NEAR(1 / bends[0].peakCurvature, 20, 1e-6);
        COMPARE_NEAR(1 / bends[1].peakCurvature, -40, 1e-6);
        COMPARE_NEAR(bends[0].end, bends[1].start, 1e-6);
        QCOMPARE(document[nth<Node>(document, 1)].corner.size, 40);
    }

    static void onlyAnOverrunOfMoreThanAMillimetreShrinks()
    {
        const auto scaleAt = [](double radius) {
            const Document document = roadThrough({{0, 0}, {0, 50}, {100, 50}}, {CurveKind::Arc, radius});
            return Surveyor(document).corner(nth<Node>(document, 1))->scale;
        };
        QCOMPARE(scaleAt(50.0009), 1);
        QVERIFY(scaleAt(50.0011) < 1);
    }

    static void theInsideOfATightCornerIsClippedNotFolded_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<double>("size");
        QTest::newRow("tight arc") << int(CurveKind::Arc) << 1.5;
        QTest::newRow("tight eased") << int(CurveKind::Eased) << 5.0;
        QTest::newRow("sharp") << int(CurveKind::Eased) << 0.0;
    }

    static void theInsideOfATightCornerIsClippedNotFolded()
    {
        QFETCH(int, kind);
        QFETCH(double, size);
        const Document document = roadThrough({{0, 0}, {0, 50}, {50, 50}}, {CurveKind(kind), size});
        const RoadShape shape = Surveyor(document).shape(nth<Road>(document, 0));
        double nearestToKink = 1;
        for (size_t i = 1; i < shape.ribs.size(); ++i) {
            const Rib& from = shape.ribs[i - 1];
            const Rib& to = shape.ribs[i];
            // The left halves and the right halves both keep their winding.
            QVERIFY(cross(from.at(3.9) - from.centre, to.centre - from.centre) >= -1e-6);
            QVERIFY(cross(to.at(3.9) - from.at(3.9), to.centre - from.at(3.9)) >= -1e-6);
            // The road stays on its own side of the line that halves the corner.
            QVERIFY(to.at(3.9).x + to.at(3.9).y <= 50 + 1e-6);
            nearestToKink = std::min(nearestToKink, norm(to.at(3.9) - Vec2{3.9, 46.1}));
        }
        QVERIFY(nearestToKink < 0.01);
    }
};

CHICANE_SUITE(CornersTest)

} // namespace chicane

#include "corners_test.moc"
