#include "core/edit/profile.h"
#include "core/edit/spans.h"
#include "core/model/catalogue.h"
#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class ProjectionsTest : public QObject {
    Q_OBJECT

    QImage driveMask(const Document& document, DriveProjection projection, Shading shading = Shading::Mask)
    {
        const Stage& stage = document[firstStage(document)];
        return rasterise(buildDrawList(DriveScene{Network(document), firstPath(document),

                                                  DriveCamera::forStage(stage, {900, 600}, 0), shading, projection},
                                       m_textures));
    }

    /// Where level ground so far ahead and to the right appears.
    static QPoint groundPixel(double right, double ahead)
    {
        return {int(450 + right * 396 / ahead), int(243 + 2.05 * 396 / ahead)};
    }

    static PlanCamera isometric()
    {
        PlanCamera camera{{800, 600}, {}};
        camera.setIsometric(true);
        camera.fit({{-150, -200}, {150, 200}}, {});
        return camera;
    }

    TextureStore m_textures;

private slots:
    static void theIsometricAxesFollowTheFormulaAndAreNotMirrored()
    {
        const PlanCamera camera = isometric();
        QCOMPARE(camera.scale, 800 / 500.0);
        const auto axis = [&](Vec2 step) { return (camera.toScreen({step}) - camera.toScreen({})) / camera.scale; };
        const double a = radians(60);
        COMPARE_NEAR(norm(axis({1, 0}) - Vec2{std::cos(a), 0.5 * std::sin(a)}), 0, 1e-9);
        COMPARE_NEAR(norm(axis({0, -1}) - Vec2{-std::sin(a), 0.5 * std::cos(a)}), 0, 1e-9);
    }

    static void perspectiveShrinksTheFarEdgeByItsStrength()
    {
        PlanCamera camera = isometric();
        camera.rotation = 0;
        camera.perspective = 0.6;
        const auto lengthAt = [&](double north, const Vec3& step) {
            return norm(camera.toScreen({Vec2{0, north} + step.at, step.z}) - camera.toScreen({{0, north}}));
        };
        COMPARE_NEAR(lengthAt(-200, {{1, 0}}), camera.scale, 1e-9);
        COMPARE_NEAR(lengthAt(200, {{1, 0}}), 0.4 * camera.scale, 1e-9);
        COMPARE_NEAR(lengthAt(200, {{}, 1}), 0.4 * lengthAt(-200, {{}, 1}), 1e-9);
    }

    static void aPixelLeadsBackToItsPointInAnyView()
    {
        Dice dice(2);
        for (int round = 0; round < 200; ++round) {
            PlanCamera camera = isometric();
            camera.rotation = dice.between(-360, 360);
            camera.perspective = double(dice.below(9)) / 10;
            const Vec3 point{dice.within(150), dice.between(-10, 30)};
            COMPARE_NEAR(norm(camera.toPlan(camera.toScreen(point), point.z) - point.at), 0, 1e-6);
        }
    }

    static void aBlockShowsThreeShadesAndHidesTheRoadBehindIt()
    {
        Document document = roadThrough({{-60, 20}, {60, 20}});
        const ObjectTypeId type = document.add(ObjectType{{}, "Box", {}, 20, Block{20, 20, {0xff8b8f98}}});
        document.add(Object{{}, type, {}, 0, {}});
        PlanCamera camera = isometric();
        camera.rotation = 45;
        camera.scale = 6;
        const QImage image = planPicture(document, camera);
        const auto greyAt = [&](const Vec3& point) {
            return qGray(image.pixel(int(camera.toScreen(point).x), int(camera.toScreen(point).y)));
        };
        const int top = greyAt({{0, 0}, 20});
        const int right = greyAt({{10, 0}, 10});
        const int left = greyAt({{0, -10}, 10});
        QVERIFY2(qGray(0xff8b8f98) >= top && right > left + 15 && top != right && top > left,
                 qPrintable(QString("%1 %2 %3").arg(top).arg(right).arg(left)));
        QCOMPARE(greyAt({{-20, 20}, 0}), top);
    }

    void onAStraightBothProjectionsAgree()
    {
        const Document document = fromBendRows("0,400,0");
        COMPARE_NEAR(
            differingPixels(driveMask(document, DriveProjection::Classic), driveMask(document, DriveProjection::True)),
            0, 20);
    }

    void onlyTheTrueProjectionShowsARightAngleAndOtherRoads()
    {
        const Document document =
            withRoad(roadThrough({{0, 0}, {0, 30}, {100, 30}}, {CurveKind::Arc, 5}), {-12, 5}, {-12, 100});
        const QImage real = driveMask(document, DriveProjection::True);
        const QImage classic = driveMask(document, DriveProjection::Classic);
        QCOMPARE(real.pixel(groundPixel(25, 30)), white);
        QCOMPARE(real.pixel(groundPixel(-12, 20)), white);
        QCOMPARE(real.pixel(groundPixel(25, 50)), black);
        QCOMPARE(classic.pixel(groundPixel(25, 30)), black);
        QCOMPARE(classic.pixel(groundPixel(-12, 20)), black);
    }

    void sideRoadsShowWhereTheyLeaveInBothProjections()
    {
        const Document document = withRoad(roadThrough({{0, 0}, {0, 200}}), {0, 20}, {-100, 20});
        for (const DriveProjection projection : {DriveProjection::Classic, DriveProjection::True}) {
            const QImage mask = driveMask(document, projection);
            QCOMPARE(mask.pixel(groundPixel(-15, 20)), white);
            QCOMPARE(mask.pixel(groundPixel(15, 20)), black);
            QCOMPARE(mask.pixel(groundPixel(-15, 30)), black);
        }
    }

    void aBuildingStaysInTheClassicViewUntilItHasPassed()
    {
        Document document = fromBendRows("0,200,0");
        const QImage bare = driveMask(document, DriveProjection::Classic, Shading::Textured);
        document.add(
            Object{{}, adopt(document, bundledObjectType("Warehouse")), placeOnStage(firstPath(document), 0), 14, {}});
        QVERIFY(differingPixels(bare, driveMask(document, DriveProjection::Classic, Shading::Textured)) > 10'000);
    }

    void aWallBesideTheCameraReachesThePicturesEdge()
    {
        const Document bare = fromBendRows("0,200,0");
        Document housed = bare;
        const ObjectType& warehouse = bundledObjectType("Warehouse");
        housed.add(Object{
            {}, adopt(housed, warehouse), placeOnStage(firstPath(bare), 50), 5 + warehouse.block->width / 2, {}});
        Document tunnelled = bare;
        addSpan(tunnelled, bundledSpan("Tunnel"), firstPath(bare), {20, 180});

        for (const DriveProjection projection : {DriveProjection::Classic, DriveProjection::True}) {
            const auto skyAtEdge = [&](const Document& document) {
                DriveCamera camera = DriveCamera::forStage(document[firstStage(document)], {1400, 600}, 50);
                camera.sway = 4;
                const Network network(document);
                const StagePath path = firstPath(document);
                return rasterise(
                           buildDrawList(DriveScene{network, path, camera, Shading::Textured, projection}, m_textures))
                    .pixel(1399, 100);
            };
            QVERIFY(skyAtEdge(housed) != skyAtEdge(bare));
            QVERIFY(skyAtEdge(tunnelled) != skyAtEdge(bare));
        }
    }

    void aWallHidesWhatIsBehindItButNotWhatStandsBeforeIt()
    {
        Document housed = fromBendRows("0,200,0");
        const ObjectTypeId shed = housed.add(ObjectType{{}, "Shed", {}, 8, Block{6, 40, {0xff8b8f98}}});
        housed.add(Object{{}, shed, placeOnStage(firstPath(housed), 10), 9, {}});
        housed.add(Object{{}, shed, placeOnStage(firstPath(housed), 8), 30, {}});
        for (const DriveProjection projection : {DriveProjection::Classic, DriveProjection::True}) {
            const auto showsAt = [&](double offset) {
                Document document = housed;
                addCone(document, 14, offset);
                return differingPixels(driveMask(document, projection, Shading::Textured),
                                       driveMask(housed, projection, Shading::Textured)) > 50;
            };
            QVERIFY(showsAt(5.8));
            QVERIFY(!showsAt(13));
        }
    }

    void aHillHidesTheRoadBehindItInTrueProjection()
    {
        Document document = withRoad(fromBendRows("0,55,0"), {-100, 65}, {100, 65});
        const QPoint beyond = groundPixel(-30, 65);
        QCOMPARE(driveMask(document, DriveProjection::True).pixel(beyond), white);
        document = addProfilePoint(document, firstPath(document), Quantity::Height, 30, 3).document;
        QCOMPARE(driveMask(document, DriveProjection::True).pixel(beyond), black);
    }

    void wireframesShowAPiecesRectangleAndTheMouthsInsideIt()
    {
        const PlanCamera camera{{600, 600}, {}, 50};
        const QImage wires = planPicture(star({0, 90, 180}), camera, Shading::Wireframe);
        const auto rowOf = [&](Pixel colour) {
            int row = 0;
            while (row < 300 && wires.pixel(300, row) != colour)
                ++row;
            return row;
        };
        COMPARE_NEAR(rowOf(DrawList::wirePiece), 300 - 0.515 * 7.8 * 50, 1);
        COMPARE_NEAR(rowOf(DrawList::wireMouth), 300 - 0.5 * 7.8 * 50, 1);
    }
};

CHICANE_SUITE(ProjectionsTest)

} // namespace chicane

#include "projections_test.moc"
