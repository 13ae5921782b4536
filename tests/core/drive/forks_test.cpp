#include "core/drive/test_drive.h"
#include "core/edit/joining.h"
#include "core/generate/town.h"
#include "core/geometry/biarc.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class ForksTest : public QObject {
    Q_OBJECT

    /// North to a Y. The stage goes left, and a branch right.
    static Document forked()
    {
        Document document = star({180, 315, 45}, 150);
        document.change(firstStage(document), [&](Stage& stage) {
            stage.route = {{nth<Road>(document, 0), true}, {nth<Road>(document, 1)}};
            stage.branches = {{{nth<Road>(document, 2)}}};
        });
        return document;
    }

    static double eastingAfterDriving(const Document& document, double steerAtFork)
    {
        const Network network(document);
        TestDrive drive(network, firstStage(document), {}, 0);
        for (int tick = 0; tick < 3000 && !drive.car().finished; ++tick)
            drive.advance({0.4, 0, drive.forkAhead() && drive.car().distance > 135 ? steerAtFork : 0}, 0.05);
        return drive.car().finished ? StagePath(network, firstStage(document), drive.taken())
                                          .sample(drive.car().distance)
                                          .pose.position.x
                                    : 0;
    }

private slots:
    static void theDriverChoosesBySteering()
    {
        COMPARE_NEAR(eastingAfterDriving(forked(), 1), 106, 1);
        COMPARE_NEAR(eastingAfterDriving(forked(), -1), -106, 1);
        COMPARE_NEAR(eastingAfterDriving(forked(), 0), -106, 1);
    }

    static void aForkSurvivesEditsToItsRoads()
    {
        COMPARE_NEAR(eastingAfterDriving(splitRoad(forked(), nth<Road>(forked(), 2), 60).document, 1), 106, 1);
    }

    static void aBrokenForkIsFoundWhicheverWayIsTaken()
    {
        const Document apart = detachRoads(forked(), {nth<Road>(forked(), 2)});
        QVERIFY(breaksIn(forked(), forked()[firstStage(forked())]).isEmpty());
        QVERIFY(breaksIn(apart, apart[firstStage(apart)]) == QList{apart[nth<Road>(apart, 2)].from});
    }

    static void aRoadAcrossABendDoesNotMakeTheCarSwerve()
    {
        const StagePath path = firstPath(withRoad(fromBendRows("30,130,60\n130,200,0"), {-60, 50}, {80, 110}));
        for (int step = 0; step < path.length() * 2; ++step)
            QVERIFY(path.sample(step / 2.0).curvature > -1.0 / 200);
    }

    static void theLineThroughEveryCrossingIsSmoothAndOnTheRoad()
    {
        const Network network(sampleProject("town"));
        const PlanCamera above{{1200, 1500}, {130, -30}, 3};
        const QImage paved = planPicture(network.document(), above, Shading::Mask);
        for (const BranchChoice& taken : {BranchChoice(), BranchChoice{0}}) {
            const StagePath path(network, firstStage(network.document()), taken);
            QVERIFY(path.closed());
            for (int step = 1; step < path.length() * 4; ++step) {
                const Pose from = path.sample((step - 1) / 4.0).pose;
                const Pose to = path.sample(step / 4.0).pose;
                COMPARE_NEAR(to.heading, from.heading, 0.25 / 5);
                COMPARE_NEAR(norm(to.position - from.toPlan({0, 0.25})), 0, 0.01);
                QCOMPARE(paved.pixel(int(above.toScreen({to.position}).x), int(above.toScreen({to.position}).y)),
                         white);
            }
        }
    }

    static void aTurnBetweenAnyTwoArmsArrivesWithoutADetour()
    {
        for (const double gap : {0.0, 1e-12, 1e-6, 1.0, 45.0, 90.0, 179.0, 180.0, 270.0, 360.0}) {
            for (const double reach : {5.0, 40.0, 300.0}) {
                const Pose from{{0, -20}, 0};
                const Pose to{directionOf(radians(180 + gap)) * reach, radians(180 + gap)};
                const auto [first, second] = biarcBetween(from, to);
                QVERIFY(first.length + second.length <= 2 * norm(to.position - from.position));
                COMPARE_NEAR(norm(second.end().position - to.position), 0, 1e-4);
                COMPARE_NEAR(norm(second.end().ahead() - to.ahead()), 0, 1e-6);
            }
        }
    }

    static void everyCompilerGeneratesTheTownOfTheSample()
    {
        QVERIFY(bytesOf(generateTown(90, 1)) == bytesOf(sampleProject("town")));
    }

    static void aGeneratedTownHasEveryKindOfCrossingAndTheRoadsAskedFor()
    {
        for (const int count : {int(townRoadCounts.min), 777}) {
            const Document town = generateTown(count, 4);
            QCOMPARE(town.all<Road>().size(), count);
            QStringList kinds = crossingKinds(town);
            kinds.removeDuplicates();
            QCOMPARE(kinds, QStringList({"T", "X", "Yasym", "Ysym", "patch"}));
            QVERIFY(firstPath(town).closed());
            QCOMPARE(bytesOf(generateTown(count, 4)), bytesOf(town));
            QVERIFY(std::abs(firstPath(generateTown(count, 5)).length() - firstPath(town).length()) > 1);
        }
    }
};

CHICANE_SUITE(ForksTest)

} // namespace chicane

#include "forks_test.moc"
