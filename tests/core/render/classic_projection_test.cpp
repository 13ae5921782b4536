#include "core/edit/profile.h"
#include "core/formats/pictures.h"
#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace chicane {

class ClassicProjectionTest : public QObject {
    Q_OBJECT

    QImage picture(const Document& document, double distance, double offset = 0, Shading shading = Shading::Mask,
                   QSize size = {900, 600})
    {
        const Stage& stage = document[firstStage(document)];
        DriveCamera camera = DriveCamera::forStage(stage, size, distance);
        camera.offset = offset;
        return rasterise(
            buildDrawList(DriveScene{Network(document), firstPath(document), camera, shading}, m_textures));
    }

    /// The left and right edges of the pixels on a row that pass the test.
    static Range edgesOn(const QImage& image, int row, const auto& isRoad)
    {
        Range edges{double(image.width()), 0};
        for (int x = 0; x < image.width(); ++x) {
            if (isRoad(image.pixel(x, row)))
                edges = {std::min<double>(edges.min, x), x + 1.0};
        }
        return edges;
    }

    static Range edgesOn(const QImage& mask, int row)
    {
        return edgesOn(mask, row, [](QRgb pixel) { return pixel == white; });
    }

    /// The reference formula for one eased bend from 20 to 120 m, written out in closed form.
    static Range formulaEdges(double row, double p, double x, double turn)
    {
        const auto t = [](double z) { return std::clamp((z - 20) / 100, 0.0, 1.0); };
        const auto h = [&](double z) { return turn * (3 * std::pow(t(z), 2) - 2 * std::pow(t(z), 3)); };
        const auto c = [&](double z) {
            return turn * (100 * (std::pow(t(z), 3) - std::pow(t(z), 4) / 2) + std::max(0.0, z - 120));
        };
        const double scale = (row - 243) / 2.05;
        const double depth = 396 / scale;
        const double centre = 450 + (c(p + depth) - c(p) - h(p) * depth - 0.87 * x) * scale;
        return {std::clamp(centre - 3.9 * scale, 0.0, 900.0), std::clamp(centre + 3.9 * scale, 0.0, 900.0)};
    }

    static Document crestWithSprite(const QString& sprite)
    {
        Document document = fromBendRows("0,300,0");
        for (const auto& [distance, height] : {std::pair(30, 3), std::pair(50, 0)})
            document = addProfilePoint(document, firstPath(document), Quantity::Height, distance, height).document;
        const ObjectTypeId type = document.add(ObjectType{{}, "Board", {sprite}, 6});
        document.add(Object{{}, type, placeOnStage(firstPath(document), 60), 0, {}});
        return document;
    }

    TextureStore m_textures;

private slots:
    void aLevelRoadHasTheReferenceWidths()
    {
        const QImage mask = picture(fromBendRows("0,300,0"), 0);
        for (const auto& [row, depth, width] : {std::tuple(297, 15.0, 206), std::tuple(270, 30.0, 103)}) {
            // The table gives the width at that depth; the row's centre is a little nearer.
            COMPARE_NEAR(7.8 * 396 / depth, width, 0.5);
            QCOMPARE(int(243 + 2.05 * 396 / depth), row);
            const double atRowCentre = 7.8 * (row + 0.5 - 243) / 2.05;
            COMPARE_NEAR(edgesOn(mask, row).min, 450 - atRowCentre / 2, 0.5);
            COMPARE_NEAR(edgesOn(mask, row).max, 450 + atRowCentre / 2, 0.5);
            COMPARE_NEAR(edgesOn(mask, row).size(), width, 2);
        }
    }

    void aBendsCentreIsWhereTheReferenceSays_data()
    {
        QTest::addColumn<double>("p");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("z");
        QTest::addColumn<QPointF>("centre");
        QTest::newRow("from the start") << 0.0 << 0.0 << 70.0 << QPointF(477.77, 254.60);
        QTest::newRow("in the bend") << 50.0 << 1.5 << 110.0 << QPointF(527.23, 256.53);
    }

    void aBendsCentreIsWhereTheReferenceSays()
    {
        QFETCH(double, p);
        QFETCH(double, x);
        QFETCH(double, z);
        QFETCH(QPointF, centre);
        const Document document = fromBendRows("20,120,30\n120,400,0");
        const Range edges = edgesOn(picture(document, p, x), int(centre.y()));
        COMPARE_NEAR((edges.min + edges.max) / 2, centre.x(), 1);

        const StagePath path = firstPath(document);
        const UnrolledRoad road(path, {{900, 600}, {}, p, x});
        const Station station = road.stationAt(*road.stripAt(z - p), z - p);
        COMPARE_NEAR(station.centre.x, centre.x(), 0.1);
        COMPARE_NEAR(station.centre.y, centre.y(), 0.01);
    }

