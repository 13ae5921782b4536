#include "core/play/run.h"

#include "core/base/overloaded.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

/// Always made afresh, so that nothing depends on the edits that led to the document. It has the player's vehicle among
/// its types, for ghosts.
std::shared_ptr<const Network> networkToDrive(Document document, StageId stage)
{
    adopt(document, playerVehicle(document, stage));
    return std::make_shared<const Network>(document);
}

} // namespace

Run::Run(const Document& document, StageId stage, const BranchChoice& taken, double start)
    : Run(networkToDrive(document, stage), stage, taken, start)
{
}

Run::Run(const std::shared_ptr<const Network>& network, StageId stage, const BranchChoice& taken, double start)
    : m_now{network, TestDrive(*network, stage, taken, start)}
{
    keep();
}

TrafficCar Run::ghostAt(double distance, double offset) const
{
    const Course& course = drive().course();
    Document document = course.document();
    TrafficCar ghost;
    ghost.type = adopt(document, playerVehicle(document, course.stage().id));
    ghost.half = course.playerHalfSize();
    ghost.distance = course.path().within(distance + CarState::bodyAhead);
    ghost.offset = ghost.wantedOffset = offset;
    ghost.speed = ghost.wantedSpeed = 1;
    ghost.presence = 0.45;
    return ghost;
}

void Run::keep()
{
    // A state that no step has followed is replaced, so that the chain is never longer than the drive.
    const bool replaces = m_kept && m_inputs.empty();
    m_kept = std::make_shared<const Keyframe>(replaces ? Keyframe{m_now, m_kept->before, m_kept->inputs}
                                                       : Keyframe{m_now, m_kept, std::exchange(m_inputs, {})});
}

void Run::step(Input input)
{
    constexpr size_t leastSpacing = 240;
    m_now.drive.step(input.controls());
    m_inputs.push_back(input);
    // Keyframes with much traffic are larger, and further apart.
    if (m_inputs.size() >= std::max(leastSpacing, drive().state().traffic.size()))
        keep();
}

void Run::rewind(std::int64_t count)
{
    const std::int64_t target = std::max<std::int64_t>(0, steps() - count);
    while (m_kept->state.drive.state().steps > target) {
        m_inputs = m_kept->inputs;
        m_kept = m_kept->before;
    }
    const std::shared_ptr<const Network> current = std::exchange(m_now, m_kept->state).network;
    m_inputs.resize(size_t(target - steps()));
    for (const Input input : m_inputs)
        m_now.drive.step(input.controls());
    if (m_now.network != current)
        moveTo(current);
}

void Run::edit(const Document& document)
{
    moveTo(networkToDrive(document, drive().course().stage().id));
}

void Run::moveTo(const std::shared_ptr<const Network>& network)
{
    m_now.drive.moveTo(*network);
    m_now.network = network;
    keep();
}

Playback::Playback(Replay replay)
    : m_replay(std::move(replay)), m_ticks(m_replay.ticks()),
      m_at{Run(m_replay.versions.front(), m_replay.stage, m_replay.taken, m_replay.start)}, m_marks{m_at}
{
}

bool Playback::advance()
{
    constexpr std::int64_t ticksBetweenMarks = 1200;
    if (m_at.event == m_replay.events.size())
        return false;
    bool done = true;
    std::visit(Overloaded{[&](const Replay::Hold& hold) {
                              m_at.run.step(hold.input);
                              done = ++m_at.held == hold.steps;
                          },
                          [&](const Replay::Rewind& rewind) { m_at.run.rewind(rewind.steps); },
                          [&](const Replay::Edit&) { m_at.run.edit(m_replay.versions[++m_at.version]); }},
               m_replay.events[m_at.event]);
    if (done) {
        ++m_at.event;
        m_at.held = 0;
    }
    if (++m_at.tick >= m_marks.back().tick + ticksBetweenMarks)
        m_marks.push_back(m_at);
    return true;
}

void Playback::seek(std::int64_t tick)
{
    tick = std::clamp<std::int64_t>(tick, 0, m_ticks);
    const Cursor& mark =
        *std::find_if(m_marks.rbegin(), m_marks.rend(), [&](const Cursor& at) { return at.tick <= tick; });
    if (tick < m_at.tick || mark.tick > m_at.tick)
        m_at = mark;
    while (m_at.tick < tick)
        advance();
}

Replay Playback::played() const
{
    Replay part = m_replay;
    part.versions.resize(m_at.version + 1);
    part.events.resize(m_at.event);
    if (m_at.held > 0)
        part.events.emplace_back(Replay::Hold{std::get<Replay::Hold>(m_replay.events[m_at.event]).input, m_at.held});
    part.stateHash = stateHash(run().drive().state());
    return part;
}

} // namespace chicane
