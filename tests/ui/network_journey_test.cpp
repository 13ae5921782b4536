#include "core/tools/transform_tool.h"
#include "tests/support/networks.h"
#include "tests/ui/window_driver.h"

namespace chicane {

class NetworkJourneyTest : public QObject {
    Q_OBJECT

    static void chooseView(WindowDriver& user)
    {
        QFETCH_GLOBAL(bool, isometric);
        if (isometric) {
            user.click("view.isometric");
            user.key("E");
            user.key("]");
        }
        user.workspace().plan().moveCamera([](PlanCamera& camera) {
            camera.centre = {};
            camera.scale = camera.isometric() ? 0.85 : 0.7;
        });
    }

    static void clickThrough(WindowDriver& user, const std::vector<Vec2>& points)
    {
        for (const Vec2 point : points)
            user.click(user.onPlan(point));
    }

    static QStringList toolLabels(WindowDriver& user)
    {
        Overlay overlay;
        user.workspace().plan().tool().draw(overlay);
        QStringList texts;
        for (const Overlay::Label& label : overlay.labels)
            texts.append(label.text);
        return texts;
    }

    /// Draws one road, and checks that the tool names the crossing before the click.
    static void drawExpecting(WindowDriver& user, Vec2 from, Vec2 to, const QString& crossing)
    {
        user.click(user.onPlan(from));
        user.moveTo(user.onPlan(to));
        VERIFY_CONTAINS(toolLabels(user).join('\n'), crossing);
        user.click(user.onPlan(to));
        user.key("R");
    }

