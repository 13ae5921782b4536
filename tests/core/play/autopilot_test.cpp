#include "core/base/parallel.h"
#include "core/edit/joining.h"
#include "core/generate/recipe.h"
#include "core/generate/town.h"
#include "core/play/autopilot.h"
#include "core/play/verdict.h"
#include "tests/core/play/obstacles.h"
#include "tests/support/fixtures.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class AutopilotTest : public QObject {
    Q_OBJECT

    static Verdict driven(const Document& document)
    {
        return autopilotVerdict(Network(document), firstStage(document), {});
    }

    static QString problemsIn(const Document& document)
    {
        const Network network(document);
        QString problems;
        for (const Stage& stage : document.all<Stage>()) {
            for (const Verdict& verdict : autopilotVerdicts(network, stage.id))
                problems += verdict.finished ? QString() : stage.name + ": " + verdict.problem + '\n';
        }
        return problems;
    }

private slots:
    static void itFinishesEverySampleAndBranch()
    {
        for (const QFileInfo& sample : QDir(sourcePath("resources/samples")).entryInfoList({"*.chicane"}))
            QCOMPARE(problemsIn(sampleProject(sample.baseName())), "");
    }

    static void itFinishesAHundredGeneratedStagesOfEachKind()
    {
        constexpr int seeds = 100;
        std::vector<QString> problems(seeds);
        parallelFor(seeds, [&](int seed) {
            for (const auto kind : {Recipe::Kind::Highway, Recipe::Kind::Circuit})
                problems[size_t(seed)] += problemsIn(addGenerated(newProject(), {kind, std::uint64_t(seed)}).document);
            problems[size_t(seed)] += problemsIn(generateTown(120, std::uint64_t(seed)));
        });
        for (size_t seed = 0; seed < problems.size(); ++seed)
            QVERIFY2(problems[seed].isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(problems[seed])));
    }

    static void itStopsBeforeABlockAndNamesThePlace()
    {
        const Verdict verdict = driven(withBarriers(fromBendRows("0,900,0"), 500, {-3, -1, 1, 3}));
        QVERIFY(!verdict.finished && verdict.crashes == 0);
        COMPARE_NEAR(verdict.distance, 496, 3);
        COMPARE_NEAR(verdict.position->y, verdict.distance, 1e-6);
        VERIFY_CONTAINS(verdict.problem, QString("stopped at %1 m").arg(std::lround(verdict.distance)));
    }

    static void itFindsTheGapsInAChicane()
    {
        const Document first = withBarriers(fromBendRows("0,900,0"), 500, {-0.5, 1.5, 3.5});
        const Verdict verdict = driven(withBarriers(first, 525, {-3.5, -1.5, 0.5}));
        QVERIFY(verdict.finished);
        QCOMPARE(verdict.crashes, 0);
    }

    static void theEndOfABrokenRouteIsNoFinish()
    {
        const Document whole = roadThrough({{0, 0}, {0, 200}, {50, 400}});
        QVERIFY(driven(whole).finished);
        VERIFY_CONTAINS(driven(detachRoads(whole, {nth<Road>(whole, 1)})).problem, "breaks off at 200 m");
        QVERIFY(!driven(newProject()).finished);
    }

    static void aBlockOnOneBranchFailsThatBranch()
    {
        Document document = star({180, 315, 45}, 150);
        document.change(firstStage(document), [&](Stage& stage) {
            stage.route = {{nth<Road>(document, 0), true}, {nth<Road>(document, 1)}};
            stage.branches = {{{nth<Road>(document, 2)}}};
        });
        const std::vector<Verdict> ways =
            autopilotVerdicts(Network(withBarriers(document, 220, {-3, -1, 1, 3})), firstStage(document));
        QVERIFY(ways.size() == 2 && !ways[0].finished && ways[1].finished);
        COMPARE_NEAR(ways[1].position->x, 106, 3);
    }

    static void itKeepsToTheRoadAndSlowsForAHairpin()
    {
        const Document document = fromBendRows("400,440,170\n440,600,0");
        const Network network(document);
        const SafeSpeeds safe(document, firstPath(document));
        QVERIFY(safe.at(100) == topSpeed && safe.at(390) < 35 && safe.at(420) < 15);
        TestDrive drive(network, firstStage(document), {}, 0);
        for (Autopilot autopilot; !drive.car().finished && !autopilot.hasGivenUp();) {
            drive.step(autopilot.inputFor(drive).controls());
            QVERIFY(!drive.car().offRoad);
        }
        COMPARE_NEAR(drive.car().time, drivingSeconds(document, firstPath(document)), 1.5);
    }
};

CHICANE_SUITE(AutopilotTest)

} // namespace chicane

#include "autopilot_test.moc"
