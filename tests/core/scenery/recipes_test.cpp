#include "core/drive/pace.h"
#include "core/formats/project_file.h"
#include "core/generate/recipe.h"
#include "tests/core/scenery/dressing.h"

namespace chicane {

class RecipesTest : public QObject {
    Q_OBJECT

    static double closestApproach(const StagePath& path)
    {
        constexpr double step = 12;
        constexpr size_t neighbours = 8;
        std::vector<Vec2> points;
        for (int i = 0; i * step < path.length(); ++i)
            points.push_back(path.sample(i * step).pose.position);
        double least = std::numeric_limits<double>::infinity();
        for (size_t a = 0; a < points.size(); ++a) {
            for (size_t b = a + neighbours; b < std::min(points.size(), points.size() + a - neighbours); ++b)
                least = std::min(least, norm(points[a] - points[b]));
        }
        return least;
    }

private slots:
    static void aCircuitIsAClosedLapOfItsLengthThatKeepsClearOfItself()
    {
        for (int seed = 0; seed < qEnvironmentVariable("CHICANE_SEEDS", "24").toInt(); ++seed) {
            Dice dice(seed);
            Recipe recipe{Recipe::Kind::Circuit, std::uint64_t(seed), std::round(dice.between(1200, 6000))};
            recipe.bends = dice.between(0, 2);
            const Document document = addGenerated({}, recipe).document;
            VERIFY_OK(readProject(bytesOf(document), QDir::root()));
            const StagePath path = firstPath(document);
            QVERIFY(path.closed());
            COMPARE_NEAR(path.length(), recipe.length, 0.5);
            QVERIFY2(closestApproach(path) > 30,
                     qPrintable(QString("seed %1: %2 m").arg(seed).arg(closestApproach(path))));
        }
    }

    static void aHighwayWrapsAtItsHeadingAndHeight()
    {
        for (const double length : {Recipe::lengths.min, 3600.0, 20'000.0}) {
            const Document document = addGenerated({}, {Recipe::Kind::Highway, 7, length}).document;
            VERIFY_OK(readProject(bytesOf(document), QDir::root()));
            const StagePath path = firstPath(document);
            QVERIFY(path.repeats() && !path.closed());
            COMPARE_NEAR(path.length(), length, 0.01);
            COMPARE_NEAR(path.sample(length).pose.heading, path.sample(0).pose.heading, 1e-6);
            COMPARE_NEAR(path.sample(length).height, path.sample(0).height, 1e-6);
        }
    }

    static void bothMeetADrivingTimeAndFollowFromTheSeed()
    {
        for (const auto kind : {Recipe::Kind::Highway, Recipe::Kind::Circuit}) {
            Recipe recipe{kind, 5};
            recipe.seconds = 90;
            const Document document = addGenerated({}, recipe).document;
            COMPARE_NEAR(drivingSeconds(document, firstPath(document)), 90, 0.5);
            QCOMPARE(bytesOf(addGenerated({}, recipe).document), bytesOf(document));
            ++recipe.seed;
            QVERIFY(bytesOf(addGenerated({}, recipe).document) != bytesOf(document));
        }
    }

    static void aSecondStageGoesBesideTheFirstWhichStaysAsItWas()
    {
        const Document first = addGenerated(newProject(), {Recipe::Kind::Circuit}).document;
        QCOMPARE(first.all<Stage>().size(), 1);
        const auto [both, second] = addGenerated(first, {Recipe::Kind::Circuit});
        VERIFY_OK(readProject(bytesOf(both), QDir::root()));
        QVERIFY(both[second].name != both[firstStage(both)].name);
        for (const Span& span : first.all<Span>())
            QVERIFY(both[span.id] == span);
        const double eastmost = Network(first).bounds().max.x;
        for (const Leg leg : both[second].route)
            QVERIFY(both[both.startOf(leg)].position.x > eastmost);
    }

    static void theNightSampleIsTheHighwayRecipe()
    {
        QCOMPARE(bytesOf(sampleProject("night-highway")), bytesOf(addGenerated({}, {}).document));
    }
};

CHICANE_SUITE(RecipesTest)

} // namespace chicane

#include "recipes_test.moc"
