#include "core/drive/traffic_decisions.h"

#include "core/geometry/dice.h"

#include <numeric>

namespace chicane {
namespace {

/// How far ahead a driver acts on a closure, and the gap left at a standstill.
constexpr double warningDistance = 130;
constexpr double standingGap = 3;
/// A driver who must give way at a single lane waits this far before it, clear of those who come out.
constexpr double waitingDistance = 32;
constexpr double singleLaneSpeed = 10;

/// The fastest from which a driver can still settle in behind something that is so far ahead.
double safeSpeed(double gap, double speedAhead)
{
    constexpr double comfortableBraking = 3.5;
    constexpr double headwaySeconds = 0.9;
    const double room = std::max(0.0, gap - standingGap);
    return std::min(room / headwaySeconds, std::sqrt(speedAhead * speedAhead + 2 * comfortableBraking * room));
}

class Drivers {
public:
    Drivers(const Course& course, std::vector<TrafficCar>& cars, const CarState& player, double seconds)
        : m_seconds(seconds), m_course(course), m_path(course.path()), m_cars(cars), m_order(cars.size()),
          m_claims(course.closures().size())
    {
        m_player.distance = player.distance + CarState::bodyAhead;
        m_player.offset = m_player.wantedOffset = player.offset;
        m_player.speed = player.speed;
        m_player.half = course.playerHalfSize();

        std::iota(m_order.begin(), m_order.end(), 0);
        std::sort(m_order.begin(), m_order.end(),
                  [&](size_t a, size_t b) { return std::pair(cars[a].distance, a) < std::pair(cars[b].distance, b); });
        for (const TrafficCar& car : cars) {
            if (car.claim >= 0 && car.claim < std::ssize(m_claims))
                m_claims[size_t(car.claim)] = car.direction;
        }
    }

    void decide()
    {
        for (size_t i = 0; i < m_cars.size(); ++i)
            chooseLane(m_cars[i], i);
        for (size_t rank = 0; rank < m_order.size(); ++rank)
            mindOthers(rank);
    }

private:
    void chooseLane(TrafficCar& car, size_t number)
    {
        constexpr double lookAhead = 45;
        constexpr double corneringLimit = 4.5;
        const double here = m_path.within(car.distance);
        const double ahead = car.distance + car.direction * lookAhead;
        const Course::Lanes& lanes = m_course.lanesAt(here, car.direction);
        const qsizetype laneCount = std::min(lanes.size(), m_course.lanesAt(ahead, car.direction).size());
        const bool onStage = m_path.repeats() || (here == car.distance && m_path.within(ahead) == ahead);
        car.wantsToBePresent = laneCount > 0 && onStage;
        car.mayMoveOver = true;
        const double curvature = std::abs(m_path.stretchAt(m_path.within(ahead)).curvatureAt(m_path.within(ahead)));
        car.wantedSpeed = std::min(car.cruise, std::max(6.0, std::sqrt(corneringLimit / (curvature + 1e-9))));
        if (laneCount == 0) {
            car.claim = -1;
            return;
        }

        // Now and then a driver tries the next lane.
        constexpr double secondsInLane = 17;
        const auto spell = std::uint64_t(m_seconds / secondsInLane + Dice{number}.share());
        const bool restless = spell > 0 && Dice{number, spell}.share() < 0.4;
        const qsizetype liked = std::min<qsizetype>(car.lane, laneCount - 1);
        const double width = m_path.stretchAt(here).widthAt(here);
        car.wantedOffset = lanes[restless ? (liked + 1) % laneCount : liked] * width;
        mindClosures(car, lanes, width);
        if (car.presence == 0)
            car.offset = car.wantedOffset;
    }

    void mindClosures(TrafficCar& car, const Course::Lanes& lanes, double width)
    {
        const int claimed = std::exchange(car.claim, -1);
        for (int index = 0; index < std::ssize(m_course.closures()); ++index) {
            const Course::Closure& closure = m_course.closures()[size_t(index)];
            const double length = closure.at.distances.size();
            const double into = closure.at.into(m_path, car.distance);
            const double toGo = (car.direction > 0 ? -into : into - length) - car.half.y;
            if (toGo > warningDistance || toGo < -length - 2 * car.half.y - (closure.shuttles ? waitingDistance : 0))
                continue;
            if (closure.shuttles && !takeTurn(car, index, toGo, claimed == index))
                continue;
            if (toGo >= -length - 2 * car.half.y)
                keepToOpenPart(car, m_course.openPast(closure), lanes, width, toGo);
        }
    }

