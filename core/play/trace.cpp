#include "core/play/trace.h"

namespace chicane {

Trace Trace::of(Playback& playback)
{
    Trace trace;
    playback.seek(0);
    do
        trace.follow(playback.run().drive(),
                     playback.replay().frameMilliseconds.value(playback.run().steps() / stepsBetweenSamples));
    while (playback.advance());
    return trace;
}

void Trace::follow(const TestDrive& drive, double frameMilliseconds)
{
    const std::int64_t steps = drive.state().steps;
    const auto count = size_t(steps / stepsBetweenSamples) + 1;
    if (m_samples.size() >= count) {
        m_samples.resize(count);
        return;
    }
    const CarState& car = drive.car();
    const StagePath& path = drive.course().path();
    const PathSample under = path.sample(path.within(car.distance + CarState::bodyAhead));
    m_samples.push_back({double(steps) * stepSeconds, car.distance, path.within(car.distance), car.offset, car.speed,
                         car.wheel, frameMilliseconds, Vec3{under.pose.toPlan({car.offset, 0}), under.height},
                         car.crashes, car.offRoad});
}

std::optional<std::pair<double, double>> Trace::placeAfter(double steps) const
{
    const double place = std::max(0.0, steps) / stepsBetweenSamples;
    const auto index = size_t(place);
    if (index + 1 >= m_samples.size())
        return {};
    const Sample& from = m_samples[index];
    const Sample& to = m_samples[index + 1];
    const double share = place - double(index);
    return std::pair(mix(from.distance, to.distance, share), mix(from.offset, to.offset, share));
}

Recording::Recording(const Document& document, StageId stage, const BranchChoice& taken, double start)
    : m_replay{{document}, stage, taken, start}, m_run(document, stage, taken, start)
{
    m_trace.follow(m_run.drive(), 0);
}

Replay Recording::replay() const
{
    Replay replay = m_replay;
    replay.stateHash = stateHash(m_run.drive().state());
    for (const Trace::Sample& sample : m_trace.samples())
        replay.frameMilliseconds.append(sample.frameMilliseconds);
    return replay;
}

void Recording::step(Input input, double frameMilliseconds)
{
    if (isFull())
        return;
    ++m_ticks;
    m_replay.addStep(input);
    m_run.step(input);
    m_trace.follow(m_run.drive(), roundTo(frameMilliseconds, 0.1));
}

void Recording::rewind(std::int64_t steps)
{
    steps = std::min(steps, m_run.steps());
    if (isFull() || steps <= 0)
        return;
    ++m_ticks;
    m_replay.events.emplace_back(Replay::Rewind{steps});
    m_run.rewind(steps);
    m_trace.follow(m_run.drive(), 0);
}

void Recording::edit(const Document& document)
{
    if (isFull())
        return;
    ++m_ticks;
    m_replay.events.emplace_back(Replay::Edit());
    m_replay.versions.append(document);
    m_run.edit(document);
}

QString clockFace(double seconds)
{
    const long long hundredths = std::llround(seconds * 100);
    return QStringLiteral("%1:%2").arg(hundredths / 6000).arg(double(hundredths % 6000) / 100, 5, 'f', 2, u'0');
}

} // namespace chicane
