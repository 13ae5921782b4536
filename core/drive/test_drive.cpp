#include "core/drive/test_drive.h"

namespace chicane {

TestDrive::TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance)
    : m_network(network), m_stage(stage), m_taken(std::move(taken))
{
    layCourse();
    m_previous = m_current = carAt(network.document(), m_path, distance);
}

void TestDrive::layCourse()
{
    m_path = StagePath(m_network, m_stage, m_taken);
    m_forks = forksOf(m_network.document(), m_network.document()[m_stage], m_path, m_taken);
}

const Fork* TestDrive::forkAhead() const
{
    constexpr Range choosingDistance{0, 45};
    const Fork* nearest = nullptr;
    for (const Fork& fork : m_forks) {
        if (choosingDistance.contains(fork.distance - m_path.within(m_current.distance)) &&
            (!nearest || fork.distance < nearest->distance))
            nearest = &fork;
    }
    return nearest;
}

void TestDrive::chooseWay()
{
    constexpr double clearSteer = 0.4;
    const Fork* fork = forkAhead();
    if (!fork || std::abs(m_current.wheel) < clearSteer)
        return;
    const bool takesIt = m_current.wheel * fork->side > 0;
    if (takesIt == m_taken.contains(fork->branch))
        return;
    if (takesIt)
        m_taken.insert(fork->branch);
    else
        m_taken.erase(fork->branch);

    // The road so far is the same, but the laps already driven are counted in the new length.
    const double onLap = m_path.within(m_current.distance);
    const double laps = std::round((m_current.distance - onLap) / m_path.length());
    layCourse();
    m_current.distance = onLap + (m_path.repeats() ? laps * m_path.length() : 0);
}

void TestDrive::advance(const Controls& controls, double seconds)
{
    // After a stall, drop the lost time rather than throw the driver down the road.
    constexpr double longestTick = 0.25;
    for (m_spareSeconds += std::min(seconds, longestTick); m_spareSeconds >= stepSeconds;
         m_spareSeconds -= stepSeconds) {
        chooseWay();
        m_previous = std::exchange(m_current, stepCar(m_network.document(), m_path, m_current, controls));
    }
}

CarState TestDrive::shownCar() const
{
    CarState car = m_current;
    car.distance = mix(m_previous.distance, m_current.distance, m_spareSeconds / stepSeconds);
    car.offset = mix(m_previous.offset, m_current.offset, m_spareSeconds / stepSeconds);
    return car;
}

} // namespace chicane
