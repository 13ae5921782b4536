#include "app/views/profile_view.h"
#include "tests/ui/window_driver.h"

namespace chicane {

class TouchpadTest : public QObject {
    Q_OBJECT

    static Document corner() { return roadThrough({{0, 0}, {0, 300}, {300, 300}}); }

    static void scroll(WindowDriver& user, QPoint at, QPoint pixels, Qt::ScrollPhase phase,
                       Qt::KeyboardModifiers modifiers = {})
    {
        user.moveTo(at);
        QWheelEvent event(at, user.window()->mapToGlobal(at), pixels, pixels * 4, Qt::NoButton, modifiers, phase,
                          false);
        QCoreApplication::sendEvent(user.window(), &event);
        user.settle();
    }

    static void pinch(WindowDriver& user, QPoint at, double growth)
    {
        QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at, at,
                                  user.window()->mapToGlobal(at), growth, {});
        QCoreApplication::sendEvent(user.window(), &event);
        user.settle();
    }

private slots:
    static void twoFingersPanThePlanAndAPinchZoomsIt()
    {
        WindowDriver user(corner());
        const PlanCamera& camera = user.workspace().plan().context().camera;
        const double scale = camera.scale;
        const QPoint at = user.onPlan({0, 300});
        const QImage before = user.pictureOf("plan");
        scroll(user, at, {25, 40}, Qt::ScrollUpdate);
        const QPoint moved = user.onPlan({0, 300});
        QCOMPARE(moved, at + QPoint(25, 40));
        QCOMPARE(camera.scale, scale);
        QVERIFY(user.pictureOf("plan") != before);

        pinch(user, moved, 0.5);
        QCOMPARE(camera.scale, scale * 1.5);
        QVERIFY((user.onPlan({0, 300}) - moved).manhattanLength() <= 1);
        QVERIFY(!user.editor().modified());
    }

    static void aWheelThatReportsPixelsAndCtrlWithTwoFingersZoom()
    {
        WindowDriver user(corner());
        const PlanCamera& camera = user.workspace().plan().context().camera;
        const double scale = camera.scale;
        scroll(user, user.within("plan"), {0, 30}, Qt::NoScrollPhase);
        QCOMPARE(camera.scale, scale * 1.25);
        scroll(user, user.within("plan"), {0, -30}, Qt::ScrollUpdate, Qt::ControlModifier);
        QCOMPARE(camera.scale, scale);
    }

    static void theProfileZoomsAndSlidesAlongTheStage()
    {
        WindowDriver user(corner());
        const auto& profile = *qobject_cast<ProfileView*>(user.find("profile"));
        pinch(user, user.within("profile"), 1);
        const Range zoomed = profile.shownDistances();
        QCOMPARE(zoomed.size(), user.editor().path().length() / 2);
        scroll(user, user.within("profile"), {-40, 0}, Qt::ScrollUpdate);
        QVERIFY(profile.shownDistances().min > zoomed.min + 1);
        QCOMPARE(profile.shownDistances().size(), zoomed.size());
    }
};

CHICANE_SUITE(TouchpadTest)

} // namespace chicane

#include "touchpad_test.moc"