    void everyRowsEdgesFollowTheFormula()
    {
        for (const int turn : {30, -90, 210}) {
            const Document document = fromBendRows("20,120," + QByteArray::number(turn) + "\n120,400,0");
            for (const auto& [p, x] : {std::pair(0.0, 0.0), std::pair(50.0, 1.5), std::pair(71.3, -3.0)}) {
                const QImage mask = picture(document, p, x);
                for (int row = 247; row < 600; ++row) {
                    const Range expected = formulaEdges(row + 0.5, p, x, radians(turn));
                    if (expected.size() < 1)
                        continue;
                    COMPARE_NEAR(edgesOn(mask, row).min, expected.min, 1);
                    COMPARE_NEAR(edgesOn(mask, row).max, expected.max, 1);
                }
                QVERIFY(edgesOn(mask, 246).size() < 0); // Past the draw distance.
            }
        }
    }

    void theTexturedRoadHasTheSameEdges()
    {
        const QTemporaryDir folder;
        QImage magenta(1024, 1024, QImage::Format_RGB32);
        magenta.fill(Qt::magenta);
        QVERIFY(savePng(magenta, folder.filePath("atlas.png")));
        Document document = fromBendRows("20,120,30\n120,400,0");
        document.change(nth<RoadType>(document, 0),
                        [&](RoadType& type) { type.texture = {folder.filePath("atlas.png")}; });

        const QImage image = picture(document, 50, 1.5, Shading::Textured);
        for (const int row : {270, 297, 350}) {
            const Range edges =
                edgesOn(image, row, [](QRgb pixel) { return qBlue(pixel) > 190 && qGreen(pixel) < 110; });
            COMPARE_NEAR(edges.min, formulaEdges(row + 0.5, 50, 1.5, radians(30)).min, 1);
            COMPARE_NEAR(edges.max, formulaEdges(row + 0.5, 50, 1.5, radians(30)).max, 1);
        }
    }

    void aCrestCropsASpriteWithoutSquashingIt()
    {
        // Only the top third is red, and that is all that may show.
        const QTemporaryDir folder;
        QImage board(64, 64, QImage::Format_RGB32);
        board.fill(Qt::green);
        for (int i = 0; i < 64 * 26; ++i)
            board.setPixel(i % 64, i / 64, 0xffff0000);
        QVERIFY(savePng(board, folder.filePath("board.png")));

        const QImage image = picture(crestWithSprite(folder.filePath("board.png")), 0, 0, Shading::Textured);
        QList<int> rows;
        for (int row = 0; row < 600; ++row) {
            const QRgb pixel = image.pixel(450, row);
            QVERIFY(qGreen(pixel) < 200 || qRed(pixel) > 100);
            if (qRed(pixel) > 170 && qGreen(pixel) < 110)
                rows.append(row);
        }
        QVERIFY(!rows.isEmpty());
        COMPARE_NEAR(rows.front(), 217, 1);
        COMPARE_NEAR(rows.back(), 230, 1);
    }

    void focalLengthAndHorizonScaleWithThePicturesHeight()
    {
        const QImage mask = picture(fromBendRows("0,300,0"), 0, 0, Shading::Mask, {1000, 1200});
        COMPARE_NEAR(edgesOn(mask, 594).size(), 7.8 * (594.5 - 486) / 2.05, 1);
    }

    void stripsAreFixedToTheRoad()
    {
        const StagePath path = firstPath(fromBendRows("0,300,0"));
        const UnrolledRoad road(path, {{900, 600}, {}, 10.7});
        COMPARE_NEAR(road.stripAt(20)->near.distance, 30, 1e-9);
        COMPARE_NEAR(road.stripAt(20)->far.distance, 33, 1e-9);
    }

    void aWrappingStageShowsItsStartAfterItsEnd()
    {
        Document document = fromBendRows("20,120,30\n120,200,0");
        QVERIFY(edgesOn(picture(document, 190), 270).size() < 0);
        document.change(firstStage(document), [](Stage& stage) { stage.wraps = true; });
        const Range expected = formulaEdges(254.5, -10, 0, radians(30));
        COMPARE_NEAR(edgesOn(picture(document, 190), 254).min, expected.min, 1);
    }
};

CHICANE_SUITE(ClassicProjectionTest)

} // namespace chicane

#include "classic_projection_test.moc"
