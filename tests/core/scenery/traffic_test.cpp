#include "core/drive/simulation.h"
#include "tests/core/scenery/dressing.h"

namespace chicane {

class TrafficTest : public QObject {
    Q_OBJECT

    static Document busyRoad(const QString& roadType, int seed = 0)
    {
        Document document = fromBendRows("200,500,40\n900,1200,-40\n1200,1500,0");
        const RoadTypeId type = adopt(document, bundledRoadType(roadType));
        for (const Road& road : Table(document.all<Road>()))
            document.change(road.id, [&](Road& own) { own.type = type; });
        Traffic traffic{16, 24, 0.5, false, seed};
        for (const char* name : {"Hatchback", "Saloon", "Bus"})
            traffic.types.append(adopt(document, bundledObjectType(name)));
        document.change(firstStage(document), [&](Stage& stage) { stage.traffic = traffic; });
        return document;
    }

    /// Looks at the traffic ten times a second, with the player parked off the road.
    static void watch(const Document& document, double seconds,
                      const std::function<void(const std::vector<TrafficCar>&)>& look)
    {
        const Network network(document);
        const Course course(network, firstPath(document));
        const CarState player{.offset = 14};
        std::vector<TrafficCar> cars = startingTraffic(course, player);
        for (int step = 0; step < seconds / stepSeconds && !QTest::currentTestFailed(); ++step) {
            stepTraffic(course, cars, player, step);
            if (step % 12 == 0)
                look(cars);
        }
    }

    static void verifyApart(const std::vector<TrafficCar>& cars)
    {
        for (auto a = cars.begin(); a != cars.end(); ++a) {
            for (auto b = a + 1; b != cars.end() && a->isSolid(); ++b) {
                if (b->isSolid() && std::abs(a->distance - b->distance) < a->half.y + b->half.y &&
                    std::abs(a->offset - b->offset) < a->half.x + b->half.x)
                    QFAIL(qPrintable(QString("two meet at %1 m, offsets %2 and %3, directions %4 and %5")
                                         .arg(a->distance)
                                         .arg(a->offset)
                                         .arg(b->offset)
                                         .arg(a->direction)
                                         .arg(b->direction)));
            }
        }
    }

private slots:
    static void itMergesBeforeAClosedLaneAndNeverCollides_data()
    {
        QTest::addColumn<QString>("road");
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qEnvironmentVariable("CHICANE_SEEDS", "3").toInt(); ++seed) {
            QTest::addRow("two lanes, in turn, seed %d", seed) << "Two-lane" << seed;
            QTest::addRow("four lanes, seed %d", seed) << "Four-lane" << seed;
        }
    }

    static void itMergesBeforeAClosedLaneAndNeverCollides()
    {
        QFETCH(QString, road);
        QFETCH(int, seed);
        Document document = busyRoad(road, seed);
        const Span closed = document[dress(document, "Closed lane", {600, 760})];
        const double edge = bundledRoadType(road).width / 2;
        std::set<std::pair<int, size_t>> passed;
        bool signalled = false;
        watch(document, 240, [&](const std::vector<TrafficCar>& cars) {
            verifyApart(cars);
            for (const TrafficCar& car : cars) {
                if (!car.isSolid() || !Range{450, 760}.contains(car.distance))
                    continue;
                signalled = signalled || (car.direction > 0 && car.signal() < 0);
                if (car.distance < 600)
                    continue;
                QVERIFY2(car.offset + car.half.x <= edge - closedWidth(closed, car.distance - 600, 160) + 0.05,
                         qPrintable(QString("in the cones at %1 m").arg(car.distance)));
                passed.emplace(car.direction, size_t(&car - cars.data()));
            }
        });
        QVERIFY(signalled);
        const auto oncoming = std::count_if(passed.begin(), passed.end(), [](auto car) { return car.first < 0; });
        QVERIFY2(oncoming >= 8 && std::ssize(passed) - oncoming >= 8,
                 qPrintable(QString("%1 of %2").arg(oncoming).arg(passed.size())));
    }

    static void itKeepsToItsSideOfTheRoad()
    {
        for (const bool left : {false, true}) {
            Document document = busyRoad("Four-lane");
            document.change(firstStage(document), [&](Stage& stage) { stage.traffic.keepsLeft = left; });
            watch(document, 30, [&](const std::vector<TrafficCar>& cars) {
                QCOMPARE(cars.size(), 26);
                for (const TrafficCar& car : cars)
                    QVERIFY(car.presence == 0 || car.offset * car.direction * (left ? -1 : 1) > 1.7);
            });
        }
    }

    static void nothingComesAgainstAOneWayRoadAndItFadesBeforeIt()
    {
        Document document = busyRoad("Two-lane");
        RoadType oneWay = bundledRoadType("Two-lane");
        oneWay.lanes.fill(LaneDirection::Forward);
        const RoadTypeId type = document.add(oneWay);
        document.change(nth<Road>(document, 1), [&](Road& road) { road.type = type; });
        std::vector<TrafficCar> last;
        bool seenBefore = false;
        watch(document, 90, [&](const std::vector<TrafficCar>& cars) {
            for (size_t i = 0; i < cars.size(); ++i) {
                QVERIFY(cars[i].direction > 0 || !cars[i].isSolid() || !(Range{350, 1050}.contains(cars[i].distance)));
                QVERIFY(last.empty() || std::abs(cars[i].presence - last[i].presence) < 0.13);
                seenBefore = seenBefore || (cars[i].direction < 0 && cars[i].isSolid() && cars[i].distance < 350);
            }
            last = cars;
        });
        QVERIFY(seenBefore);
    }

    static void itFollowsFromItsSeed()
    {
        const auto after = [](int seed) {
            std::vector<TrafficCar> last;
            watch(busyRoad("Four-lane", seed), 20, [&](const std::vector<TrafficCar>& cars) { last = cars; });
            return last;
        };
        QVERIFY(after(1) == after(1));
        QVERIFY(after(1) != after(2));
    }
};

CHICANE_SUITE(TrafficTest)

} // namespace chicane

#include "traffic_test.moc"
