#include "core/model/catalogue.h"
#include "core/render/drive_scene.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QThreadPool>
#include <hwy/targets.h>

namespace chicane {

class RasteriserTest : public QObject {
    Q_OBJECT

    DrawList driveThrough(const QString& sample, double distance, DriveProjection projection, double roll = 0)
    {
        const Network network(sampleProject(sample));
        const StagePath path(network, network.document().all<Stage>().begin()->id);
        DriveScene scene = DriveView{{641, 363}, Shading::Textured, projection}.still(network, path, distance);
        scene.camera.roll = roll;
        return buildDrawList(scene, m_textures);
    }

    std::vector<DrawList> sampleScenes()
    {
        const Network town(sampleProject("town"));
        const PlanCamera above{{333, 301}, town.document().all<Node>().begin()->position, 5, 20};
        PlanCamera isometric = above;
        isometric.setIsometric(true);
        return {driveThrough("coast", 1490, DriveProjection::Classic),
                driveThrough("coast", 1490, DriveProjection::Classic, 0.2),
                driveThrough("coast", 1490, DriveProjection::Classic, 2),
                driveThrough("night-highway", 3000, DriveProjection::Classic),
                driveThrough("night-highway", 3000, DriveProjection::True),
                driveThrough("town", 130, DriveProjection::True),
                buildDrawList(PlanScene{town, above}, m_textures),
                buildDrawList(PlanScene{town, isometric}, m_textures)};
    }

    TextureStore m_textures;

private slots:
    void everyInstructionSetAndThreadCountGivesTheSamePicture()
    {
        const int threads = QThreadPool::globalInstance()->maxThreadCount();
        for (const DrawList& list : sampleScenes()) {
            const QImage usual = rasterise(list);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(rasterise(list) == usual, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
            for (const int count : {1, 5, threads}) {
                QThreadPool::globalInstance()->setMaxThreadCount(count);
                QVERIFY(rasterise(list) == usual);
            }
        }
    }

    void aFrameOwesNothingToTheOneBefore()
    {
        for (const DrawList& list : sampleScenes()) {
            QImage stale(list.size, QImage::Format_RGB32);
            stale.fill(Qt::magenta);
            rasterise(list, stale);
            QVERIFY(stale == rasterise(list));
        }
    }

    static void quadsThatShareAnEdgeCoverEachPixelOnce()
    {
        Dice dice(3);
        for (int round = 0; round < 50; ++round) {
            DrawList list{{40, 40}, 0, {}};
            list.addBox(list.frame(), black);
            const std::array<Vec2, 4> rim{{{-5, -5}, {45, -5}, {45, 45}, {-5, 45}}};
            const Vec2 hub = Vec2{20, 20} + dice.within(15);
            for (size_t i = 0; i < 4; ++i)
                list.addBox({}, 0x80808080).corners = {{{hub}, {hub}, {rim[i]}, {rim[(i + 1) % 4]}}};
            QImage even(list.size, QImage::Format_RGB32);
            even.fill(0xff808080);
            QVERIFY(rasterise(list) == even);
        }
    }

    void quarterTurnsMoveEachPixelExactly()
    {
        DrawList list = driveThrough("coast", 1490, DriveProjection::Classic);
        const QImage level = rasterise(list);
        for (const int quarters : {1, 2, 3}) {
            list.turn = {-quarters * pi / 2, quarters == 2 ? list.size : list.size.transposed()};
            QVERIFY2(rasterise(list) == level.transformed(QTransform().rotate(-90 * quarters)),
                     qPrintable(QString::number(quarters)));
        }
    }

    static void distantStripesAverageOutInsteadOfStrobing()
    {
        QImage stripes(8, 256, QImage::Format_RGB32);
        for (int i = 0; i < 8 * 256; ++i)
            stripes.setPixel(i % 8, i / 8, i / 8 % 8 < 4 ? white : black);
        const Texture texture(stripes, Wrap::Repeat, Wrap::Repeat, 1);
        DrawList list{{8, 10}, 0, {}};
        list.addBillboard(list.frame(), texture);
        const QImage image = rasterise(list);
        for (int row = 0; row < 10; ++row)
            COMPARE_NEAR(qGray(image.pixel(4, row)), 128, 2);
    }

    static void aSpriteIsDrawnTexelForPixelAndMirrors()
    {
        QImage sprite(64, 4, QImage::Format_ARGB32);
        for (int i = 0; i < 64 * 4; ++i)
            sprite.setPixel(i % 64, i / 64, i % 64 / 16 == 1 ? 0 : qRgb(i % 64 * 4, 10, 20));
        const Texture texture(sprite, Wrap::Transparent, Wrap::Transparent, 16);
        for (const bool mirrored : {false, true}) {
            DrawList list{{64, 4}, 0, {}};
            list.addBox(list.frame(), white);
            list.addBillboard(list.frame(), texture, mirrored);
            const QImage image = rasterise(list).mirrored(mirrored, false);
            for (int x = 0; x < 64; ++x)
                QCOMPARE(image.pixel(x, 1), x / 16 == 1 ? white : sprite.pixel(x, 1));
        }
    }

    void aMissingImageIsNamedAndDrawnAsAPlaceholder()
    {
        QCOMPARE(qAlpha(m_textures.sprite({"/nowhere/tree.png"}).mean()), 255);
        QCOMPARE(m_textures.problems(), QStringList{"/nowhere/tree.png: no such file"});
    }

    static void everyBundledImageLoads()
    {
        Document document = sampleProject("coast");
        for (const RoadType& type : bundledRoadTypes())
            adopt(document, type);
        for (const ObjectType& type : bundledObjectTypes())
            adopt(document, type);
        TextureStore textures;
        textures.prepare(document);
        QCOMPARE(textures.problems(), QStringList());
    }
};

CHICANE_SUITE(RasteriserTest)

} // namespace chicane

#include "rasteriser_test.moc"
