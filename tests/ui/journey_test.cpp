#include "tests/ui/window_driver.h"

namespace chicane {

class JourneyTest : public QObject {
    Q_OBJECT

    static StageCamera lensOf(WindowDriver& user) { return user.document()[user.editor().stage()].camera; }

    static void drawAndDrag(WindowDriver& user)
    {
        user.click("tool.draw");
        for (const Vec2 point : {Vec2{-200, -250}, Vec2{-200, 100}, Vec2{50, 200}, Vec2{250, 0}})
            user.click(user.onPlan(point));
        user.key("Esc");
        user.key("V");
        QCOMPARE(user.document().all<Road>().size(), 3);
        QCOMPARE(user.editor().bends().size(), 2);

        // The preview follows each move, before the button is let go.
        const NodeId corner = user.editor().bends()[0].nodes[0];
        user.press(user.onPlan(corner));
        for (const Vec2 point : {Vec2{-230, 120}, Vec2{-260, 170}}) {
            const QImage before = user.pictureOf("preview");
            user.moveTo(user.onPlan(point));
            QVERIFY(user.pictureOf("preview") != before);
        }
        user.release(user.onPlan({-260, 170}));
        COMPARE_NEAR(norm(user.document()[corner].position - Vec2{-260, 170}), 0, 4);
    }

    static void changeTheCamera(WindowDriver& user)
    {
        user.drag(user.within("focalLength.slider", 0.24), user.within("focalLength.slider", 0.5));
        COMPARE_NEAR(lensOf(user).focalLength, 675, 10);
        user.drag(user.within("preview", 0.5, 243 / 600.0), user.within("preview", 0.5, 0.5));
        COMPARE_NEAR(lensOf(user).horizon, 300, 3);
        QCOMPARE(user.textOf("horizon").toDouble(), lensOf(user).horizon);
        user.typeInto("cameraHeight", "3,5");
        QCOMPARE(lensOf(user).height, 3.5);
    }

    static void drive(WindowDriver& user)
    {
        user.key("Home");
        user.key("Space");
        const Driving& driving = *user.workspace().driving();
        QVERIFY(driving.active());
        const double lane = driving.car().offset;
        QTest::keyPress(user.window(), Qt::Key_Up);
        QTest::keyPress(user.window(), Qt::Key_A);
        QTRY_VERIFY_WITH_TIMEOUT(user.editor().playhead() > 2 && driving.car().offset < lane - 0.5, 60'000);
        QTest::keyRelease(user.window(), Qt::Key_Up);
        QTest::keyRelease(user.window(), Qt::Key_A);
        user.key("Esc");
        QVERIFY(!driving.active());
    }

private slots:
    static void drawDragTuneDriveUndoRedoSaveAndReopen()
    {
        WindowDriver user(sampleProject("coast"));
        user.chooseFromMenu("File", "file.new");
        const QByteArray blank = bytesOf(user.document());
        for (const auto part : {drawAndDrag, changeTheCamera, drive}) {
            part(user);
            QVERIFY(!QTest::currentTestFailed());
        }
        const QByteArray finished = bytesOf(user.document());

        int steps = 0;
        for (; user.find("edit.undo")->isEnabled(); ++steps)
            user.key("Ctrl+Z");
        QCOMPARE(steps, 3 + 1 + 3);
        QCOMPARE(bytesOf(user.document()), blank);
        QVERIFY(!user.window()->title().contains('*'));
        while (user.find("edit.redo")->isEnabled())
            user.click("edit.redo");
        QCOMPARE(bytesOf(user.document()), finished);
        QVERIFY(user.window()->title().contains('*'));

        user.key("Ctrl+S");
        user.answerFileDialog(user.pathOf("first stage"));
        QCOMPARE(user.window()->title(), "first stage – Chicane");
        user.key("Ctrl+N");
        QCOMPARE(bytesOf(user.document()), blank);
        user.key("Ctrl+O");
        user.answerFileDialog(user.pathOf("first stage.chicane"));
        QCOMPARE(bytesOf(user.document()), finished);
        QCOMPARE(user.textOf("cameraHeight"), "3.5");
    }
};

CHICANE_SUITE(JourneyTest)

} // namespace chicane

#include "journey_test.moc"
