#include "core/drive/test_drive.h"
#include "core/model/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class CarTest : public QObject {
    Q_OBJECT

    static CarState after(const Document& document, CarState car, Controls controls, double seconds)
    {
        const Network network(document);
        const Course course(network, firstPath(document));
        for (int step = 0; step < seconds / stepSeconds; ++step)
            car = stepCar(course, car, controls);
        return car;
    }

private slots:
    static void itStartsInItsLaneAndSpeedsUpInAStraightLine()
    {
        const Document document = fromBendRows("0,3000,0");
        const CarState car =
            after(document, carAt(Course(Network(document), firstPath(document)), 0), {.throttle = 1}, 20);
        QCOMPARE(car.offset, 1.95);
        COMPARE_NEAR(car.speed, topSpeed, 0.5);
        QCOMPARE(after(document, car, {.brake = 1}, 3).speed, 0);
    }

    static void bendsPullOutwardsAndHarderAtSpeed()
    {
        const Document right = fromBendRows("0,400,60");
        const double slow = after(right, {.distance = 180, .speed = 15}, {}, 0.5).offset;
        const double fast = after(right, {.distance = 180, .speed = 45}, {}, 0.5).offset;
        QVERIFY(slow < 0 && fast < 4 * slow);
        QVERIFY(after(fromBendRows("0,400,-60"), {.distance = 180, .speed = 45}, {}, 0.5).offset > 0);
        QVERIFY(after(right, {.distance = 180, .speed = 45}, {.steer = 1}, 0.5).offset > 0);
    }

    static void leavingTheRoadSlowsIt()
    {
        const CarState car = after(fromBendRows("0,3000,0"), {.offset = 6, .speed = topSpeed}, {.throttle = 1}, 3);
        QVERIFY(car.offRoad);
        COMPARE_NEAR(car.speed, Handling().offRoadSpeed, 0.5);
    }

    static void theVehiclesFiguresAreTheProjects()
    {
        Document document = fromBendRows("0,3000,0");
        ObjectType van = bundledObjectType("Sports car");
        van.vehicle->handling = {.topSpeed = 30, .braking = 10};
        document.change(firstStage(document), [id = document.add(van)](Stage& stage) { stage.vehicle = id; });
        COMPARE_NEAR(after(document, {}, {.throttle = 1}, 20).speed, 30, 0.1);
        COMPARE_NEAR(after(document, {.speed = 30}, {.brake = 1}, 1).speed, 17.5, 0.2);
    }

    static void itSlidesOnForLongerWhereThereIsLessGrip()
    {
        Document document = fromBendRows("0,3000,0");
        const CarState swerving{.speed = 30, .sideways = 5};
        const double dry = after(document, swerving, {}, 2).offset;
        document.change(nth<RoadType>(document, 0), [](RoadType& type) { type.grip = 0.6; });
        QVERIFY(dry > 0 && after(document, swerving, {}, 2).offset > 2 * dry);
    }

    static void aLapIsTimedOnlyIfItIsWhole()
    {
        Document document = fromBendRows("0,400,0");
        document.change(firstStage(document), [](Stage& stage) { stage.wraps = true; });
        const Network network(document);
        for (const double start : {0.0, 300.0}) {
            TestDrive drive(network, firstStage(document), {}, start);
            while (drive.car().distance < 1250)
                drive.step({.throttle = 1});
            QCOMPARE(drive.splits().size(), 3);
            QCOMPARE(drive.laps().size(), start == 0 ? 3 : 2);
            COMPARE_NEAR(drive.laps().back(), 400 / topSpeed, 0.1);
        }
    }

    static void anOpenStageFinishesAndAWrappingOneGoesOn()
    {
        Document document = fromBendRows("0,100,0");
        const CarState finished = after(document, {}, {.throttle = 1}, 10);
        QVERIFY(finished.finished && finished.time < 6);
        QCOMPARE(finished.distance, 100);
        document.change(firstStage(document), [](Stage& stage) { stage.wraps = true; });
        QVERIFY(after(document, {}, {.throttle = 1}, 10).distance > 200);
    }

    static void theFrameRateDoesNotChangeTheDrive()
    {
        const Network network(sampleProject("coast"));
        const auto driven = [&](int framesPerSecond) {
            TestDrive drive(network, firstStage(network.document()), {}, 300);
            for (int frame = 0; frame < 8 * framesPerSecond; ++frame)
                drive.advance({1, 0, 0.1}, 1.0 / framesPerSecond);
            drive.advance({1, 0, 0.1}, stepSeconds / 2);
            return drive.car();
        };
        QVERIFY(driven(24).distance > 400);
        QVERIFY(driven(24) == driven(144));
    }
};

CHICANE_SUITE(CarTest)

} // namespace chicane

#include "car_test.moc"
