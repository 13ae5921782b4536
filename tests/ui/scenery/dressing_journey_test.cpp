#include "app/views/span_lane_view.h"
#include "core/render/drive_scene.h"
#include "tests/core/scenery/dressing.h"
#include "tests/ui/window_driver.h"

namespace chicane {

class DressingJourneyTest : public QObject {
    Q_OBJECT

    static SpanLanes lanesOf(WindowDriver& user) { return qobject_cast<SpanLaneView*>(user.find("lanes"))->lanes(); }

    static QPoint inLanes(WindowDriver& user, double distance, int row)
    {
        return user.pixelIn("lanes", {lanesOf(user).xOf(distance), (row + 0.5) * SpanLanes::fullRowHeight});
    }

    /// The library scrolls, so this takes the way that a click on the tile would.
    static void choosePreset(WindowDriver& user, const QString& name)
    {
        user.click("shelf.1");
        const QList<SpanPreset> presets = availableSpans(user.document());
        user.workspace().library()->choose(
            int(std::find_if(presets.begin(), presets.end(), [&](const SpanPreset& own) { return own.name == name; }) -
                presets.begin()));
    }

    static void verifyLies(WindowDriver& user, SpanId span, Range distances)
    {
        COMPARE_NEAR(distancesOf(user.document(), span).min, distances.min, 6);
        COMPARE_NEAR(distancesOf(user.document(), span).max, distances.max, 6);
    }

private slots:
    static void aSpanIsLaidAndDraggedInTheLanes()
    {
        WindowDriver user(fromBendRows("300,500,40\n500,1000,0"));
        const QImage bare = user.pictureOf("preview");
        choosePreset(user, "Tunnel");
        user.drag(inLanes(user, 20, 1), inLanes(user, 300, 1));
        const SpanId tunnel = nth<Span>(user.document(), 0);
        verifyLies(user, tunnel, {20, 300});
        QVERIFY(user.pictureOf("preview") != bare);

        user.key("V");
        user.drag(inLanes(user, 298, 1), inLanes(user, 600, 1));
        verifyLies(user, tunnel, {20, 600});
        user.drag(inLanes(user, 200, 1), inLanes(user, 400, 1));
        verifyLies(user, tunnel, {220, 800});
        user.typeInto("from", "250");
        verifyLies(user, tunnel, {250, 800});
        user.typeInto("to", "400");
        user.key("Ctrl+D");
        verifyLies(user, nth<Span>(user.document(), 1), {420, 570});
        for (int step = 0; step < 6; ++step)
            user.key("Ctrl+Z");
        QVERIFY(user.document().all<Span>().empty());
    }

    static void aLakeIsLaidOnThePressedSideAndDraggedOnThePlan()
    {
        WindowDriver user(roadThrough({{0, 0}, {0, 300}, {0, 600}}));
        choosePreset(user, "Lake");
        user.drag(user.onPlan({15, 100}), user.onPlan({15, 450}));
        const SpanId lake = nth<Span>(user.document(), 0);
        verifyLies(user, lake, {100, 450});
        QCOMPARE(user.document()[lake].side, Side::Right);

        user.key("V");
        user.key("Esc");
        user.click(user.onPlan({50, 275}));
        QVERIFY(user.editor().selection() == RecordSet{lake});
        user.drag(user.onPlan({0, 100}), user.onPlan({0, 200}));
        verifyLies(user, lake, {200, 450});
        QCOMPARE(user.document()[lake].side, Side::Right);
    }

    static void aRuleCoversTheStageGoesOnALayerAndTurnsIntoObjects()
    {
        WindowDriver user(fromBendRows("0,240,0"));
        user.click("shelf.1");
        user.doubleClick(user.within("library.Tree row"));
        QCOMPARE(allProps(user.document()).size(), 40);
        user.typeInto("interval", "24");
        QCOMPARE(allProps(user.document()).size(), 20);

        user.chooseFromMenu("Scenery", "scenery.addLayer");
        user.click("inStage.Stage 1.toggle");
        QVERIFY(allProps(user.document()).empty());
        user.key("Ctrl+Z");
        user.key("V");
        user.click(inLanes(user, 100, 1));
        user.chooseFromMenu("Scenery", "scenery.explode");
        QCOMPARE(user.document().all<Object>().size(), 20);
        user.key("K");
        QCOMPARE(user.document().all<Object>().size(), 1);
        QCOMPARE(allProps(user.document()).size(), 20);
    }

