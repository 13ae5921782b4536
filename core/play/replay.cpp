#include "core/play/replay.h"

#include "core/drive/simulation.h"
#include "core/stage/forks.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace chicane {
namespace {

class Digest {
public:
    /// Each as a double. The two zeros count as one, as they do in a project's file.
    void add(auto... numbers) { (addBits(std::bit_cast<quint64>(double(numbers) + 0.0)), ...); }

    void addTraffic(const std::vector<TrafficCar>& traffic)
    {
        for (const TrafficCar& car : traffic)
            add(car.half.x, car.half.y, car.direction, car.cruise, car.distance, car.offset, car.speed, car.presence,
                car.lane, car.wantedOffset, car.wantedSpeed, car.wantsToBePresent, car.mayMoveOver, car.claim);
    }

    QString result() const { return QString::fromLatin1(m_hash.result().first(8).toHex()); }

private:
    void addBits(quint64 bits)
    {
        const auto bytes = std::bit_cast<std::array<char, sizeof bits>>(qToLittleEndian(bits));
        m_hash.addData(QByteArrayView(bytes.data(), bytes.size()));
    }

    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

void addCourse(Digest& digest, const Course& course)
{
    constexpr int spacing = 2;
    const StagePath& path = course.path();
    const Handling& car = course.handling();
    digest.add(path.length(), path.repeats(), course.race().min, course.race().max, course.playerHalfSize().x,
               course.playerHalfSize().y, car.topSpeed, car.offRoadSpeed, car.acceleration, car.braking, car.steering,
               car.grip);
    for (int at = 0; at < path.length(); at += spacing) {
        const Stretch& stretch = path.stretchAt(at);
        const Range room = course.roomAt(at);
        digest.add(stretch.curvatureAt(at), stretch.widthAt(at), stretch.heightAt(at), room.min, room.max,
                   course.document()[stretch.shape->type].grip, course.lanesAt(at, 1).size(),
                   course.lanesAt(at, -1).size());
    }
    for (const Obstacle& obstacle : course.obstaclesWithin({0, path.length()}))
        digest.add(obstacle.distance, obstacle.offset, obstacle.halfLength, obstacle.halfWidth, obstacle.gives);
    for (const Course::Closure& closure : course.closures())
        digest.add(closure.at.distances.min, closure.at.distances.max, course.openPast(closure).min,
                   course.openPast(closure).max);
    for (const double checkpoint : course.checkpoints())
        digest.add(checkpoint);
    digest.addTraffic(Simulation(course, 0).traffic);
}

} // namespace

std::int64_t Replay::ticks() const
{
    std::int64_t ticks = 0;
    for (const Event& event : events)
        ticks += std::holds_alternative<Hold>(event) ? std::get<Hold>(event).steps : 1;
    return ticks;
}

void Replay::addStep(Input input)
{
    Hold* last = events.empty() ? nullptr : std::get_if<Hold>(&events.back());
    if (last && last->input == input)
        ++last->steps;
    else
        events.emplace_back(Hold{input, 1});
}

QString stageVersion(const Network& network, StageId stage)
{
    const Stage* record = network.document().find(stage);
    if (!record)
        return {};
    Digest digest;
    for (const BranchChoice& way : waysThrough(network.document(), *record)) {
        if (StagePath path(network, stage, way); !path.empty())
            addCourse(digest, Course(network, std::move(path)));
    }
    return digest.result();
}

QString stateHash(const Simulation& state)
{
    const CarState& car = state.car;
    Digest digest;
    digest.add(state.steps, car.distance, car.offset, car.speed, car.sideways, car.wheel, car.slide, car.time,
               car.crashes, car.sinceTouch, car.braking, car.offRoad, car.finished);
    digest.addTraffic(state.traffic);
    return digest.result();
}

} // namespace chicane
