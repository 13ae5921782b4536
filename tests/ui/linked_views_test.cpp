#include "app/views/profile_view.h"
#include "tests/ui/window_driver.h"

namespace chicane {

class LinkedViewsTest : public QObject {
    Q_OBJECT

    using Lane = ProfilePlot::Lane;

    static Document twoBends() { return fromBendRows("100,200,40\n350,450,-60\n450,800,0"); }

    static QPoint onProfile(const WindowDriver& user, Lane lane, double distance, double value)
    {
        const ProfilePlot& plot = qobject_cast<ProfileView*>(user.find("profile"))->plot();
        return user.pixelIn("profile", {plot.xOf(distance), plot.yOf(lane, value)});
    }

private slots:
    static void aClickInAnyViewMovesTheOthers()
    {
        WindowDriver user(twoBends());
        const QImage plan = user.pictureOf("plan");
        user.click(onProfile(user, Lane::Curvature, 400, 0));
        COMPARE_NEAR(user.editor().playhead(), 400, 2);
        QVERIFY(user.find("bend.1")->property("selected").toBool());
        QVERIFY(user.pictureOf("plan") != plan);

        user.click(user.onPlan(user.editor().path().sample(600).pose.position));
        COMPARE_NEAR(user.editor().playhead(), 600, 3);
        user.click(user.within("preview", 0.5, 297 / 600.0));
        COMPARE_NEAR(user.editor().playhead(), 615, 4);
        user.click(user.within("bend.0", 0.03));
        COMPARE_NEAR(user.editor().playhead(), 85, 0.01);
        QCOMPARE(user.textOf("size"), "100");
    }

    static void anObjectIsPickedInThePreview()
    {
        Document document = twoBends();
        const ObjectId cone = addCone(document, 5, 0);
        WindowDriver user(document);
        user.click(user.within("preview", 0.5, (243 + 1.85 * 396 / 5) / 600));
        QVERIFY(user.editor().selection() == RecordSet{cone});
    }

    static void heightPointsAreAddedAndDragged()
    {
        WindowDriver user(twoBends());
        user.doubleClick(onProfile(user, Lane::Height, 600, 4));
        COMPARE_NEAR(user.editor().path().sample(600).height, 4, 0.4);
        user.drag(onProfile(user, Lane::Height, 600, 4), onProfile(user, Lane::Height, 680, -3));
        COMPARE_NEAR(user.editor().path().sample(680).height, -3, 0.6);
        user.drag(onProfile(user, Lane::Height, 150, 0), onProfile(user, Lane::Height, 150, 4));
        COMPARE_NEAR(user.document()[nth<Node>(user.document(), 1)].height, 4, 0.4);
        for (int step = 0; step < 3; ++step)
            user.key("Ctrl+Z");
        QVERIFY(!user.editor().modified());
    }

    static void theBendTableIsTypedInto()
    {
        WindowDriver user(twoBends());
        user.typeInto("bend.0.3", "210");
        QCOMPARE(user.textOf("bend.0.3"), "210.00");
        QCOMPARE(user.textOf("bend.1.1"), "350.00");
        QCOMPARE(user.editor().selection().size(), 2);

        user.click("bends.stays");
        const Vec2 finish =
            user.document()[user.document().endOf(user.editor().path().stretches().back().leg())].position;
        user.typeInto("bend.1.1", "330");
        QCOMPARE(user.textOf("bend.1.3"), "-60.00");
        COMPARE_NEAR(norm(user.editor().path().sample(user.editor().path().length()).pose.position - finish), 0, 1e-6);

        user.typeInto("bend.1.1", "20");
        QCOMPARE(user.textOf("bend.1.1"), "330.00");
        VERIFY_CONTAINS(user.textOf("status"), "Bend 2");
    }

    static void aMenuOpensAgainAfterEscape()
    {
        WindowDriver user(twoBends());
        user.openMenu("View");
        user.key("Esc");
        user.chooseFromMenu("View", "view.wireframe");
        QVERIFY(user.workspace().wireframe);
    }

    static void theStatusLineSaysWhatTheToolDoes()
    {
        WindowDriver user(twoBends());
        user.key("R");
        VERIFY_CONTAINS(user.textOf("status"), "Draw road");
        user.key("F1");
        user.key("Esc");
        user.key("O");
        VERIFY_CONTAINS(user.textOf("status"), "Place Olive");
    }
};

CHICANE_SUITE(LinkedViewsTest)

} // namespace chicane

#include "linked_views_test.moc"
