#include "core/drive/traffic.h"

#include "core/drive/traffic_decisions.h"
#include "core/geometry/dice.h"

namespace chicane {
namespace {

/// Past each end of a stage that does not repeat, vehicles have this far to go unseen.
constexpr double backstage = 40;
/// Drivers look about them ten times a second.
constexpr int stepsBetweenDecisions = 12;

Range circuitOf(const StagePath& path)
{
    return path.repeats() ? Range{0, path.length()} : Range{-backstage, path.length() + backstage};
}

Colour paintFrom(Dice& dice)
{
    constexpr std::array<QRgb, 8> paints{0xffffffff, 0xffc9ced6, 0xff7fb0f0, 0xffffd760,
                                         0xff8fd0a0, 0xffff9670, 0xff9aa0b0, 0xff70d0d8};
    return {paints[size_t(dice.below(paints.size()))]};
}

TrafficCar vehicleFrom(const Course& course, Dice& dice, int direction)
{
    const Traffic& traffic = course.stage().traffic;
    const ObjectType& type = course.document()[traffic.types[dice.below(traffic.types.size())]];
    const Vehicle vehicle = type.vehicle.value_or(Vehicle());
    TrafficCar car;
    car.type = type.id;
    car.paint = vehicle.painted ? paintFrom(dice) : untinted;
    car.half = halfSizeOf(type);
    car.direction = direction;
    car.speed = car.wantedSpeed = car.cruise = traffic.speed * vehicle.pace * dice.between(0.92, 1.08);
    car.lane = vehicle.pace < 1 ? 0 : int(dice.below(3));
    return car;
}

} // namespace

std::vector<TrafficCar> startingTraffic(const Course& course, const CarState& player)
{
    const Traffic& traffic = course.stage().traffic;
    const Range circuit = circuitOf(course.path());
    const double total =
        traffic.types.isEmpty() ? 0 : std::min<double>(mostTrafficCars, traffic.density * circuit.size() / 1000);
    std::vector<TrafficCar> cars;
    for (const int direction : {1, -1}) {
        const auto count = std::lround(total * (direction > 0 ? 1 - traffic.oncoming : traffic.oncoming));
        for (long slot = 0; slot < count; ++slot) {
            Dice dice{std::uint64_t(traffic.seed), std::uint64_t(direction + 1), std::uint64_t(slot)};
            TrafficCar& car = cars.emplace_back(vehicleFrom(course, dice, direction));
            car.distance = circuit.min + circuit.size() * (double(slot) + dice.between(0.15, 0.85)) / double(count);
        }
    }
    settleTraffic(course, cars, player);
    return cars;
}

void stepTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player, std::int64_t step)
{
    constexpr double acceleration = 2.5;
    constexpr double hardestBraking = 9;
    constexpr double sidewaysSpeed = 1.7;
    constexpr double fadingSeconds = 0.8;
    if (step % stepsBetweenDecisions == 0)
        decideTraffic(course, cars, player, double(step) * stepSeconds);

    const Range circuit = circuitOf(course.path());
    for (TrafficCar& car : cars) {
        car.speed = towards(car.speed, car.wantedSpeed,
                            (car.wantedSpeed > car.speed ? acceleration : hardestBraking) * stepSeconds);
        car.distance += car.direction * car.speed * stepSeconds;
        if (!circuit.contains(car.distance))
            car.distance -= std::copysign(circuit.size(), car.distance - circuit.min);
        if (car.mayMoveOver)
            car.offset = towards(car.offset, car.wantedOffset, sidewaysSpeed * stepSeconds);
        car.presence = towards(car.presence, car.wantsToBePresent ? 1 : 0, stepSeconds / fadingSeconds);
    }
}

} // namespace chicane
