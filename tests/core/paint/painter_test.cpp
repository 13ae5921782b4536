#include "tests/support/suite.h"

#include "core/paint/atlas_painter.h"
#include "core/paint/ground_painter.h"
#include "core/paint/noise.h"
#include "core/paint/verge_painter.h"

#include <QTransform>

#include <cmath>
#include <numbers>

namespace chicane {
namespace {

QRgb texelAtUv(const QImage& image, QPointF uv)
{
    return image.pixel(static_cast<int>(uv.x() * image.width()), static_cast<int>(uv.y() * image.height()));
}

/// How much brightness changes from column `x` to the next, which after the last is the first.
double stepAfterColumn(const QImage& image, int x)
{
    double sum = 0;
    for (int y = 0; y < image.height(); ++y)
        sum += std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel((x + 1) % image.width(), y)));
    return sum / image.height();
}

bool repeatsSideways(const QImage& image)
{
    double largest = 0;
    for (int x = 0; x + 1 < image.width(); ++x)
        largest = std::max(largest, stepAfterColumn(image, x));
    return stepAfterColumn(image, image.width() - 1) <= 1.1 * largest;
}

bool repeatsDownwards(const QImage& image)
{
    return repeatsSideways(image.transformed(QTransform().rotate(90)));
}

int leastOfTexels(const QImage& image, int (*measure)(QRgb))
{
    int least = 255;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            least = std::min(least, measure(image.pixel(x, y)));
    }
    return least;
}

QImage straightOfAtlas(const QImage& atlas)
{
    return atlas.copy(0, qRound(0.041 * atlas.height()), atlas.width(), atlas.height() / 4);
}

} // namespace

class PainterTest : public QObject {
    Q_OBJECT

private slots:
    static void seedAloneDecidesTheTexels()
    {
        QCOMPARE(paint::paintAtlas({.seed = 7}, 48), paint::paintAtlas({.seed = 7}, 48));
        QVERIFY(paint::paintAtlas({.seed = 7}, 48) != paint::paintAtlas({.seed = 8}, 48));
        QCOMPARE(paint::paintGround({.seed = 7}, 32), paint::paintGround({.seed = 7}, 32));
        QVERIFY(paint::paintGround({.seed = 7}, 32) != paint::paintGround({.seed = 8}, 32));
    }

    static void impossibleRoadsGiveNoImage()
    {
        QVERIFY(paint::paintAtlas({}, 0).isNull());
        QVERIFY(paint::paintAtlas({.widthMetres = 0}, 16).isNull());
        QVERIFY(paint::paintAtlas({.widthInTexture = 3}, 16).isNull());
        QVERIFY(paint::paintAtlas({.lanes = 0}, 16).isNull());
    }

    static void noiseRepeatsWithItsPeriod()
    {
        const paint::Noise noise(1, {5, 8});
        for (int i = 0; i < 50; ++i) {
            const QPointF here(0.113 * i, 0.171 * i);
            const QPointF there = here + QPointF(5, -8);
            QVERIFY(std::abs(noise.clouds(here, 0.7) - noise.clouds(there, 0.7)) < 1e-9);
            QCOMPARE(noise.speck(here, 0.3).rank, noise.speck(there, 0.3).rank);
        }
    }

    static void straightRepeatsOnEverySurface()
    {
        using enum paint::RoadSurface;
        for (const paint::RoadSurface surface : {Asphalt, Gravel, Dirt, Cobbles})
            QVERIFY(repeatsSideways(straightOfAtlas(paint::paintAtlas({.surface = surface, .widthMetres = 2}, 96))));
    }

    static void pavedStraightIsOpaqueToItsEdges()
    {
        QCOMPARE(leastOfTexels(straightOfAtlas(paint::paintAtlas({}, 96)), qAlpha), 255);
    }

    static void transparentTexelsKeepTheRoadsColour()
    {
        const paint::RoadLook look{.surface = paint::RoadSurface::Gravel, .edge = paint::EdgeStyle::Frayed};
        const QImage atlas = paint::paintAtlas(look, 96);
        QCOMPARE(leastOfTexels(atlas, qAlpha), 0);
        QVERIFY(leastOfTexels(atlas, qGray) > 0.7 * qGray(look.colour.rgb()));
    }

