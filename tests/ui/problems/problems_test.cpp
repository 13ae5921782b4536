#include "app/problems/problem_model.h"
#include "app/problems/problem_watch.h"
#include "tests/core/checks/checked.h"
#include "tests/ui/window_driver.h"

namespace chicane {

class ProblemsTest : public QObject {
    Q_OBJECT

    static void waitForCheck(WindowDriver& user)
    {
        QVERIFY(QTest::qWaitFor([&] { return ProblemWatch::of(user.workspace()).isCurrent(); }, 120'000));
        user.settle();
    }

    static void openList(WindowDriver& user)
    {
        user.click("tab.problems");
        waitForCheck(user);
    }

private slots:
    static void aRowLeadsToItsCulpritAndItsFixCanBeUndone()
    {
        WindowDriver user(blockedStage());
        openList(user);
        QCOMPARE(user.textOf("tab.problems"), "Problems 3");

        user.click(user.within("problem.1", 0.3, 0.25));
        QCOMPARE(idsIn<Object>(user.editor().selection()).size(), 2);
        COMPARE_NEAR(user.editor().playhead(), 175, 0.01);
        QVERIFY((user.onPlan(Vec2{0, 200}) - user.within("plan")).manhattanLength() <= 3);

        user.click("problem.1.fix");
        waitForCheck(user);
        QVERIFY(user.find("problems.none"));
        user.key("Ctrl+Z");
        waitForCheck(user);
        QCOMPARE(user.textOf("tab.problems"), "Problems 3");
    }

    static void aFindingIsWaivedAndRestored()
    {
        WindowDriver user(blockedStage());
        openList(user);
        user.click("problem.1.waive");
        waitForCheck(user);
        QCOMPARE(user.document().settings().waivers.size(), 1);
        QCOMPARE(user.textOf("tab.problems"), "Problems 2");

        user.click("problems.waived");
        user.click("problem.1.waive");
        waitForCheck(user);
        QVERIFY(user.document().settings().waivers.isEmpty());
        QCOMPARE(user.textOf("tab.problems"), "Problems 3");
    }

    static void theInspectorHasTheThresholds()
    {
        WindowDriver user(blockedStage());
        openList(user);
        user.click("problems.thresholds");
        user.typeInto("roomToSpare", "1");
        QVERIFY(user.document().settings().thresholds == (Properties{{"roomToSpare", 1.0}}));
        user.typeInto("roomToSpare", "0.2");
        QVERIFY(user.document().settings().thresholds.isEmpty());
    }

    static void aLostImageIsRelinked()
    {
        Document document = roadThrough({{0, 0}, {0, 400}});
        const RoadTypeId type = nth<RoadType>(document, 0);
        document.change(type, [](RoadType& own) { own.texture = {"/nowhere/road.png"}; });
        WindowDriver user(document);
        const QString found = user.pathOf("found.png");
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QVERIFY(image.save(found));
        openList(user);
        user.click("problem.1.fix");
        user.answerFileDialog(found);
        waitForCheck(user);
        QCOMPARE(user.document()[type].texture.path, found);
        QVERIFY(user.find("problems.none"));
    }

    static void anotherProjectStartsAnotherList()
    {
        WindowDriver user(blockedStage());
        user.editor().reset(sampleProject("coast"));
        user.editor().reset(roadThrough({{0, 0}, {0, 400}, {400, 400}}, {CurveKind::Arc, 1}));
        openList(user);
        QCOMPARE(user.textOf("tab.problems"), "Problems 1");
    }

    static void aLongListStartsFoldedAndMakesOnlyTheRowsInView()
    {
        constexpr int count = 3000;
        Document document = roadThrough({{0, 0}, {0, 20.0 * count + 20}});
        Object cone = document[addCone(document, 10, 3)];
        for (int i = 1; i < count; ++i) {
            cone.place->distance += 20;
            document.add(cone);
        }
        WindowDriver user(document);
        openList(user);
        QCOMPARE(user.find("problems")->property("count"), 1);
        user.click(user.within("problem.0", 0.3));
        QCOMPARE(user.find("problems")->property("count"), count + 1);
        QVERIFY(user.find("problem.2") && !user.find("problem.100"));

        ProblemModel second;
        second.setWorkspace(&user.workspace());
        QCOMPARE(second.warnings(), count);
    }
};

CHICANE_SUITE(ProblemsTest)

} // namespace chicane

#include "problems_test.moc"
