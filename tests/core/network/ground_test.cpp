#include "core/edit/objects.h"
#include "core/edit/terrain.h"
#include "core/model/catalogue.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {

class GroundTest : public QObject {
    Q_OBJECT

private slots:
    static void itMeetsEveryHillRoadFromJustBelow()
    {
        const Network network(sampleProject("coast"));
        const StagePath path(network, firstStage(network.document()));
        for (int distance = 0; distance < path.length(); distance += 5) {
            const PathSample at = path.sample(distance);
            for (const double offset : {-at.width / 2, 0.0, at.width / 2}) {
                const double clearance = at.height - network.ground().heightAt(at.pose.toPlan({offset, 0}));
                QVERIFY2(clearance > -0.02 && clearance < 1,
                         qPrintable(QString("%1 at %2 m").arg(clearance).arg(distance)));
            }
        }
        QCOMPARE(network.ground().heightAt({5000, 0}), network.ground().baseHeight());
    }

    static void inMountainsTheLandRisesWithTheRoad()
    {
        std::vector<Vec2> climb;
        climb.reserve(21);
        for (int i = 0; i <= 20; ++i)
            climb.push_back({0, i * 200.0});
        Document document = roadThrough(climb);
        for (int i = 0; i <= 20; ++i)
            document.change(nth<Node>(document, i), [&](Node& node) { node.height = 15.0 * i; });
        QVERIFY((Range{180, 240}.contains(Network(document).ground().heightAt({250, 3200}))));
    }

    static void aFreeObjectStandsOnItAndItFollowsEdits()
    {
        Document document = roadThrough({{0, 0}, {0, 300}});
        const Made<Object> placed = placeObject(Network(document), bundledObjectTypes().front(), {0, 330});
        Network network(document = placed.document);
        QCOMPARE(network.heightOf(network.footing(placed.id)), 0);
        document.change(nth<Node>(document, 1), [](Node& node) { node.height = 20; });
        network.update(document);
        COMPARE_NEAR(network.heightOf(network.footing(placed.id)), 19, 1);
    }

    static void itStaysDownUnderABridge()
    {
        const Network network(withRoad(roadThrough({{-100, 0}, {100, 0}}), {0, -80}, {0, 80}, true));
        const RoadShape& bridge = *network.shape(nth<Road>(network.document(), 1));
        COMPARE_NEAR(bridge.height.valueAt(80), 6.5, 1e-6);
        QCOMPARE(network.ground().heightAt({0, 20}), 0);
    }

    static void onAHillsideEveryArmMeetsItsCrossingAndStaysAboveTheGround()
    {
        QImage slope(101, 101, QImage::Format_Grayscale8);
        for (int i = 0; i < 101 * 101; ++i)
            slope.scanLine(i / 101)[i % 101] = uchar(i % 101 + i / 101);
        Document document = star({10, 80, 150, 220, 290});
        document.change(Settings::id,
                        [&](Settings& settings) { settings.terrain = terrainFromImage(slope, {}, 60).value(); });
        const Network network(document);
        for (const Road& road : document.all<Road>()) {
            COMPARE_NEAR(network.shape(road.id)->ribs.front().height, network.heightOf(road.from), 1e-9);
            for (const Rib& rib : network.shape(road.id)->ribs)
                QVERIFY(rib.height >=
                        std::max(network.ground().heightAt(rib.at(-3.9)), network.ground().heightAt(rib.at(3.9))));
        }
    }

    static void roadsAreDrapedOverAHeightGrid()
    {
        // A ridge 10 m high, and 20 m wide, running north and south.
        QImage ridge(41, 41, QImage::Format_Grayscale8);
        for (int i = 0; i < 41 * 41; ++i)
            ridge.scanLine(i / 41)[i % 41] = std::abs(i % 41 - 20) <= 4 ? 255 : 0;
        Document document = roadThrough({{-45, 0}, {45, 0}});
        Network network(document);
        document.change(Settings::id,
                        [&](Settings& settings) { settings.terrain = terrainFromImage(ridge, {}, 10).value(); });
        network.update(document);
        const StagePath path(network, firstStage(document));
        COMPARE_NEAR(path.sample(5).height, 0.025, 1e-6);
        COMPARE_NEAR(path.sample(45).height, 10.025, 1e-6);
        QCOMPARE(network.ground().heightAt({0, 30}), 10);

        document.change(Settings::id, [](Settings& settings) { settings.asSage = true; });
        network.update(document);
        const std::vector<sage::Rib>& ribs = network.sageSheets().at(0).ribs;
        COMPARE_NEAR(
            std::max_element(ribs.begin(), ribs.end(), [](const auto& a, const auto& b) { return a.z < b.z; })->z,
            10.025, 1e-6);
    }
};

CHICANE_SUITE(GroundTest)

} // namespace chicane

#include "ground_test.moc"
