#include "app/art/chosen_type.h"
#include "app/art/type_list.h"
#include "app/art/yards.h"
#include "core/formats/project_file.h"
#include "tests/ui/art/art_driver.h"

namespace chicane {

class ArtEditingTest : public QObject {
    Q_OBJECT

private slots:
    static void typesAreDuplicatedRenamedReorderedAndReplaced()
    {
        ArtDriver user;
        const RecordSet selected{nth<Node>(user.document(), 1)};
        user.editor().select(selected);
        user.openArt();
        user.click("art.duplicate");
        user.key("F2");
        for (const char letter : QByteArray("<b>Lane\r"))
            QTest::keyClick(user.window(), letter);
        user.settle();
        QCOMPARE(user.nthType<RoadType>(1).name, "<b>Lane");
        user.drag(user.within("type.<b>Lane"), user.within("type.Two-lane", 0.5, 0.05));
        QCOMPARE(user.nthType<RoadType>(0).name, "<b>Lane");

        user.click("type.Two-lane");
        user.key("Del");
        user.click("deleteType.delete");
        QCOMPARE(user.document().all<RoadType>().size(), 1);
        QCOMPARE(user.document().all<Road>().begin()->type, nth<RoadType>(user.document(), 0));
        user.key("Ctrl+1");
        QVERIFY(user.editor().selection() == selected);

        user.key("Ctrl+2");
        user.click("art.selectUsers");
        QVERIFY(user.find("plan"));
        QCOMPARE(idsIn<Road>(user.editor().selection()).size(), 2);
    }

    static void draggingTheEdgeCropsTheAtlasAndKeepsTheRoadsWidth()
    {
        ArtDriver user;
        user.openArt();
        QTRY_COMPARE(user.textOf("seams.summary"), "Nothing found");
        user.dragGrip("Crop atlas", {0.5, straightCentre() - 0.1});
        COMPARE_NEAR(user.nthType<RoadType>(0).widthInTexture, 0.8, 0.03);
        COMPARE_NEAR(user.nthType<RoadType>(0).drawnWidth(), 7.8, 1e-12);

        QTRY_VERIFY(user.textOf("seams.summary").contains("to look at"));
        user.settle();
        user.click("seam.0");
        QVERIFY((user.onEasel({0.5, straightCentre() - 0.11}) - user.within("easel")).manhattanLength() < 15);
        QVERIFY(user.onEasel({1, 0}).x() - user.onEasel({0, 0}).x() > 3 * user.easel().width());

        user.key("Ctrl+Z");
        user.key("F");
        QVERIFY(!user.editor().history().canUndo());
        user.dragGrip("Crop atlas", {0.5, straightCentre() - 0.1}, Qt::ShiftModifier);
        QCOMPARE(user.nthType<RoadType>(0).width, 7.8);
        QVERIFY(user.nthType<RoadType>(0).drawnWidth() < 7);
    }

    static void pointingAtAPieceLightsItUpInTheOtherView()
    {
        ArtDriver user;
        user.openArt();
        const ArtStudio& art = *user.workspace().art();
        const QImage plan = user.pictureOf("yardPlan");
        const QImage atlas = user.pictureOf("easel");
        user.moveTo(user.onEasel({0.83, 0.5}));
        QVERIFY(art.pointedAt() == AtlasPart::T && user.pictureOf("yardPlan") != plan);

        const PlanCamera camera = art.yards()->camera(0, user.find("yardPlan")->size());
        user.moveTo(user.pixelIn("yardPlan", camera.toScreen({Vec2{9, 9} * 7.8})));
        QVERIFY(art.pointedAt() == AtlasPart::SymmetricY && user.pictureOf("easel") != atlas);
    }

    static void alphaAndMipLevelsAreShown()
    {
        ArtDriver user;
        user.openArt();
        const auto shownAt = [&](Vec2 uv) { return user.window()->grabWindow().pixel(user.onEasel(uv)); };
        user.click("channels.1");
        QCOMPARE(shownAt({0.3, 0.12}), white);
        QCOMPARE(shownAt({0.25, 0.66}), black);
        user.click(user.within("mip", 0.99));
        QCOMPARE(shownAt({0.3, 0.12}), shownAt({0.25, 0.66}));
    }

