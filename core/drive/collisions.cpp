#include "core/drive/collisions.h"

namespace chicane {
namespace {

/// Speed lost each second to scraping along something, and to driving over something low.
constexpr double scrapingDrag = 18;
constexpr double rumbleDrag = 30;

void slow(CarState& car, double drag)
{
    constexpr double crawl = 6;
    car.speed = std::max(std::min(car.speed, crawl), car.speed - drag * stepSeconds);
}

/// Touches that follow one another closely are one crash, and a nudge is none.
void touch(CarState& car, double closingSpeed)
{
    constexpr int stepsBetweenCrashes = 60;
    constexpr double slowestCrash = 3;
    car.crashes += car.sinceTouch > stepsBetweenCrashes && closingSpeed > slowestCrash ? 1 : 0;
    car.sinceTouch = 0;
}

/// Off something at its side. `away` is 1 if that is on its left.
void glance(CarState& car, double away)
{
    constexpr double bounce = 0.4;
    touch(car, std::max(-away * car.sideways, car.speed / 5));
    car.sideways *= car.sideways * away < 0 ? -bounce : 1;
    slow(car, scrapingDrag);
}

/// `ahead` is from the car's middle to the other's, which moves along the stage at `speed`.
void hit(CarState& car, Vec2 half, const Obstacle& other, double ahead, double speed)
{
    const double across = half.x + other.halfWidth - std::abs(car.offset - other.offset);
    const double along = half.y + other.halfLength - std::abs(ahead);
    if (across <= 0 || along <= 0)
        return;
    const double away = std::copysign(1.0, car.offset - other.offset);
    if (other.gives) {
        slow(car, rumbleDrag);
    } else if (across < along || ahead < 0) {
        constexpr double shoveSpeed = 12;
        car.offset += away * std::min(across, shoveSpeed * stepSeconds);
        glance(car, away);
    } else {
        // There is no reverse gear, so a car that pushes against something slides the way it is steered, or else
        // off the nearer side.
        constexpr double slidingSpeed = 2.5;
        constexpr double clearSteer = 0.3;
        touch(car, car.speed - speed);
        car.distance -= along;
        car.offset +=
            (std::abs(car.wheel) > clearSteer ? std::copysign(1.0, car.wheel) : away) * slidingSpeed * stepSeconds;
        car.speed = std::min(car.speed, std::max(0.0, 0.85 * speed));
    }
}

} // namespace

CarState collide(const Course& course, CarState car, const std::vector<TrafficCar>& traffic)
{
    constexpr double reach = 18;
    const Vec2 half = course.playerHalfSize();
    car.sinceTouch = std::min(car.sinceTouch + 1, CarState().sinceTouch);
    const auto middle = [&] { return car.distance + CarState::bodyAhead; };
    for (const Obstacle& obstacle : course.obstaclesWithin({middle() - reach, middle() + reach}))
        hit(car, half, obstacle, obstacle.distance - middle(), 0);
    for (const TrafficCar& other : traffic) {
        if (other.isSolid() && std::abs(other.offset - car.offset) < half.x + other.half.x)
            hit(car, half, {0, other.offset, other.half.y, other.half.x},
                aheadOn(course.path(), middle(), other.distance), other.speed * other.direction);
    }

    const Range room = course.roomAt(middle());
    const Range offsets{std::min(room.min + half.x, 0.0), std::max(room.max - half.x, 0.0)};
    if (!offsets.contains(car.offset)) {
        // A rail's end, or a tunnel's mouth, leads the car in rather than throwing it.
        constexpr double leadingSpeed = 30;
        car.offset = towards(car.offset, offsets.clamp(car.offset), leadingSpeed * stepSeconds);
        glance(car, car.offset > 0 ? -1 : 1);
    }
    return car;
}

} // namespace chicane
