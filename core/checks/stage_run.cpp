#include "core/checks/stage_run.h"

#include "core/base/text.h"
#include "core/drive/car.h"
#include "core/stage/forks.h"

namespace chicane {

StageRun::StageRun(const CheckContext& context, StageId stage, const BranchChoice& taken)
    : m_context(context), m_path(context.network(), stage, taken), m_bends(bendsOf(context.document(), m_path)),
      m_handling(handlingOn(context.document(), stage))
{
    constexpr double usualStep = 3;
    constexpr double mostMarks = 200'000;
    const auto steps = qsizetype(std::min(std::ceil(m_path.length() / usualStep), mostMarks));
    if (steps == 0) {
        m_bends.clear();
        return;
    }
    m_step = m_path.length() / double(steps);
    for (qsizetype i = 0; i < steps + (m_path.closed() ? 0 : 1); ++i) {
        const double distance = double(i) * m_step;
        const PathSample at = m_path.sample(distance);
        m_marks.push_back(
            {distance, at, m_handling.braking * m_handling.grip * gripAt(distance), speedFor(at.curvature, distance)});
    }
    limitSpeeds();
}

/// To what the vehicle can reach and can brake from. Twice round a loop carries that over its start line.
void StageRun::limitSpeeds()
{
    const auto limit = [&](qsizetype index, qsizetype neighbour, double acceleration) {
        const double there = mark(neighbour).speed;
        double& speed = m_marks[size_t(index % markCount())].speed;
        speed = std::min(speed, std::sqrt(there * there + 2 * acceleration * m_step));
    };
    const qsizetype last = markCount() * (m_path.closed() ? 2 : 1) - 1;
    if (!m_path.repeats())
        m_marks.front().speed = 0;
    for (qsizetype i = 1; i <= last; ++i)
        limit(i, i - 1, accelerationAt(mark(i - 1).speed, m_handling));
    for (qsizetype i = last - 1; i >= 0; --i)
        limit(i, i + 1, mark(i).braking);
}

const StageRun::Mark& StageRun::mark(qsizetype index) const
{
    const qsizetype count = markCount();
    return m_marks[size_t(m_path.closed() ? (index % count + count) % count
                                          : std::clamp<qsizetype>(index, 0, count - 1))];
}

double StageRun::gripAt(double distance) const
{
    return m_context.document()[m_path.stretchAt(distance).shape->type].grip;
}

double StageRun::speedFor(double curvature, double distance) const
{
    return corneringSpeed(curvature, gripAt(distance), m_handling);
}

double StageRun::stoppingDistance(const Mark& mark) const
{
    // No part of a line of sight is further from the road than half its length.
    constexpr double furthest = 1.9 * CheckContext::reach;
    return std::min(furthest, mark.speed * (m_context.valueOf(reactionTime) + mark.speed / (2 * mark.braking)));
}

Finding::Site StageRun::siteAt(double distance) const
{
    distance = m_path.within(distance);
    const Stretch& stretch = m_path.stretchAt(distance);
    return m_context.siteOn(stretch.shape->id, stretch.toRoad(distance));
}

QString kilometresAnHour(double speed)
{
    return roundedNumber(speed * kilometresPerHour, 0);
}

} // namespace chicane
