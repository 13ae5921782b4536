#include "core/play/lookout.h"

#include "core/drive/pace.h"

namespace chicane {
namespace {

constexpr double creepingSpeed = 3;
/// A car that stops this far before something can still steer round it.
constexpr double roomToSwerve = 9;

} // namespace

Lookout::Lookout(const Course& course, const Simulation& state, bool pushy)
    : m_course(course), m_state(state), m_car(state.car), m_middle(m_car.distance + CarState::bodyAhead)
{
    const Handling& handling = course.handling();
    const double here = course.path().within(m_middle);
    const Stretch& stretch = course.path().stretchAt(here);
    const double grip = course.document()[stretch.shape->type].grip;
    m_halfWidth = stretch.widthAt(here) / 2;
    m_braking = SafeSpeeds::brakingUsed * handling.braking * handling.grip * grip;

    const double speed = std::max(m_car.speed, 1.0);
    const double pull = pullAt(speed, stretch.curvatureAt(here), grip, handling);
    const auto slope = [&](double help) { return 0.5 * std::max(0.0, steeringAt(speed, handling) + help) / speed; };
    m_slopes = {slope(std::min(pull, 0.0)), slope(std::min(-pull, 0.0))};

    const double sight = 50 + speed * speed / (2 * m_braking);
    seeObstacles(sight);
    seeClosures(sight, pushy);
    seeTraffic(sight);
}

void Lookout::add(double ahead, Vec2 half, double offset, double speed, bool moves)
{
    const Vec2 reach = half + m_course.playerHalfSize() + Vec2{moves ? 0.35 : 0.15, 0.3};
    if (ahead > -reach.y)
        m_hazards.append({{offset - reach.x, offset + reach.x}, ahead - reach.y, speed, moves});
}

void Lookout::seeObstacles(double sight)
{
    constexpr double longest = 20;
    const auto marksClosure = [&](const Obstacle& obstacle) {
        return obstacle.gives &&
               std::any_of(m_course.closures().begin(), m_course.closures().end(), [&](const Course::Closure& closure) {
                   return Range{-1, closure.at.distances.size() + 1}.contains(
                       closure.at.into(m_course.path(), obstacle.distance));
               });
    };
    for (const Obstacle& obstacle : m_course.obstaclesWithin({m_middle - longest, m_middle + sight})) {
        const bool nearRoad = std::abs(obstacle.offset) - obstacle.halfWidth < m_halfWidth + 2;
        const bool pastFinish =
            !m_course.path().repeats() && obstacle.distance - obstacle.halfLength >
                                              m_course.race().max + CarState::bodyAhead + m_course.playerHalfSize().y;
        if (nearRoad && !pastFinish && !marksClosure(obstacle))
            add(obstacle.distance - m_middle, {obstacle.halfWidth, obstacle.halfLength}, obstacle.offset, 0, false);
    }
}

void Lookout::seeClosures(double sight, bool pushy)
{
    constexpr double wide = 1000;
    constexpr double waitingGap = 30;
    for (int index = 0; index < std::ssize(m_course.closures()); ++index) {
        const Course::Closure& closure = m_course.closures()[size_t(index)];
        const double half = closure.at.distances.size() / 2;
        const double toGo = -closure.at.into(m_course.path(), m_middle);
        if (toGo > sight + waitingGap || toGo < -2 * half - m_course.playerHalfSize().y)
            continue;
        const Range open = m_course.openPast(closure);
        if (pushy && fitsWithin(open, (open.min + open.max) / 2))
            continue;
        if (closure.at.isOn(-1))
            add(toGo + half, {wide, half}, open.min - wide, 0, false);
        if (closure.at.isOn(1))
            add(toGo + half, {wide, half}, open.max + wide, 0, false);

        const auto isComingThrough = [&](const TrafficCar& car) { return car.direction < 0 && car.claim == index; };
        if (toGo > waitingGap && std::any_of(m_state.traffic.begin(), m_state.traffic.end(), isComingThrough))
            add(toGo - waitingGap + roomToSwerve, {wide, 0}, 0, 0, true);
    }
}

void Lookout::seeTraffic(double sight)
{
    constexpr double oncomingSightSeconds = 5;
    constexpr double longest = 20;
    constexpr double faceToFace = 25;
    for (const TrafficCar& other : m_state.traffic) {
        const double ahead = aheadOn(m_course.path(), m_middle, other.distance);
        const double reach = other.direction > 0 ? sight : sight + (m_car.speed + other.speed) * oncomingSightSeconds;
        if (ahead < -longest || ahead > reach || other.presence == 0)
            continue;
        // One that is changing lanes takes up both.
        const double shift = other.mayMoveOver ? (other.wantedOffset - other.offset) / 2 : 0;
        add(ahead, other.half + Vec2{std::abs(shift), 0}, other.offset + shift, other.speed * other.direction, true);
        m_facesStandingTraffic |= other.direction < 0 && other.speed < 1 && Range{0, faceToFace}.contains(ahead);
    }
}

double Lookout::speedBehind(const Hazard& hazard) const
{
    if (hazard.speed < 0) {
        // It has to be left room to stop as well, and brakes less hard.
        constexpr double shareOfRoom = 0.2;
        constexpr double shareOfSpeed = 0.6;
        const double room = shareOfRoom * std::max(0.0, hazard.gap - roomToSwerve);
        return std::max(0.0, std::sqrt(2 * m_braking * room) + shareOfSpeed * hazard.speed);
    }
    const double room = hazard.gap - roomToSwerve;
    const double speed = room > 0 ? hazard.speed + std::sqrt(m_braking * room) : std::max(0.0, hazard.speed + room);
    // Between things that stand still, a way may open up closer to them.
    return !hazard.moves && hazard.gap > 1 ? std::max(speed, creepingSpeed) : speed;
}

std::optional<Lookout::Outlook> Lookout::outlookFor(double offset) const
{
    constexpr double reactionSeconds = 0.3;
    Outlook outlook{m_course.handling().topSpeed, m_course.handling().topSpeed};
    const double slope = m_slopes[offset > m_car.offset ? 1 : 0];
    for (const Hazard& hazard : m_hazards) {
        if (std::max(offset, m_car.offset) < hazard.offsets.min || std::min(offset, m_car.offset) > hazard.offsets.max)
            continue;
        const bool inLine = hazard.offsets.contains(offset);
        if (hazard.gap <= 0 && !hazard.offsets.contains(m_car.offset))
            return {};
        if (inLine) {
            const double speed = speedBehind(hazard);
            outlook = {std::min(outlook.onTheWay, speed), std::min(outlook.onceThere, speed)};
            continue;
        }
        const double closing = std::max(m_car.speed - hazard.speed, 1.0);
        const double travel = std::max(m_car.speed, 1.0) * std::max(0.0, hazard.gap / closing - reactionSeconds);
        const double reached = towards(m_car.offset, offset, slope * travel);
        if (std::max(offset, reached) >= hazard.offsets.min && std::min(offset, reached) <= hazard.offsets.max)
            outlook.onTheWay = std::min(outlook.onTheWay, std::max(creepingSpeed, speedBehind(hazard)));
    }
    return outlook;
}

} // namespace chicane