    static void aKindOfMarkerIsDefinedAndGivenAValue()
    {
        WindowDriver user(fromBendRows("0,500,0"));
        user.chooseFromMenu("Scenery", "scenery.addMarkerKind");
        user.typeInto("name", "Pickup");
        user.chooseOption("addProperty.choice", "Number");
        user.typeInto("propertyName.property1", "coins");
        user.click(inLanes(user, 200, 0));
        const SpanId marker = nth<Span>(user.document(), 0);
        verifyLies(user, marker, {200, 200});
        user.typeInto("property.coins", "25");
        QCOMPARE(titleOf(user.document(), user.document()[marker]), "Pickup");
        QCOMPARE(std::get<double>(user.document()[marker].properties["coins"]), 25);
    }

    static void aListOfChoicesTakesTheKeys()
    {
        WindowDriver user(fromBendRows("0,500,0"));
        user.click("environment.choice");
        user.key("Down");
        user.key("Return");
        QCOMPARE(user.document().environment(user.document()[user.editor().stage()].environment).name, "Coast");
    }

    static void anObjectIsDraggedInThePreview()
    {
        for (const bool truly : {false, true}) {
            Document document = fromBendRows("0,300,0");
            const ObjectId cone = addCone(document, 8, 2);
            WindowDriver user(document);
            if (truly)
                user.key("T");
            const QSizeF size = user.find("preview")->size();
            const auto pixelOf = [&](double offset, double depth, double up) {
                const double scale = size.height() * 0.66 / depth;
                return user.pixelIn("preview",
                                    {size.width() / 2 + offset * scale, size.height() * 0.405 + (2.05 - up) * scale});
            };
            const QPoint aboveFoot = pixelOf(2, 8, 0.2) - pixelOf(2, 8, 0);
            user.drag(pixelOf(2, 8, 0.2), pixelOf(-3, 12, 0) + aboveFoot);
            COMPARE_NEAR(norm(user.editor().network().footing(cone).position - Vec2{-3, 12}), 0, 0.6);
            user.key("Ctrl+Z");
            QVERIFY(user.document().sameRecordsAs(document));
        }
    }

    static void aRecipeIsTriedOutAndAddedAsOneStep()
    {
        WindowDriver user(newProject());
        user.chooseFromMenu("Stage", "generate.circuit");
        user.waitForFiles();
        const QImage first = user.pictureOf("plan");
        user.typeInto("recipe.length", "2000");
        QTRY_VERIFY(std::abs(user.editor().path().length() - 2000) < 1);
        QVERIFY(user.pictureOf("plan") != first);
        user.click(user.onPlan(nth<Node>(user.document(), 0)));
        user.click("recipe.cancel");
        QVERIFY(user.document().all<Road>().empty() && !user.editor().history().canUndo());

        user.chooseFromMenu("Stage", "generate.highway");
        user.waitForFiles();
        user.click("recipe.accept");
        QCOMPARE(user.editor().committed()[user.editor().stage()].name, "Highway");
        user.key("Ctrl+Z");
        QVERIFY(user.document().all<Road>().empty());
    }

    static void deviceFramesShapeThePreviewAndCapItsPixels()
    {
        WindowDriver user(sampleProject("coast"));
        user.workspace().actions()->find("frame.portrait")->trigger();
        user.settle();
        const QSizeF size = user.find("preview")->size();
        COMPARE_NEAR(size.width() / size.height(), 390.0 / 844, 0.01);
        QCOMPARE(user.workspace().frame.pixelsFor({195, 422}, 1, 1.5), QSize(585, 1266));
        QCOMPARE((PreviewFrame{PreviewFrame::Device::Wide}.pixelsFor({800, 450}, 2, 1.5)), QSize(1200, 675));
        QCOMPARE((PreviewFrame{PreviewFrame::Device::Standard, true}.pixelsFor({800, 600}, 1, 1.5)), QSize(299, 224));
    }
};

CHICANE_SUITE(DressingJourneyTest)

} // namespace chicane

#include "dressing_journey_test.moc"
