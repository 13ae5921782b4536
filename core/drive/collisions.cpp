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
        slow(car, scrapingDrag);
    } else {
        // There is no reverse gear, so a car that pushes against something slides off its nearer side.
        constexpr double slidingSpeed = 2.5;
        car.distance -= along;
        car.offset += away * slidingSpeed * stepSeconds;
        car.speed = std::min(car.speed, std::max(0.0, 0.85 * speed));
    }
}

} // namespace

CarState collide(const Course& course, CarState car, const std::vector<TrafficCar>& traffic)
{
    const Vec2 half = course.playerHalfSize();
    const auto middle = [&] { return car.distance + CarState::bodyAhead; };
    for (const Obstacle& obstacle : course.obstaclesNear(middle()))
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
        slow(car, scrapingDrag);
    }
    return car;
}

} // namespace chicane