    // The sockets come from the format's description, not from the painter's own table.
    static void linesAndEdgesMeetAtEverySocket_data()
    {
        QTest::addColumn<QImage>("atlas");
        QTest::addColumn<QPointF>("centre");
        QTest::addColumn<QPointF>("sideways");

        const QImage atlas = paint::paintAtlas(
            {.widthMetres = 3, .widthInTexture = 0.9, .centreLine = paint::LineStyle::Solid, .wear = 0}, 256);
        const auto socket = [&](const char* name, QPointF node, double degrees, double widths) {
            const double angle = degrees * std::numbers::pi / 180;
            const QPointF out(std::cos(angle), -std::sin(angle));
            QTest::newRow(name) << atlas << node + out * widths / 4 << QPointF(-out.y(), out.x());
        };
        socket("straight", {0.5, 0.166}, 0, 0);
        socket("broad start", {0, 0.498}, 0, 0);
        socket("broad end", {0.1969, 0.4452}, 30, 0);
        socket("tight start", {0, 0.830}, 0, 0);
        socket("tight end", {0.072, 0.8107}, 30, 0);
        socket("cap", {0.206, 0.829}, 0, 0.1);
        socket("T top", {0.830, 0.498}, 90, 0.5);
        socket("T side", {0.830, 0.498}, 0, 0.5);
        socket("T bottom", {0.830, 0.498}, 270, 0.5);
        socket("X right", {0.830, 0.830}, 0, 0.5);
        socket("X top", {0.830, 0.830}, 90, 0.5);
        socket("X left", {0.830, 0.830}, 180, 0.5);
        socket("X bottom", {0.830, 0.830}, 270, 0.5);
        socket("symmetric Y top", {0.498, 0.4416}, 90, 0.27552);
        socket("symmetric Y left", {0.498, 0.4416}, 225, 0.547);
        socket("symmetric Y right", {0.498, 0.4416}, 315, 0.547);
        socket("asymmetric Y top", {0.395, 0.712}, 90, 0.229);
        socket("asymmetric Y side", {0.395, 0.712}, 315, 1.047);
        socket("asymmetric Y bottom", {0.395, 0.712}, 270, 1.021);
    }

    static void linesAndEdgesMeetAtEverySocket()
    {
        QFETCH(const QImage, atlas);
        QFETCH(const QPointF, centre);
        QFETCH(const QPointF, sideways);

        // The atlas spans 12 m and the road 2.7 m, with its edge lines 1.03 m from the centre.
        const auto at = [&](double metres) { return texelAtUv(atlas, centre + sideways * metres / 12); };
        for (const double line : {-1.03, 0.0, 1.03})
            QVERIFY2(qGray(at(line)) > 200 && qAlpha(at(line)) == 255, qPrintable(QString::number(line)));
        for (const double bare : {-1.28, -0.88, -0.5, -0.15, 0.15, 0.5, 0.88, 1.28})
            QVERIFY2(qGray(at(bare)) < 140 && qAlpha(at(bare)) == 255, qPrintable(QString::number(bare)));
    }

    static void groundIsOpaqueAndRepeatsBothWays()
    {
        using enum paint::GroundCover;
        for (const paint::GroundCover cover : {Grass, Sand, Earth}) {
            const QImage tile = paint::paintGround({.cover = cover, .sideMetres = 1.3}, 64);
            QCOMPARE(leastOfTexels(tile, qAlpha), 255);
            QVERIFY(repeatsSideways(tile));
            QVERIFY(repeatsDownwards(tile));
        }
    }

    static void vergesRepeatAndOnlyGravelFrays()
    {
        using enum paint::VergeKind;
        for (const paint::VergeKind kind : {Gravel, Kerb, Pavement}) {
            const QImage strip = paint::paintVerge({.kind = kind});
            QCOMPARE(strip.size(), QSize(128, 512));
            QVERIFY(repeatsDownwards(strip));
            QCOMPARE(leastOfTexels(strip.copy(0, 0, 32, 512), qAlpha), 255);
            for (int y = 0; y < strip.height(); ++y)
                QCOMPARE(qAlpha(strip.pixel(127, y)), kind == Gravel ? 0 : 255);
        }
    }
};

CHICANE_SUITE(PainterTest)

} // namespace chicane

#include "painter_test.moc"