    static void driveTo(WindowDriver& user, double distance, Qt::Key steering = Qt::Key_Up)
    {
        user.key("Space");
        QTest::keyPress(user.window(), Qt::Key_W);
        QTest::keyPress(user.window(), steering);
        QTRY_VERIFY_WITH_TIMEOUT(user.editor().playhead() > distance, 60'000);
        QTest::keyRelease(user.window(), steering);
        QTest::keyRelease(user.window(), Qt::Key_W);
        user.key("Esc");
    }

private slots:
    static void initTestCase_data()
    {
        QTest::addColumn<bool>("isometric");
        QTest::newRow("top-down") << false;
        QTest::newRow("isometric") << true;
    }

    static void drawEveryCrossingRouteAStageAndDriveIt()
    {
        WindowDriver user(newProject());
        chooseView(user);
        user.click("tool.draw");
        clickThrough(user, {{0, -220}, {0, 160}});
        user.key("R");
        drawExpecting(user, {0, -160}, {100, -160}, "T crossing");
        drawExpecting(user, {-100, -90}, {100, -90}, "X crossing");
        drawExpecting(user, {0, -30}, {-70, 40}, "Asymmetric Y");
        drawExpecting(user, {-100, 90}, {100, 90}, "X crossing");
        drawExpecting(user, {0, 90}, {70, 20}, "Patch, 5 arms");
        clickThrough(user, {{0, 160}, {-60, 220}});
        user.key("R");
        drawExpecting(user, {0, 160}, {60, 220}, "Symmetric Y");
        QCOMPARE(crossingKinds(user.document()), QStringList({"T", "X", "Yasym", "Ysym", "patch"}));

        user.click("tool.route");
        clickThrough(user, {{100, -160}, {0, 90}, {-60, 220}});
        user.click("tool.fork");
        clickThrough(user, {{0, 160}, {60, 220}});
        user.key("V");
        QCOMPARE(user.editor().path().stretches().size(), 6);
        QCOMPARE(user.document()[user.editor().stage()].branches.size(), 1);

        user.click("view.trueProjection");
        const std::vector<Stretch> stretches = user.editor().path().stretches();
        for (size_t crossing = 0; crossing < 4; ++crossing) {
            user.editor().setPlayhead(stretches[crossing].end() - 2);
            driveTo(user, stretches[crossing].end() + 1);
        }
        user.editor().setPlayhead(stretches[4].end() - stretches[4].curveLength(2) - 1);
        driveTo(user, stretches[4].end(), Qt::Key_Right);
        QVERIFY(user.editor().path().sample(user.editor().path().length()).pose.position.x > 50);

        while (user.find("edit.undo")->isEnabled())
            user.key("Ctrl+Z");
        QCOMPARE(bytesOf(user.document()), bytesOf(newProject()));
    }

    static void bridgeRoundaboutAndMeasure()
    {
        WindowDriver user(withRoad(roadThrough({{0, -200}, {0, 200}}), {-150, 0}, {150, 0}));
        chooseView(user);
        user.key("R");
        user.click(user.onPlan({-100, 120}));
        user.click(user.onPlan({100, 120}), Qt::ControlModifier);
        QCOMPARE(crossingKinds(user.document()), QStringList{"X"});
        QVERIFY(user.document()[nth<Road>(user.document(), 4)].bridge);

        user.click("tool.roundabout");
        user.drag(user.onPlan({0, 0}), user.onPlan({30, 30}));
        QCOMPARE(crossingKinds(user.document()).size(), 4);
        COMPARE_NEAR(user.document()[nodeNear(user.document(), {42, 0})].position.x, 42.4, 3);

        user.click("tool.measure");
        user.drag(user.onPlan({-150, 0}), user.onPlan({0, 200}));
        VERIFY_CONTAINS(user.textOf("status"), "250 m · 36.9°");
    }

    static void copyTurnScaleAndDropAnEndOnARoad()
    {
        WindowDriver user(roadThrough({{-150, -150}, {-150, 150}}));
        chooseView(user);
        user.click(user.onPlan({-150, 50}));
        user.key("Ctrl+C");
        user.moveTo(user.onPlan({50, 0}));
        user.key("Ctrl+V");
        const auto copy = [&] { return user.document()[nth<Node>(user.document(), 3)].position; };
        COMPARE_NEAR(norm(copy() - Vec2{50, 150}), 0, 4);

        user.key("Ctrl+R");
        user.click("tool.transform");
        const auto handles = *dynamic_cast<TransformTool&>(user.workspace().plan().tool()).handles();
        const Vec2 grabbed = user.workspace().plan().context().camera.toPlan(handles.scaling, 0);
        user.drag(user.pixelIn("plan", handles.scaling), user.onPlan((grabbed + handles.pivot.at) / 2));
        COMPARE_NEAR(norm(copy() - Vec2{125, 0}), 0, 6);

        user.key("V");
        user.key("Esc");
        user.drag(user.onPlan(nth<Node>(user.document(), 2)), user.onPlan({-150, 0}));
        QCOMPARE(crossingKinds(user.document()), QStringList{"T"});
        user.click(user.onPlan({-150, 0}));
        user.chooseFromMenu("Roads", "roads.detach");
        QCOMPARE(crossingKinds(user.document()), QStringList());
        QVERIFY(user.editor().path().brokenAt());
    }

    static void lockedAndHiddenKindsAreLeftAlone()
    {
        WindowDriver user(roadThrough({{0, -150}, {0, 150}}));
        chooseView(user);
        user.click("kinds");
        user.click("menu.lock.nodes");
        user.click("kinds");
        user.click("menu.show.roads");
        user.drag(user.onPlan({0, 150}), user.onPlan({50, 100}));
        user.key("Ctrl+A");
        QVERIFY(user.editor().selection().empty() && !user.editor().modified());
    }

    static void aReferenceImageIsShownAndUndone()
    {
        WindowDriver user(newProject());
        chooseView(user);
        QImage sketch(32, 32, QImage::Format_RGB32);
        sketch.fill(Qt::red);
        QVERIFY(sketch.save(user.pathOf("sketch.png")));
        const auto redness = [&] { return qRed(user.window()->grabWindow().pixel(user.onPlan({13, 13}))); };
        user.chooseFromMenu("Project", "project.addReference");
        user.answerFileDialog(user.pathOf("sketch.png"));
        QVERIFY(redness() > 150);
        user.key("Ctrl+Z");
        QVERIFY(redness() < 120);
    }
};

CHICANE_SUITE(NetworkJourneyTest)

} // namespace chicane

#include "network_journey_test.moc"
