#include "tests/ui/shell/shell_journeys.h"

namespace chicane {

class ContextMenusTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { QSettings().clear(); }

    static void thePlanOffersWhatFitsTheRoadTheNodeOrTheGround()
    {
        WindowDriver user(threeLegs());
        rightClick(user, user.onPlan({100, 300}));
        QVERIFY(offered(user).contains("roads.split") && !offered(user).contains("here.paste"));
        user.click("menu.here.insertNode");
        const NodeId inserted = idsIn<Node>(user.editor().selection()).value(0);
        COMPARE_NEAR(user.document()[inserted].position.x, 100, 3);

        user.editor().select({});
        rightClick(user, user.onPlan(inserted));
        QVERIFY(offered(user).contains("roads.detach") && !offered(user).contains("here.insertNode"));
        user.click("menu.edit.delete");
        QVERIFY(!user.document().find(inserted));

        rightClick(user, user.onPlan({300, 450}));
        user.click("menu.clipboard.copy");
        rightClick(user, user.onPlan({150, 100}));
        QVERIFY(!offered(user).contains("edit.delete") && !offered(user).contains("here.camera"));
        user.click("menu.here.paste");
        COMPARE_NEAR(user.document()[idsIn<Node>(user.editor().selection()).value(0)].position.x, 150, 3);
    }

    static void aSelectionIsKeptAndAPanOpensNothing()
    {
        WindowDriver user(threeLegs());
        user.key("Ctrl+A");
        const RecordSet all = user.editor().selection();
        rightClick(user, user.onPlan({300, 450}));
        user.key("Esc");
        QVERIFY(offered(user).isEmpty() && user.editor().selection() == all);
        user.drag(user.within("plan"), user.within("plan", 0.6), Qt::RightButton);
        QVERIFY(offered(user).isEmpty());
        user.key("Menu");
        QVERIFY(offered(user).contains("edit.delete"));
    }

    static void theClickThatDismissesAMenuDrawsNothing()
    {
        WindowDriver user(threeLegs());
        user.key("R");
        rightClick(user, user.onPlan({150, 100}));
        user.click(user.onPlan({-50, 500}));
        user.click(user.onPlan({100, 500}));
        QVERIFY(offered(user).isEmpty() && !user.editor().history().canUndo());
    }

    static void thePreviewAndTheProfileMoveTheCamera()
    {
        WindowDriver user(threeLegs());
        rightClick(user, user.within("preview", 0.5, 0.7));
        user.click("menu.here.camera");
        QVERIFY(user.editor().playhead() > 1 && user.editor().playhead() < 30);
        rightClick(user, user.within("profile", 0.9, 0.1));
        user.click("menu.here.drive");
        QVERIFY(user.workspace().driving()->active() && user.editor().playhead() > 600);
    }

    static void listsHaveMenusOfTheirOwn()
    {
        WindowDriver user(sampleProject("coast"));
        rightClick(user, user.within("outline.Coast, reversed at sunset"));
        user.click("menu.stage.duplicate");
        QCOMPARE(user.document()[user.editor().stage()].name, "Coast, reversed at sunset copy");

        rightClick(user, user.within("bend.2.1"));
        user.click("menu.here.camera");
        COMPARE_NEAR(user.editor().playhead(), user.editor().bends()[2].start, 0.01);

        user.click("shelf.1");
        rightClick(user, user.within("library.Tree row"));
        const qsizetype spans = user.document().all<Span>().size();
        user.click("menu.scenery.wholeStage");
        QCOMPARE(qsizetype(user.document().all<Span>().size()), spans + 1);
    }

    static void aProblemsMenuOffersItsButtons()
    {
        WindowDriver user(fromBendRows("20,24,90\n24,100,0"));
        user.click("tab.problems");
        QTRY_VERIFY(user.find("problem.0"));
        user.settle();
        rightClick(user, user.within("problem.0"));
        user.click("menu.Turn this rule off for the project");
        QTRY_VERIFY(user.editor().history().canUndo());
    }
};

CHICANE_SUITE(ContextMenusTest)

} // namespace chicane

#include "context_menus_test.moc"
