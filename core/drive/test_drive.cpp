#include "core/drive/test_drive.h"

namespace chicane {

TestDrive::TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance)
    : m_network(network), m_taken(std::move(taken)), m_course(network, StagePath(network, stage, m_taken)),
      m_previous(m_course, distance), m_current(m_previous)
{
    findForks();
}

void TestDrive::findForks()
{
    m_forks = forksOf(m_network.document(), m_course.stage(), m_course.path(), m_taken);
}

const Fork* TestDrive::forkAhead() const
{
    constexpr Range choosingDistance{0, 45};
    const Fork* nearest = nullptr;
    for (const Fork& fork : m_forks) {
        if (choosingDistance.contains(fork.distance - m_course.path().within(car().distance)) &&
            (!nearest || fork.distance < nearest->distance))
            nearest = &fork;
    }
    return nearest;
}

void TestDrive::chooseWay()
{
    constexpr double clearSteer = 0.4;
    const Fork* fork = forkAhead();
    if (!fork || std::abs(car().wheel) < clearSteer)
        return;
    const bool takesIt = car().wheel * fork->side > 0;
    if (takesIt == m_taken.contains(fork->branch))
        return;
    if (takesIt)
        m_taken.insert(fork->branch);
    else
        m_taken.erase(fork->branch);

    const Course old = std::exchange(m_course, Course(m_network, StagePath(m_network, m_course.stage().id, m_taken)));
    m_former = {old.path(), m_current.traffic, car().distance, double(m_current.steps) * stepSeconds};
    m_current.changeCourse(old, m_course);
    m_former->distanceShift -= car().distance;
    findForks();
}

void TestDrive::noteSplits()
{
    const auto crossed = [&](double line) {
        const auto toGo = [&](const Simulation& state) {
            return aheadOn(m_course.path(), state.car.distance + CarState::bodyAhead, line);
        };
        return toGo(m_previous) > 0 && toGo(m_current) <= 0 && toGo(m_previous) < CarState::bodyAhead;
    };
    constexpr double shortestLapSeconds = 10;
    const bool lapped = m_course.path().repeats() && car().time > shortestLapSeconds && crossed(m_course.race().min);
    if (lapped || std::any_of(m_course.checkpoints().begin(), m_course.checkpoints().end(), crossed))
        m_split = car().time;
}

void TestDrive::advance(const Controls& controls, double seconds)
{
    // After a stall, drop the lost time rather than throw the driver down the road.
    constexpr double longestTick = 0.25;
    for (m_spareSeconds += std::min(seconds, longestTick); m_spareSeconds >= stepSeconds;
         m_spareSeconds -= stepSeconds) {
        chooseWay();
        m_previous = m_current;
        m_current.step(m_course, controls);
        noteSplits();
    }
}

} // namespace chicane