    /// Whether the driver may go on into a lane that serves both directions.
    bool takeTurn(TrafficCar& car, int closure, double toGo, bool hasClaim)
    {
        int& holder = m_claims[size_t(closure)];
        const double stoppingDistance = car.speed * car.speed / 7 + standingGap + 5;
        // As at traffic lights, each direction has a spell, and goes once the other has cleared the lane.
        const double spell = 20 + m_course.closures()[size_t(closure)].at.distances.size() / singleLaneSpeed;
        const bool green =
            (std::int64_t(m_seconds / spell) % 2 == 0) == (car.direction > 0) && holder != -car.direction;
        const bool mayClaim = green && toGo < waitingDistance + stoppingDistance;
        if (car.presence > 0 && (hasClaim || mayClaim)) {
            holder = car.direction;
            car.claim = closure;
            car.wantedSpeed = std::min(car.wantedSpeed, singleLaneSpeed + std::max(0.0, toGo - waitingDistance) / 4);
            return true;
        }
        // One that is not there yet must not appear in the middle of it.
        car.wantsToBePresent =
            car.wantsToBePresent && toGo > (car.presence > 0 ? 0 : waitingDistance + stoppingDistance);
        if (!green && car.presence > 0)
            car.wantedSpeed = std::min(car.wantedSpeed, safeSpeed(toGo - waitingDistance, 0));
        return false;
    }

    static void keepToOpenPart(TrafficCar& car, Range open, const Course::Lanes& lanes, double width, double toGo)
    {
        if (!fitsWithin(open, car.wantedOffset)) {
            const auto* lane = std::find_if(lanes.begin(), lanes.end(),
                                            [&](double centre) { return fitsWithin(open, centre * width); });
            const double middle = (open.min + open.max) / 2;
            if (!fitsWithin(open, middle))
                car.wantsToBePresent = false;
            else if (lane != lanes.end())
                car.wantedOffset = *lane * width;
            // Onto the other side of the road only once past those who wait there.
            else if (toGo < waitingDistance - 2 * car.half.y)
                car.wantedOffset = middle;
        }
        if (car.wantsToBePresent && car.presence > 0 && !fitsWithin(open, car.offset)) {
            constexpr double creep = 7;
            const bool blocked = toGo < 2 * standingGap;
            car.wantedSpeed = std::min(car.wantedSpeed, blocked ? 0 : std::max(creep, safeSpeed(toGo, 0)));
        }
    }

    void mindOthers(size_t rank)
    {
        constexpr double sight = 110;
        TrafficCar& car = m_cars[m_order[rank]];
        mind(car, m_player);
        const size_t count = m_order.size();
        for (const bool forwards : {true, false}) {
            for (size_t step = 1; step < count; ++step) {
                const TrafficCar& other = m_cars[m_order[(forwards ? rank + step : rank + count - step) % count]];
                const double away = aheadOn(m_path, car.distance, other.distance) * (forwards ? 1 : -1);
                if (away < 0 || away > sight)
                    break;
                // Of two that are about to appear together, the first gives way.
                const bool counts = other.presence > 0 || (car.presence == 0 && other.wantsToBePresent);
                if (counts && other.direction == car.direction)
                    mind(car, other);
            }
        }
    }

    void mind(TrafficCar& car, const TrafficCar& other) const
    {
        const double ahead = aheadOn(m_path, car.distance, other.distance) * car.direction;
        const double gap = std::abs(ahead) - car.half.y - other.half.y;
        const double clear = car.half.x + other.half.x + 0.3;
        const bool inLine = std::abs(car.offset - other.offset) < clear;
        const Range swept{std::min(car.offset, car.wantedOffset) - clear,
                          std::max(car.offset, car.wantedOffset) + clear};
        const bool inTheWay = swept.contains(other.offset);
        const bool sameWay = other.direction == car.direction;
        const double closing = ahead < 0 ? other.speed - car.speed : car.speed - other.speed;
        const double needed = 1 + std::max(0.0, closing) * std::max(1.0, closing / 8);
        if (car.presence == 0) {
            constexpr double roomToAppear = 14;
            car.wantsToBePresent = car.wantsToBePresent && (!inTheWay || gap > roomToAppear + needed);
            return;
        }
        const bool tooClose = gap < needed;
        if (inTheWay && !inLine && tooClose)
            car.mayMoveOver = false;
        // Whoever is behind lets in one that signals, as in a zip, unless it is too late for that.
        const bool cuttingIn = std::abs(car.offset - other.wantedOffset) < clear && (!tooClose || !other.isSolid());
        if (ahead > 0 && (inTheWay || cuttingIn))
            car.wantedSpeed = std::min(car.wantedSpeed, inLine || !tooClose ? safeSpeed(gap, sameWay ? other.speed : 0)
                                                                            : 0.8 * other.speed);
    }

    double m_seconds;
    const Course& m_course;
    const StagePath& m_path;
    std::vector<TrafficCar>& m_cars;
    TrafficCar m_player;
    std::vector<size_t> m_order;
    std::vector<int> m_claims; ///< For each closure, the direction that has the use of it, or 0.
};

} // namespace

void decideTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player, double seconds)
{
    Drivers(course, cars, player, seconds).decide();
}

void settleTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player)
{
    // They appear as they would later: only where there is a lane and room.
    for (TrafficCar& car : cars)
        car.presence = 0;
    decideTraffic(course, cars, player, 0);
    for (TrafficCar& car : cars)
        car.presence = car.wantsToBePresent ? 1 : 0;
    decideTraffic(course, cars, player, 0);
    for (TrafficCar& car : cars)
        car.speed = car.wantedSpeed;
}

} // namespace chicane
