#include "core/tools/size_handles.h"
#include "tests/ui/window_driver.h"

#include <QSignalSpy>

namespace chicane {

class PlanViewTest : public QObject {
    Q_OBJECT

    static Document zigzag() { return roadThrough({{0, 0}, {0, 300}, {300, 300}, {300, 600}}); }

private slots:
    static void zoomKeepsThePointUnderTheCursorAndFitComesBack()
    {
        WindowDriver user(zigzag());
        const QPoint corner = user.onPlan({0, 300});
        const QPoint end = user.onPlan({300, 600});
        user.wheel(corner, 2);
        QVERIFY((user.onPlan({0, 300}) - corner).manhattanLength() <= 1);
        QVERIFY(user.onPlan({300, 600}).x() > end.x() + 20);
        user.drag(corner, corner + QPoint(40, 30), Qt::RightButton);
        QVERIFY((user.onPlan({0, 300}) - corner - QPoint(40, 30)).manhattanLength() <= 1);
        user.click("view.fit");
        QCOMPARE(user.onPlan({300, 600}), end);
    }

    static void theSelectionBoxShowsWhileItIsDragged()
    {
        WindowDriver user(zigzag());
        user.press(user.onPlan({100, 50}));
        const QImage pressed = user.pictureOf("plan");
        user.moveTo(user.onPlan({250, 200}));
        QVERIFY(user.pictureOf("plan") != pressed);
    }

    static void escapeCancelsAnyGesture()
    {
        WindowDriver user(zigzag());
        for (const QPoint from : {user.onPlan({0, 300}), user.onPlan({300, 450}), user.within("horizon.slider", 0.41),
                                  user.within("preview", 0.5, 0.405)}) {
            user.press(from);
            user.moveTo(from + QPoint(30, 30));
            QVERIFY(bytesOf(user.document()) != bytesOf(zigzag()));
            user.key("Esc");
            user.moveTo(from + QPoint(40, 40));
            user.release(from + QPoint(40, 40));
            QCOMPARE(bytesOf(user.document()), bytesOf(zigzag()));
        }
        QVERIFY(!user.editor().history().canUndo());
    }

    static void undoInTheMiddleOfADragTakesBackOnlyThatDrag()
    {
        WindowDriver user(zigzag());
        user.drag(user.onPlan({0, 0}), user.onPlan({50, 0}));
        const QByteArray moved = bytesOf(user.document());
        user.press(user.onPlan({300, 600}));
        user.moveTo(user.onPlan({200, 600}));
        user.key("Ctrl+Z");
        user.release(user.onPlan({200, 600}));
        QCOMPARE(bytesOf(user.document()), moved);
    }

    static void aHandleSizesTheSelectedBendUpToItsRoom()
    {
        WindowDriver user(zigzag());
        const NodeId corner = nth<Node>(user.document(), 1);
        user.click(user.onPlan(corner));
        const auto handle = [&] {
            return user.onPlan(sizeHandles(user.workspace().plan().context()).at(0).position.at);
        };
        user.drag(handle(), user.onPlan({0, 200}));
        COMPARE_NEAR(user.editor().bends()[0].start, 200, 3);
        user.drag(handle(), user.onPlan({0, -30}));
        COMPARE_NEAR(user.editor().bends()[0].end, user.editor().bends()[1].start, 0.01);
        COMPARE_NEAR(user.editor().bends()[1].length(), 80, 0.01);
    }

    static void nodesAreInsertedBoxSelectedAndDeleted()
    {
        WindowDriver user(zigzag());
        user.doubleClick(user.onPlan({150, 300}));
        QCOMPARE(user.document().all<Node>().size(), 5);
        user.key("Del");
        QCOMPARE(user.document().all<Node>().size(), 4);

        user.drag(user.onPlan({-40, 260}), user.onPlan({340, 340}));
        QCOMPARE(idsIn<Node>(user.editor().selection()).size(), 2);
        user.click(user.onPlan({300, 600}), Qt::ShiftModifier);
        user.typeInto("height", "12");
        QCOMPARE(user.editor().path().sample(user.editor().path().length()).height, 12);
        QCOMPARE(user.editor().path().sample(0).height, 0);
    }

    static void pointsSnapToTheGridAndToAngles()
    {
        WindowDriver user(zigzag());
        const NodeId end = nth<Node>(user.document(), 3);
        user.click("snap.grid");
        user.drag(user.onPlan(end), user.onPlan({362, 538}));
        QVERIFY((user.document()[end].position == Vec2{350, 550}));
        user.click("snap.grid");
        user.click("snap.angle");
        user.drag(user.onPlan(end), user.onPlan({450, 540}));
        COMPARE_NEAR(degrees(headingOf(user.document()[end].position - Vec2{300, 300})), 30, 1e-6);
    }

    static void drawingOnFromTheEndClosesALoopAndOpenGroundBeginsAStage()
    {
        WindowDriver user(zigzag());
        user.key("R");
        for (const Vec2 point : {Vec2{300, 600}, Vec2{-150, 550}, Vec2{0, 0}})
            user.click(user.onPlan(point));
        QVERIFY(user.editor().path().closed());

        user.click(user.onPlan({200, 50}));
        user.click(user.onPlan({400, 150}));
        user.key("Esc");
        QCOMPARE(user.document()[user.editor().stage()].name, "Stage 2");
        user.click("outline.Stage 1");
        QVERIFY(user.editor().path().closed());
    }

    static void anObjectFromTheLibraryIsPlacedAndMoved()
    {
        WindowDriver user(zigzag());
        user.click("library.Cypress");
        user.click(user.onPlan({30, 150}));
        user.key("Esc");
        const ObjectId tree = nth<Object>(user.document(), 0);
        QCOMPARE(user.document().all<Object>().size(), 1);
        COMPARE_NEAR(user.document()[tree].offset, 30, 2);
        user.drag(user.onPlan({30, 150}), user.onPlan({150, 340}));
        QVERIFY(user.document()[tree].place->road == nth<Road>(user.document(), 1));
        COMPARE_NEAR(user.textOf("offset").toDouble(), -40, 3);
        user.chooseOption("type.choice", "Palm");
        QCOMPARE(user.document()[user.document()[tree].type].name, "Palm");
    }

    static void anIdleWindowDrawsNothing()
    {
        WindowDriver user(zigzag());
        user.key("R");
        user.click(user.onPlan({300, 600}));
        user.moveTo(user.onPlan({100, 500}));
        const QSignalSpy changes(&user.editor(), &Editor::documentChanged);
        for (int frame = 0; frame < 5; ++frame)
            user.settle();
        QCOMPARE(changes.size(), 0);
    }
};

CHICANE_SUITE(PlanViewTest)

} // namespace chicane

#include "plan_view_test.moc"
