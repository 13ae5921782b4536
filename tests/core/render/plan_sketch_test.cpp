#include "core/generate/town.h"
#include "core/model/catalogue.h"
#include "core/render/plan_sketch.h"
#include "core/render/rasteriser.h"
#include "core/render/roads_in_view.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class PlanSketchTest : public QObject {
    Q_OBJECT

    /// How many pixels' worth of a light colour lie on the plain background of the top-down view.
    static double inkIn(const QImage& picture, int level)
    {
        const int background = qGreen(picture.pixel(0, 0));
        double ink = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                ink += double(qGreen(picture.pixel(x, y)) - background) / (level - background);
        }
        return ink;
    }

    static constexpr int roadLevel = 0xad;

private slots:
    static void aDistantRoadIsAsWideAtEveryAngle()
    {
        for (int bearing = 0; bearing < 360; bearing += 15) {
            const Vec2 half = directionOf(radians(bearing)) * 1000;
            const QImage picture = planPicture(roadThrough({-half, half}), {{131, 117}, {3, 7}, 0.05});
            QVERIFY2(std::abs(inkIn(picture, roadLevel) / (100 * leastRoadPixels) - 1) < 0.04,
                     qPrintable(QString::number(bearing)));
            QCOMPARE(qGreen(picture.pixel(65, 58)), roadLevel);
        }
    }

    static void aRoadThatRunsFarOutOfThePictureCrossesIt()
    {
        const QImage picture = planPicture(roadThrough({{-9e4, -3e4}, {9e4, 3e4}}), {{90, 90}, {}, 0.2});
        QVERIFY(std::abs(inkIn(picture, roadLevel) / (std::hypot(90, 30) * leastRoadPixels) - 1) < 0.03);
    }

    static void theStreetsOfACityDoNotRunTogether()
    {
        const Document town = generateTown(3000, 1);
        const QImage picture = planPicture(town, {{200, 200}, Network(town).bounds().centre(), 0.035});
        const double covered = inkIn(picture, roadLevel) / std::pow(Network(town).bounds().size().x * 0.035, 2);
        QVERIFY2(covered > 0.2 && covered < 0.5, qPrintable(QString::number(covered)));
    }

    static void aBuildingLooksAlikeOnEitherSideOfBecomingABox()
    {
        Document document;
        ObjectType type = bundledObjectType("Town house");
        const double side = std::max(type.block->width, type.block->depth);
        document.add(Object{{}, adopt(document, type), {}, 0, {}, 1, false, 30});
        const auto areaAt = [&](double pixels) {
            const QImage picture = planPicture(document, {{41, 41}, {}, pixels / side});
            const QImage bare = planPicture({}, {{41, 41}, {}, pixels / side});
            return std::pair(differingPixels(picture, bare, 30), picture.pixel(20, 20));
        };
        const auto [boxArea, boxColour] = areaAt(leastBuildingPixels - 0.01);
        const auto [fullArea, fullColour] = areaAt(leastBuildingPixels + 0.01);
        QVERIFY(fullArea > 20 && std::abs(boxArea - fullArea) < fullArea / 3);
        QVERIFY(std::abs(qRed(boxColour) - qRed(fullColour)) < 12);
    }

    static void aCrowdOfRoadsKeepsItsColours()
    {
        const auto meanGreen = [](const QImage& picture) {
            return qGreen(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        const Network town(generateTown(3000, 1));
        TextureStore textures;
        // The middle of a wide view is drawn in strokes, and the same place by itself in full.
        const auto middleOf = [&](int pixels) {
            const PlanScene scene{
                town, {QSizeF(pixels, pixels), {1790, 1790}, 0.4}, 1, {.grid = false, .objects = {false, false}}};
            return rasterise(buildDrawList(scene, textures)).copy(pixels / 2 - 50, pixels / 2 - 50, 100, 100);
        };
        const QImage stroked = middleOf(900);
        const QImage full = middleOf(100);
        QVERIFY(stroked != full);
        QVERIFY(std::abs(meanGreen(stroked) - meanGreen(full)) <= 5);
    }

    static void aKeptSketchDrawsWhatANewOneDoes()
    {
        Dice dice(8);
        Document document = sampleProject("town");
        Network network;
        PlanSketch kept;
        TextureStore textures;
        for (int edit = 0; edit < 60; ++edit) {
            network.update(document = randomEdit(document, dice));
            PlanScene scene{network, {{240, 200}, {150, 100}, edit % 3 == 0 ? 0.1 : 0.25}};
            scene.camera.setIsometric(edit % 2 == 0);
            const QImage fresh = rasterise(buildDrawList(scene, textures));
            scene.sketch = &kept;
            QVERIFY2(differingPixels(rasterise(buildDrawList(scene, textures)), fresh, 2) == 0,
                     qPrintable(QString::number(edit)));
        }
        network.update({});
        kept.update(network);
        QCOMPARE(kept.roads().countIn(Bounds::around({}, 1e7)), 0);
    }
};

CHICANE_SUITE(PlanSketchTest)

} // namespace chicane

#include "plan_sketch_test.moc"
