#include "core/formats/project_file.h"
#include "core/formats/routes/stage_import.h"
#include "tests/core/formats/routes/route_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class StageImportTest : public QObject {
    Q_OBJECT

    static SourceLine traced(int steps, const std::function<SourcePoint(double share)>& pointAt)
    {
        SourceLine line;
        for (int step = 0; step <= steps; ++step)
            line.points.push_back(pointAt(double(step) / steps));
        return line;
    }

    static SourceLine through(const std::vector<Vec2>& places)
    {
        SourceLine line;
        for (const Vec2 place : places)
            line.points.push_back({place});
        return line;
    }

    static SourceLine ring(double laps)
    {
        return traced(400, [&](double share) { return SourcePoint{directionOf(2 * pi * laps * share) * 200}; });
    }

    static Vec2 onEight(double laps) { return {400 * std::cos(2 * pi * laps), 150 * std::sin(4 * pi * laps)}; }
    static Import fitted(const SourceLine& line, const FitOptions& options = {})
    {
        return stagesFrom({{line}}, options).value();
    }

    static double steepestGrade(const StagePath& path)
    {
        double steepest = 0;
        for (int metre = 1; metre < int(path.length()); ++metre)
            steepest = std::max(steepest, std::abs(path.sample(metre).height - path.sample(metre - 1).height));
        return steepest;
    }