    static void aDroppedSpriteIsSetUpByDragging()
    {
        ArtDriver user;
        user.openArt();
        user.click("typeKind.1");
        user.drop("types", user.plainImage("van.png", 0xffff0000, {90, 30}));
        const auto van = [&] { return user.nthType<ObjectType>(0); };
        QCOMPARE(van().name, "van");

        user.dragGrip("Change height", {0, -2});
        COMPARE_NEAR(van().height, 2, 0.06);
        user.typeInto("height", "2");
        user.click("makeVehicle.button");
        user.dragGrip("Change poses", {-1, -1});
        QCOMPARE(van().poses(), 3);
        user.dragGrip("Change collision width", {0.8, 0});
        COMPARE_NEAR(van().collisionWidth, 1.6, 0.1);
        user.dragGrip("Move anchor", {-0.5, -0.5});
        COMPARE_NEAR(norm(van().anchor - Vec2{0.25, 0.75}), 0, 0.03);

        user.doubleClick(user.onEasel({0.5, -1.5}));
        user.dragGrip("Move light", {0.5, -1});
        user.dragGrip("Resize light", {1.1, -1});
        COMPARE_NEAR(norm(van().lights.at(0).at - Vec2{0.75, 0.5}), 0, 0.03);
        COMPARE_NEAR(van().lights.at(0).radius, 0.6, 0.06);
        user.doubleClick(user.onEasel({0.5, -1}));
        QVERIFY(van().lights.isEmpty());
    }

    static void aDroppedBackdropGetsItsWaterline()
    {
        ArtDriver user;
        user.openArt();
        user.click("typeKind.2");
        user.drop("easel", user.plainImage("bay.png", 0xff0000ff, {256, 64}));
        user.dragGrip("Move waterline", {2, 0.75});
        const Backdrop backdrop = user.nthType<Environment>(0).backdrops.back();
        QCOMPARE(backdrop.image.path, user.pathOf("bay.png"));
        COMPARE_NEAR(backdrop.waterline, 0.75, 0.02);

        user.drop("easel", user.pathOf("absent.png"));
        QVERIFY(user.find("failure.close"));
        QCOMPARE(user.nthType<Environment>(0).backdrops.back(), backdrop);
    }

    static void anyDoingsAtAllCanBeUndone()
    {
        ArtDriver user;
        const QByteArray first = bytesOf(user.document());
        user.openArt();
        const QStringList actions{"art.duplicate", "art.keep",    "art.selectUsers", "edit.undo", "edit.redo",
                                  "edit.cancel",   "edit.delete", "edit.selectAll",  "view.fit",  "workspace.design"};
        ArtStudio& art = *user.workspace().art();
        Dice dice(qEnvironmentVariable("CHICANE_SEEDS", "1").toInt());
        for (int step = 0; step < 15 * qEnvironmentVariable("CHICANE_SEEDS", "1").toInt(); ++step) {
            art.chosen()->setKind(ChosenType::Kind(dice.below(3)));
            art.chosen()->setPicture(int(dice.below(2)));
            if (dice.below(3) == 0)
                art.types()->addBundled(int(dice.below(art.types()->bundledNames().size())));
            user.settle();
            const std::vector<Grip> grips = user.easel().easel().grips;
            const QPoint anywhere = user.within("easel", dice.between(0, 1), dice.between(0, 1));
            const QPoint onGrip =
                grips.empty() ? anywhere : user.onEasel(grips[size_t(dice.below(std::ssize(grips)))].at);
            user.press(QRect(user.within("easel", 0, 0), user.within("easel", 1, 1)).contains(onGrip) ? onGrip
                                                                                                      : anywhere);
            user.moveTo(anywhere);
            if (dice.below(2) == 0)
                user.workspace().actions()->find(actions[dice.below(actions.size())])->trigger();
            user.release(anywhere);
            art.setActive(true);
        }
        QVERIFY(user.editor().history().canUndo());
        for (; user.editor().history().canUndo(); user.editor().undo())
            VERIFY_OK(readProject(bytesOf(user.editor().committed()), QDir::root()));
        QCOMPARE(bytesOf(user.document()), first);
    }
};

CHICANE_SUITE(ArtEditingTest)

} // namespace chicane

#include "art_editing_test.moc"
