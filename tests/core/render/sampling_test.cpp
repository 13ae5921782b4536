#include "core/render/rasteriser.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace chicane {

/// Compares the rasteriser's short cuts with what each pixel should be, worked out on its own.
class SamplingTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;

    static int rounds() { return qEnvironmentVariable("CHICANE_SEEDS", "60").toInt(); }

    /// Smooth and repeating, so that every level shows about the same.
    static QRgb waveAt(Vec2 uv)
    {
        return qRgb(int(128 + 100 * std::sin(2 * pi * uv.x)), int(128 + 100 * std::cos(2 * pi * uv.y)), 90);
    }

    static QImage imageOf(const std::function<QRgb(Vec2)>& colourAt)
    {
        QImage image(side, side, QImage::Format_ARGB32);
        for (int i = 0; i < side * side; ++i)
            image.setPixel(i % side, i / side, colourAt(Vec2{i % side + 0.5, int(i / side) + 0.5} / side));
        return image;
    }

    static int distanceBetween(QRgb a, QRgb b)
    {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
    }

    /// A plane in perspective, turned any way, that fills the picture.
    struct Plane {
        Vec2 tilt;
        Pose place;
        double repeatPixels;

        Vertex at(Vec2 pixel) const
        {
            const Vec2 aside = pixel - Vec2{100, 20};
            const double nearness = 1 + dot(tilt, aside);
            return {pixel, place.toPlan(aside / nearness / repeatPixels), nearness, 0.2 / nearness};
        }
    };

    static Quad anyQuad(Dice& dice, DrawList& list, const std::vector<const Texture*>& textures)
    {
        const Bounds box =
            Bounds::between(list.frame().centre() + dice.within(160), list.frame().centre() + dice.within(160));
        const Texture* texture = textures[size_t(dice.below(std::ssize(textures)))];
        Quad quad = texture ? list.addBillboard(box, *texture, dice.between(0, 1) < 0.5) : list.addBox(box, 0xff336699);
        list.quads.pop_back();
        const double lean = dice.between(0, 1) < 0.5 ? 0 : dice.between(-pi, pi);
        const double opacity = dice.between(0, 1) < 0.7 ? 1 : 0.5;
        for (Vertex& corner : quad.corners) {
            corner.at = Pose{box.centre(), lean}.toPlan(corner.at - box.centre());
            corner.opacity = opacity;
        }
        return quad;
    }

    /// Makes the rasteriser finish all that came before it.
    struct Pause : BandPainter {
        void paint(const PixelRows&) const override {}
    };

private slots:
    static void everyPixelOfAPlaneShowsItsOwnTexel()
    {
        const Texture waves(imageOf(waveAt), Wrap::Repeat, Wrap::Repeat, 1);
        for (int seed = 0; seed < rounds(); ++seed) {
            Dice dice(seed);
            const Plane plane{seed % 3 == 0 ? Vec2() : Vec2{dice.between(-0.005, 0.005), dice.between(-0.005, 0.005)},
                              {dice.within(5000), seed % 4 == 0 ? seed / 4.0 * pi / 2 : dice.between(-pi, pi)},
                              dice.between(120, 600)};
            DrawList list{{200, 40}, white, {}};
            for (Vertex& corner : list.addBillboard(list.frame(), waves).corners)
                corner = plane.at(corner.at);
            const QImage image = rasterise(list);
            for (int i = 0; i < 200 * 40; ++i) {
                const Vertex wanted = plane.at({i % 200 + 0.5, int(i / 200) + 0.5});
                const int error =
                    distanceBetween(image.pixel(i % 200, i / 200), mixColours(waveAt(wanted.uv), white, wanted.fog));
                QVERIFY2(error <= 8, qPrintable(QString("seed %1, pixel %2, off by %3").arg(seed).arg(i).arg(error)));
            }
        }
    }

    static void leavingOutTheClearPartsOfASpriteChangesNothing()
    {
        const QImage rings = imageOf([](Vec2 uv) {
            const double radius = norm(uv - Vec2{0.5, 0.5});
            return radius > 0.47 || (radius < 0.35 && uv.y < 0.5) ? 0 : waveAt(uv);
        });
        const Texture sprite(rings, Wrap::Transparent, Wrap::Transparent, 1);
        // With clear edges this looks the same, but every pixel of it is blended.
        const Texture whole(rings, Wrap::Clamp, Wrap::Clamp, 1);
        for (int seed = 0; seed < rounds(); ++seed) {
            Dice dice(seed);
            const Vec2 corner = dice.within(60);
            const Bounds box{corner, corner + Vec2{dice.between(side, 500), dice.between(side, 150)}};
            const auto picture = [&](const Texture& texture) {
                DrawList list{{300, 70}, 0, {}};
                list.addBox(list.frame(), white);
                list.addBillboard(box, texture, seed % 2 == 0);
                return rasterise(list);
            };
            QVERIFY2(picture(sprite) == picture(whole), qPrintable(QString::number(seed)));
        }
    }

    static void leavingOutWhatIsHiddenChangesNothing()
    {
        const auto disc = [](Vec2 uv) { return norm(uv - Vec2{0.5, 0.5}) < 0.48 ? waveAt(uv) : 0; };
        const auto stripe = [](Vec2 uv) { return std::abs(uv.x - 0.5) < 0.3 ? waveAt(uv) : 0; };
        const Texture sprite(imageOf(disc), Wrap::Transparent, Wrap::Transparent, 1);
        const Texture pixelArt(imageOf(disc), Wrap::Transparent, Wrap::Transparent, 1, Filtering::Nearest);
        const Texture road(imageOf(stripe), Wrap::Transparent, Wrap::Repeat, 1);
        const Texture piece(imageOf(stripe), Wrap::Clamp, Wrap::Clamp, 1);
        const Texture ground(imageOf(waveAt), Wrap::Repeat, Wrap::Repeat, 1);
        for (int seed = 0; seed < rounds(); ++seed) {
            Dice dice(seed);
            DrawList list{{300, 70}, 0, {}};
            list.addBox(list.frame(), white);
            DrawList oneByOne = list;
            for (int count = 0; count < 12; ++count) {
                list.quads.push_back(anyQuad(dice, list, {nullptr, &sprite, &pixelArt, &road, &piece, &ground}));
                oneByOne.addPainter(std::make_shared<Pause>());
                oneByOne.quads.push_back(list.quads.back());
            }
            // Whatever is wrongly left out shows what the frame held before.
            QImage image(list.size, QImage::Format_RGB32);
            image.fill(Qt::magenta);
            rasterise(list, image);
            const QImage wanted = rasterise(oneByOne);
            for (int i = 0; i < 300 * 70; ++i)
                QVERIFY2(distanceBetween(image.pixel(i % 300, i / 300), wanted.pixel(i % 300, i / 300)) <= 3,
                         qPrintable(QString("seed %1, pixel %2").arg(seed).arg(i)));
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(rasterise(list) == image, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }
};

CHICANE_SUITE(SamplingTest)

} // namespace chicane

#include "sampling_test.moc"