private slots:
    static void aSampledRoadGetsItsOwnCornersBack()
    {
        const StagePath road =
            firstPath(roadThrough({{0, 0}, {0, 400}, {300, 500}, {350, 900}, {800, 850}}, {CurveKind::Arc, 90}));
        const Document fit = fitted(traced(700, [&](double share) {
                                 return SourcePoint{road.sample(share * road.length()).pose.position};
                             })).document;
        QCOMPARE(fit.all<Node>().size(), 5);
        COMPARE_NEAR(norm(fit[nth<Node>(fit, 2)].position - Vec2{300, 500}), 0, 0.5);
        COMPARE_NEAR(fit[nth<Node>(fit, 2)].corner.size, 90, 3);
    }

    static void anyLineIsPassedWithinTheTolerance()
    {
        const int rounds = std::max(60, qEnvironmentVariableIntValue("CHICANE_SEEDS"));
        for (int seed = 0; seed < rounds; ++seed) {
            // From smooth curves to scribbles, with repeated points, dead reversals, and sometimes a loop.
            Dice dice(seed);
            const double wildness = std::pow(dice.between(0, 1), 3) * pi;
            const double stride = std::pow(10, dice.between(-0.2, 2.3));
            Pose pen;
            SourceLine line = traced(int(dice.between(4, 70)), [&](double share) {
                pen.heading += dice.between(0, 1) < 0.03 ? pi : dice.between(-wildness, wildness);
                pen.position +=
                    pen.ahead() * (share > 0.3 && dice.between(0, 1) < 0.1 ? 0 : stride * dice.between(1, 3));
                return SourcePoint{pen.position, dice.between(0, 30)};
            });
            if (seed % 3 == 0)
                line.points.push_back(line.points.front());
            const double tolerance = std::pow(10, dice.between(-1.3, 1));
            const Import import = fitted(line, {.tolerance = tolerance});
            const double furthest = furthestFromRoads(Network(import.document), import.sourceLines);
            QVERIFY2(furthest <= tolerance,
                     qPrintable(QString("seed %1: %2 of %3").arg(seed).arg(furthest).arg(tolerance)));
            QVERIFY(!firstPath(import.document).empty() && !firstPath(import.document).brokenAt());
            VERIFY_OK(readProject(bytesOf(import.document), QDir::root()));
        }
    }

    static void pointsCloseTogetherAreAllPassed()
    {
        Dice dice(2);
        const auto jittery = [&](double share) { return SourcePoint{directionOf(4 * share) * 12 + dice.within(0.3)}; };
        const Import import = fitted(traced(1500, jittery), {.tolerance = 1, .closeWithin = 0});
        QVERIFY(furthestFromRoads(Network(import.document), import.sourceLines) <= 1);
        QVERIFY(import.document.all<Node>().size() <= 8);
    }

    static void aNarrowRoadIsFollowedMoreClosely()
    {
        const SourceLine line = traced(300, [](double share) {
            return SourcePoint{{300 * share, 0.8 * std::sin(40 * share)}, {}, 2};
        });
        const Import import = fitted(line);
        QVERIFY(furthestFromRoads(Network(import.document), import.sourceLines) <= 0.5);
        QCOMPARE(fitted(line, {.tolerance = 2}).document.all<Node>().size(), 2);
    }

    static void aLoopClosesWithinTheGapAndStartsAtItsFirstPoint()
    {
        const StagePath lap = firstPath(fitted(ring(0.985)).document);
        QVERIFY(lap.closed());
        COMPARE_NEAR(lap.length(), 400 * pi, 4);
        QVERIFY(!firstPath(fitted(ring(0.975)).document).closed());
        QVERIFY(firstPath(fitted(ring(0.975), {.closeWithin = 40}).document).closed());
        QVERIFY(!firstPath(fitted(through({{0, 0}, {5, 1}, {10, 0}, {20, 0}})).document).closed());

        const Document square =
            fitted(through({{40, 0}, {200, 0}, {200, 200}, {-100, 200}, {-100, 0}, {30, 0}})).document;
        QCOMPARE(square.all<Node>().size(), 4);
        COMPARE_NEAR(norm(firstPath(square).sample(0).pose.position - Vec2{40, 0}), 0, 2);
    }

    static void aLapThatRunsOnPastItsStartDoesNotDoubleBack()
    {
        COMPARE_NEAR(firstPath(fitted(ring(1.015)).document).length(), 400 * pi, 4);
    }

    static void partsJoinInAnyOrderAndDirection()
    {
        const SourceLines parts{
            {through({{100, 0}, {200, 0}}), through({{400, 0}, {230, 0}}), through({{0, 0}, {90, 0}})}};
        QCOMPARE(stagesFrom(parts, {})->document.all<Stage>().size(), 3);
        const std::vector<StagePath> joined = pathsOf(stagesFrom(parts, {.joinParts = true})->document);
        QCOMPARE(joined.size(), 1U);
        COMPARE_NEAR(joined.front().length(), 400, 0.01);
        QCOMPARE(joined.front().sample(0).pose.position, Vec2());
    }

    static void noisyHeightsAreSmoothedAndCleanOnesKept()
    {
        const auto hill = [](double share) { return 100 + 12 * std::sin(4 * pi * share); };
        Dice dice(1);
        for (const double noise : {0.0, 3.0}) {
            SourceLine line = traced(400, [&](double share) {
                return SourcePoint{{0, 2000 * share}, hill(share) + noise * dice.between(-1, 1)};
            });
            line.points[77].height = {};
            *line.points[200].height += 20 * noise;
            const StagePath path = firstPath(fitted(line).document);
            COMPARE_NEAR(steepestGrade(path), 0.075, 0.05);
            for (int metre = 50; metre < 1950; metre += 10)
                COMPARE_NEAR(path.sample(metre).height, hill(metre / 2000.0), 0.45 + noise / 2);
        }
    }

    static void aFigureOfEightPassesOverItselfOnEveryLap()
    {
        for (const int laps : {1, 3}) {
            const Document document =
                fitted(traced(300 * laps, [&](double share) { return SourcePoint{onEight(share * laps)}; })).document;
            const std::vector<double> heights = heightsOver(Network(document), {});
            QCOMPARE(std::ssize(heights), 2 * laps);
            QVERIFY(heights[size_t(laps)] - heights[size_t(laps) - 1] > 5.5);
            QVERIFY(countOf<Road>(document, [](const Road& road) { return road.bridge; }) >= laps);
            QVERIFY(steepestGrade(firstPath(document)) < 0.12);
        }
    }

    static void heightsDecideWhichWayPassesOver()
    {
        for (const double rise : {-1.5, 1.5}) {
            const auto pointAt = [&](double share) {
                return SourcePoint{onEight(share), rise * std::sin(2 * pi * share)};
            };
            const StagePath path = firstPath(fitted(traced(300, pointAt)).document);
            std::map<bool, double> heightsByWay;
            for (int metre = 0; metre < int(path.length()); ++metre) {
                if (const PathSample at = path.sample(metre); norm(at.pose.position) < 2)
                    heightsByWay[at.pose.ahead().x < 0] = at.height;
            }
            COMPARE_NEAR(heightsByWay.at(true) - heightsByWay.at(false), std::copysign(6, rise), 0.8);
        }
    }

    static void theWayBackAlongTheSameRoadIsNoCrossing()
    {
        const auto weaving = [](double share) {
            return SourcePoint{{2 * std::sin(230 * share * share), 900 * std::sin(0.9 * pi * share)}};
        };
        QCOMPARE(Network(fitted(traced(400, weaving)).document).ground().heights(), Range());
    }

    static void theScaleAppliesToAllThatTheFileGives()
    {
        const SourceLine line{"", {{{0, 0}, 1, 0.8}, {{0, 30}, 2, 1.2}}};
        const StagePath path = firstPath(fitted(line, {.scale = 10}).document);
        COMPARE_NEAR(path.length(), 300, 1e-6);
        COMPARE_NEAR(path.sample(300).height, 20, 1e-6);
        COMPARE_NEAR(path.sample(150).width, 10, 0.25);
    }

    static void gridCoordinatesAreBroughtOntoThePlan()
    {
        const Import import = fitted(through({{500'000, 5'500'000}, {500'000, 5'500'400}}));
        QCOMPARE(firstPath(import.document).sample(0).pose.position, (Vec2{0, -200}));
        VERIFY_CONTAINS(import.notes.join(' '), "(500000, 5500200) was moved");
    }

    static void aCancelledImportFails()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY(!stagesFrom({{ring(1)}}, {}, progress));
    }
};

CHICANE_SUITE(StageImportTest)

} // namespace chicane

#include "stage_import_test.moc"
