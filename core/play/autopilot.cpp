#include "core/play/autopilot.h"

#include "core/play/lookout.h"

namespace chicane {
namespace {

/// The most that it steers towards the way that it does not want.
constexpr double steerAtForks = TestDrive::choosingSteer - 0.03;

/// The side that the car has to keep to at a fork, 1 or -1, if the fork is less than `early` from taking a choice.
std::optional<double> sideToKeep(const TestDrive& drive, const Fork& fork, double early)
{
    const double toGo = aheadOn(drive.course().path(), drive.car().distance, fork.distance);
    if (!Range{-1, TestDrive::choosingDistance + early}.contains(toGo))
        return {};
    return drive.taken().contains(fork.branch) ? fork.side : -fork.side;
}

/// A bend towards the unwanted way, just before a fork, has to be taken with little steering.
double speedForForks(const TestDrive& drive)
{
    constexpr double early = 80;
    const Course& course = drive.course();
    const Handling& handling = course.handling();
    double speed = handling.topSpeed;
    for (const Fork& fork : drive.forks()) {
        const std::optional<double> side = sideToKeep(drive, fork, early);
        for (int before = 0; side && before < TestDrive::choosingDistance + 10; before += 2) {
            const double at = course.path().within(fork.distance - before);
            const double toGo = aheadOn(course.path(), drive.car().distance + feelAhead, at);
            const Stretch& stretch = course.path().stretchAt(at);
            const double grip = course.document()[stretch.shape->type].grip;
            const double against = std::max(0.0, -*side * stretch.curvatureAt(at));
            const double there = corneringSpeed(against / (SafeSpeeds::steeringUsed * steerAtForks), grip, handling);
            if (toGo > -2)
                speed = std::min(speed, std::sqrt(there * there + handling.braking * grip * std::max(0.0, toGo - 2)));
        }
    }
    return speed;
}

double awayFromLanes(const Course::Lanes& lanes, double width, double offset)
{
    double away = lanes.isEmpty() ? std::abs(offset) : width;
    for (const double centre : lanes)
        away = std::min(away, std::abs(offset - centre * width));
    return away;
}

} // namespace

bool Autopilot::hasGivenUp() const
{
    constexpr double patienceSeconds = 45;
    return double(m_steps - m_reachedStep) * stepSeconds > patienceSeconds;
}

void Autopilot::chooseLine(const TestDrive& drive)
{
    constexpr double lineSpacing = 0.25;
    constexpr int mostLines = 80;
    const Course& course = drive.course();
    const StagePath& path = course.path();
    const CarState& car = drive.car();
    const Lookout lookout(course, drive.state(), car.distance < m_pushyUntil);
    const double waited = double(m_steps - m_reachedStep) * stepSeconds;
    if (waited > (lookout.facesStandingTraffic() ? 3 : 20))
        m_pushyUntil = car.distance + 40;

    const double here = path.within(car.distance + feelAhead);
    const double soon = path.within(car.distance + feelAhead + 0.8 * car.speed);
    const double width = std::min(path.stretchAt(here).widthAt(here), path.stretchAt(soon).widthAt(soon));
    const double safe =
        std::min({m_safe->at(here), m_safe->at(path.within(here + 1 + 0.1 * car.speed)), speedForForks(drive)});
    const Course::Lanes& lanes = course.lanesAt(here, 1);
    const double reach = std::max(0.0, width / 2 - course.playerHalfSize().x / 2);
    const int lines = std::clamp(int(2 * reach / lineSpacing), 2, mostLines);

    // In metres a second: what it would give up to keep to a lane, and to the line that it has chosen.
    constexpr double laneWorth = 0.9;
    constexpr double resolveWorth = 0.25;
    const double former = std::exchange(m_line, std::clamp(car.offset, -reach, reach));
    double best = -std::numeric_limits<double>::infinity();
    m_speed = 0;
    for (int line = 0; line <= lines + 1; ++line) {
        const double offset = line <= lines ? mix(-reach, reach, double(line) / lines) : car.offset;
        const std::optional<Lookout::Outlook> outlook = lookout.outlookFor(offset);
        if (!outlook)
            continue;
        const double worth = std::min(outlook->onTheWay, safe) + std::min(outlook->onceThere, safe) +
                             (outlook->onceThere > 0 ? width : 0) - (std::abs(offset) > reach ? width : 0) -
                             laneWorth * awayFromLanes(lanes, width, offset) - resolveWorth * std::abs(offset - former);
        if (worth > best) {
            best = worth;
            m_line = offset;
            m_speed = std::min(outlook->onTheWay, safe);
        }
    }
}

double Autopilot::steering(const TestDrive& drive) const
{
    constexpr double lagSeconds = 0.12;
    constexpr double eagerness = 3;
    const Course& course = drive.course();
    const CarState& car = drive.car();
    const double at = course.path().within(car.distance + feelAhead + lagSeconds * car.speed);
    const Stretch& stretch = course.path().stretchAt(at);
    const double pull =
        pullAt(car.speed, stretch.curvatureAt(at), course.document()[stretch.shape->type].grip, course.handling());
    const double wanted = eagerness * (m_line - car.offset - 2 * lagSeconds * car.sideways);
    double steer = (wanted + pull) / steeringAt(std::max(car.speed, 1.0), course.handling());
    for (const Fork& fork : drive.forks()) {
        // The wheel takes a moment to come back.
        if (const std::optional<double> side = sideToKeep(drive, fork, 1 + 2 * lagSeconds * car.speed))
            steer = *side * std::max(*side * steer, -steerAtForks);
    }
    return steer;
}

Input Autopilot::inputFor(const TestDrive& drive)
{
    constexpr int stepsBetweenLooks = 12;
    constexpr double headway = 2;
    const CarState& car = drive.car();
    if (!m_safe || m_taken != drive.taken()) {
        m_safe.emplace(drive.course().document(), drive.course().path());
        m_taken = drive.taken();
        m_line = car.offset;
    }
    if (m_steps == 0 || car.distance > m_reached + headway) {
        m_reached = car.distance;
        m_reachedStep = m_steps;
    }
    if (m_steps++ % stepsBetweenLooks == 0)
        chooseLine(drive);
    const double shortfall = m_speed - car.speed;
    return Input::nearest({m_speed > 0 ? 0.4 + shortfall : 0, -shortfall - 0.2, steering(drive)});
}

} // namespace chicane
