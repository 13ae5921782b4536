#include "core/drive/test_drive.h"

namespace chicane {

TestDrive::TestDrive(const Network& network, StageId stage, BranchChoice taken, double distance)
    : m_taken(std::move(taken))
{
    takeWay(network, stage);
    m_current = Simulation(course(), distance);
    m_previous.car = car();
    if (distance <= course().race().min)
        m_lapStart = 0;
}

std::shared_ptr<const TestDrive::Way> TestDrive::takeWay(const Network& network, StageId stage)
{
    Course course(network, StagePath(network, stage, m_taken));
    std::vector<Fork> forks = forksOf(network.document(), course.stage(), course.path(), m_taken);
    return std::exchange(m_way, std::make_shared<const Way>(Way{std::move(course), std::move(forks)}));
}

const Fork* TestDrive::forkAhead() const
{
    const Fork* nearest = nullptr;
    for (const Fork& fork : forks()) {
        if (Range{0, choosingDistance}.contains(fork.distance - course().path().within(car().distance)) &&
            (nearest == nullptr || fork.distance < nearest->distance))
            nearest = &fork;
    }
    return nearest;
}

void TestDrive::chooseWay()
{
    const Fork* fork = forkAhead();
    if (!fork || std::abs(car().wheel) < choosingSteer)
        return;
    const bool takesIt = car().wheel * fork->side > 0;
    if (takesIt == m_taken.contains(fork->branch))
        return;
    if (takesIt)
        m_taken.insert(fork->branch);
    else
        m_taken.erase(fork->branch);

    const std::shared_ptr<const Way> old = takeWay(course().network(), course().stage().id);
    m_former = {old->course.path(), m_current.traffic, car().distance, double(m_current.steps) * stepSeconds};
    m_current.changeCourse(old->course, course());
    m_former->distanceShift -= car().distance;
}

void TestDrive::moveTo(const Network& network)
{
    const StageId stage = course().stage().id;
    std::erase_if(m_taken, [&](qsizetype branch) { return branch >= network.document()[stage].branches.size(); });
    const std::shared_ptr<const Way> old = takeWay(network, stage);
    m_current.changeVersion(old->course, course());
    m_previous.car = car();
    m_former.reset();
}

void TestDrive::noteSplit(double line, bool isLapLine)
{
    const auto toGo = [&](const CarState& state) {
        return aheadOn(course().path(), state.distance + CarState::bodyAhead, line);
    };
    const bool crossed = toGo(m_previous.car) > 0 && toGo(car()) <= 0 && toGo(m_previous.car) < CarState::bodyAhead;
    // The start gate is no split, and nor is a line that a crash has just pushed the car back over.
    constexpr double shortestLapSeconds = 2;
    if (!crossed || m_previous.car.time == 0 ||
        (!m_splits.isEmpty() && m_splits.back().line == line &&
         car().time < m_splits.back().seconds + shortestLapSeconds))
        return;
    m_splits.append({line, car().time, isLapLine});
    if (isLapLine && m_lapStart)
        m_laps.append(car().time - *m_lapStart);
    if (isLapLine)
        m_lapStart = car().time;
}

void TestDrive::step(const Controls& controls)
{
    chooseWay();
    m_previous.steps = m_current.steps;
    m_previous.car = car();
    m_current.step(course(), controls);
    for (const double line : course().checkpoints())
        noteSplit(line, false);
    if (course().path().repeats())
        noteSplit(course().race().min, true);
    if (m_former && double(m_current.steps) * stepSeconds > m_former->since + 1)
        m_former.reset();
}

void TestDrive::advance(const Controls& controls, double seconds)
{
    // After a stall, drop the lost time rather than throw the driver down the road.
    constexpr double longestTick = 0.25;
    for (m_spareSeconds += std::min(seconds, longestTick); m_spareSeconds >= stepSeconds; m_spareSeconds -= stepSeconds)
        step(controls);
}

void TestDrive::show(double share, std::optional<TrafficCar> ghost)
{
    m_spareSeconds = share * stepSeconds;
    m_ghost = ghost;
}

Moment TestDrive::moment() const
{
    Moment moment = Moment::between(m_previous, m_current, m_spareSeconds / stepSeconds);
    if (m_ghost)
        moment.traffic.push_back(*m_ghost);
    return moment;
}

} // namespace chicane
