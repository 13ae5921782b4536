#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "core/render/surroundings.h"
#include "tests/core/scenery/dressing.h"

Q_DECLARE_METATYPE(chicane::DriveProjection)

namespace chicane {

/// What only consecutive frames can show.
class MotionTest : public QObject {
    Q_OBJECT

    struct Difference {
        double mean = 0;
        int most = 0;
    };

    static Difference between(const QImage& a, const QImage& b, QRect area = {})
    {
        area = area.isNull() ? a.rect() : area;
        Difference difference;
        const qsizetype bytes = area.width() * qsizetype(4);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const uchar* first = a.constScanLine(y) + area.left() * qsizetype(4);
            const uchar* second = b.constScanLine(y) + area.left() * qsizetype(4);
            for (qsizetype i = memcmp(first, second, size_t(bytes)) == 0 ? bytes : 0; i < bytes; ++i) {
                const int apart = abs(first[i] - second[i]);
                difference.mean += apart / (3.0 * area.width() * area.height());
                difference.most = apart > difference.most ? apart : difference.most;
            }
        }
        return difference;
    }

    struct Film {
        Network network;
        StagePath path;
        DriveView view;
        TextureStore& textures;

        Film(const Document& document, QSize size, TextureStore& store)
            : network(document), path(network, firstStage(document)), view{size}, textures(store)
        {
            QFETCH_GLOBAL(DriveProjection, projection);
            view.projection = projection;
        }

        QImage at(double distance, double seconds = 0) const
        {
            return rasterise(
                buildDrawList(view.following(network, path, {seconds, CarState{.distance = distance}}), textures));
        }
    };

    /// A sixtieth of a second at top speed.
    static constexpr double frameMetres = 0.87;

    TextureStore m_textures;

private slots:
    static void aBendingTunnelShowsItsInsideOnlyThroughItsMouth()
    {
        for (const QByteArray turn : {"100", "-100"}) {
            Document document = fromBendRows("150,450," + turn + "\n600,700,10");
            dress(document, "Tunnel", {170, 440}, [](Span& tunnel) { tunnel.texture = tunnel.trim = {"magenta"}; });
            TextureStore textures;
            QImage magenta(8, 8, QImage::Format_RGB32);
            magenta.fill(Qt::magenta);
            textures.replace("magenta", magenta);
            const Network network(document);
            const StagePath path(network, firstStage(document));
            const QImage picture = rasterise(buildDrawList(DriveView{{600, 400}}.still(network, path, 100), textures));
            Range inside{600, 0};
            for (int i = 0; i < 600 * 400; ++i) {
                const QRgb pixel = picture.pixel(i % 600, i / 600);
                if (qRed(pixel) > qGreen(pixel) + 100 || qGray(pixel) < 50)
                    inside = {std::min<double>(inside.min, i % 600), std::max<double>(inside.max, i % 600)};
            }
            // The mouth is 10.2 m wide and 70 m away.
            COMPARE_NEAR(inside.size(), 38, 4);
        }
    }

    static void initTestCase_data()
    {
        QTest::addColumn<DriveProjection>("projection");
        QTest::newRow("classic") << DriveProjection::Classic;
        QTest::newRow("true") << DriveProjection::True;
    }

    void distantStripesDoNotStrobe()
    {
        Document document = fromBendRows("0,2000,0");
        dress(document, "Kerbs", {0, 2000}, [](Span& kerb) { kerb.width = 3; });
        const Film film(document, {900, 600}, m_textures);
        // Past 100 m, one row spans more than a dash with its gap, and several of the kerb's blocks.
        const QRect far(410, 248, 80, 3);
        const QRect near(0, 340, 300, 8);
        int nearChange = 0;
        QImage last = film.at(100);
        for (int frame = 1; frame < 20; ++frame) {
            const QImage now = film.at(100 + frame * frameMetres);
            QVERIFY2(between(last, now, far).most < 24, qPrintable(QString::number(between(last, now, far).most)));
            nearChange = std::max(nearChange, between(last, now, near).most);
            last = now;
        }
        QVERIFY(nearChange > 150);
    }

    void whatLiesOnTheRoadDoesNotSwim()
    {
        Document document = fromBendRows("0,400,0");
        const Film bare(document, {900, 600}, m_textures);
        dress(document, "Kerbs", {61.3, 200}, [](Span& kerb) { kerb.width = 4; });
        const Film film(document, {900, 600}, m_textures);
        for (int frame = 0; frame < 24; ++frame) {
            const double depth = 30 - frame * frameMetres;
            const QImage with = film.at(61.3 - depth);
            const QImage without = bare.at(61.3 - depth);
            int row = 420;
            while (between(with, without, {0, row, 900, 1}).most < 40)
                --row;
            COMPARE_NEAR(row + 1, 243 + 2.05 * 396 / depth, 0.501);
        }
    }

    static void stripsStayWithTheRoad()
    {
        const Document document = fromBendRows("20,220,70\n220,600,0");
        const StagePath path = firstPath(document);
        for (int frame = 0; frame < 20; ++frame) {
            const UnrolledRoad road(path, DriveCamera::forStage(Stage(), {900, 600}, frame * frameMetres));
            QCOMPARE(road.stripAt(100 - frame * frameMetres)->near.distance, 99);
        }
    }

    void nothingPopsIn_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset :
             {"Tree row", "City blocks", "Tunnel", "Lake", "Guard rail", "Checkpoint", "Highway lamps"})
            QTest::newRow(preset) << preset;
    }

    void nothingPopsIn()
    {
        QFETCH(QString, preset);
        Document document = fromBendRows("0,900,0");
        const EnvironmentId around = adopt(document, bundledEnvironment(preset == u"Highway lamps" ? "Night" : "Day"));
        document.change(firstStage(document), [&](Stage& stage) {
            stage.environment = around;
            stage.camera.drawDistance = 100;
            stage.camera.height = 6;
        });
        const Film bare(document, {320, 200}, m_textures);
        dress(document, preset, {200, 420});
        const Film film(document, {320, 200}, m_textures);
        int shown = 0;
        for (int frame = 0; frame < 70; ++frame) {
            const double distance = 90 + frame * frameMetres;
            const int now = between(film.at(distance), bare.at(distance), {0, 30, 320, 90}).most;
            QVERIFY2(shown > 0 || now < 32, qPrintable(QString("%1 at once").arg(now)));
            shown = std::max(shown, now);
        }
        QVERIFY(shown > 40);
    }

    void thereIsNoJumpAtALapsSeam()
    {
        for (const char* sample : {"coast", "night-highway"}) {
            const Film film(sampleProject(sample), {400, 300}, m_textures);
            const double lap = film.path.length();
            QVERIFY(lap > 3000);
            constexpr double hair = 0.001;
            const double jump = between(film.at(lap - hair), film.at(lap + hair)).mean;
            const double usual = between(film.at(lap + hair), film.at(lap + 3 * hair)).mean;
            QVERIFY2(jump < 1.5 * usual + 0.1,
                     qPrintable(QString("%1: %2 against %3").arg(sample).arg(jump).arg(usual)));
            QVERIFY(between(film.at(lap - hair), film.at(lap + 5)).mean > 2);
        }
    }

    void noPixelIsLeftFromTheFrameBefore()
    {
        for (const char* sample : {"coast", "night-highway", "town"}) {
            const Film film(sampleProject(sample), {1000, 400}, m_textures);
            Dice dice(1);
            for (int shot = 0; shot < qEnvironmentVariable("CHICANE_SEEDS", "40").toInt(); ++shot) {
                const CarState car{.distance = dice.between(0, film.path.length()), .offset = dice.between(-5, 5)};
                const DrawList list = buildDrawList(film.view.following(film.network, film.path, {0, car}), m_textures);
                std::array pictures{QImage(list.size, QImage::Format_RGB32), QImage(list.size, QImage::Format_RGB32)};
                pictures[0].fill(Qt::white);
                pictures[1].fill(Qt::black);
                for (QImage& picture : pictures)
                    rasterise(list, picture);
                // Drawing over a pixel can leave one level of it.
                QVERIFY2(between(pictures[0], pictures[1]).most <= 1,
                         qPrintable(QString("%1 at %2 m: %3")
                                        .arg(sample)
                                        .arg(car.distance)
                                        .arg(between(pictures[0], pictures[1]).most)));
            }
        }
    }

    void thereIsNoJumpAtAFork()
    {
        Document document = roadThrough({{0, 0}, {0, 60}, {-150, 300}});
        const NodeId aside = document.add(Node{{}, {150, 300}, 0, {}, {}});
        const RoadId branch = document.add(Road{{}, nth<Node>(document, 1), aside, nth<RoadType>(document, 0)});
        dress(document, "Woods", {0, 340}, [](Span& woods) { woods.interval = 3; });
        document.change(firstStage(document), [&](Stage& stage) {
            stage.branches = {{{branch}}};
            stage.camera.showsCar = false;
        });
        const Film film(document, {400, 300}, m_textures);
        TestDrive drive(film.network, firstStage(document), {}, 20);
        QImage first;
        drawDrive(drive, film.view, m_textures, first);
        QImage last = first;
        double largestStep = 0;
        for (int frame = 0; frame < 50; ++frame) {
            drive.advance({.steer = 1}, 1.0 / 60);
            QImage now;
            drawDrive(drive, film.view, m_textures, now);
            largestStep = std::max(largestStep, between(std::exchange(last, now), now).mean);
        }
        QVERIFY(!drive.taken().empty());
        const double whole = between(first, last).mean;
        QVERIFY(film.view.projection == DriveProjection::True ? whole < 0.1 : whole > 1 && largestStep < whole / 8);
    }

    void environmentsBlendAlongTheStage()
    {
        Document document = fromBendRows("0,1000,0");
        const EnvironmentId night = adopt(document, bundledEnvironment("Night"));
        dress(document, "Environment", {300, 800}, [&](Span& span) { span.environment = night; });
        const Film film(document, {90, 60}, m_textures);
        const auto skyAt = [&](double distance) { return qBlue(film.at(distance).pixel(5, 2)); };
        QCOMPARE(skyAt(299), skyAt(0));
        QCOMPARE(skyAt(801), skyAt(0));
        QVERIFY(skyAt(500) < 70 && skyAt(0) > 190);
        COMPARE_NEAR(skyAt(350), (skyAt(0) + skyAt(500)) / 2.0, 12);
    }

    void theSkyDriftsAndTheWaterGlintsWhileTheCarStands()
    {
        const Film night(sampleProject("night-highway"), {300, 200}, m_textures);
        QVERIFY(between(night.at(100, 0), night.at(100, 10), {0, 30, 300, 20}).mean > 2);
        const Film coast(sampleProject("coast"), {900, 600}, m_textures);
        QVERIFY(between(coast.at(120, 0), coast.at(120, 2), {0, 228, 400, 14}).most > 30);
        QCOMPARE(between(coast.at(120, 0), coast.at(120, 2), {0, 0, 900, 220}).most, 0);
    }

    static void theArrivalKeyAppliesToPortraitFramesAlone()
    {
        const Network network(sampleProject("coast"));
        const StagePath path(network, firstStage(network.document()));
        const auto focalShare = [&](QSize size, double distance) {
            return DriveCamera::on(network, path, size, distance).lens.focalLength / size.height() / 0.66;
        };
        const double arrival = path.length() - 60;
        COMPARE_NEAR(focalShare({390, 844}, arrival), 0.77, 1e-6);
        COMPARE_NEAR(focalShare({390, 844}, arrival - 80), 0.885, 1e-3);
        COMPARE_NEAR(focalShare({390, 844}, 1000), 1, 1e-6);
        COMPARE_NEAR(focalShare({844, 390}, arrival), 1, 1e-6);
    }

    void theFlyingCameraRollsOnceInTheLastTenth()
    {
        Document document = fromBendRows("0,1000,0");
        document.change(firstStage(document), [](Stage& stage) { stage.camera.barrelRoll = true; });
        const Film film(document, {300, 200}, m_textures);
        document.change(firstStage(document), [](Stage& stage) { stage.camera.barrelRoll = false; });
        const Film level(document, {300, 200}, m_textures);
        QCOMPARE(film.at(899), level.at(899));
        QVERIFY(between(film.at(950), level.at(950).mirrored(true, true)).mean < 0.5);
        QVERIFY(between(film.at(925), level.at(925)).mean > 20);
    }

    static void aimingTurnsTheCameraToWhereTheRoadVanishes()
    {
        Document document = fromBendRows("40,200,12\n200,600,0");
        document.change(firstStage(document), [](Stage& stage) { stage.camera.aim = 1; });
        const Network network(document);
        const StagePath path(network, firstStage(document));
        COMPARE_NEAR(UnrolledRoad(path, DriveCamera::on(network, path, {900, 600}, 0)).strips().back().far.centre.x,
                     450, 1);
    }
};

CHICANE_SUITE(MotionTest)

} // namespace chicane

#include "motion_test.moc"
