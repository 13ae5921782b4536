#pragma once

#include "core/checks/check_context.h"
#include "core/stage/bends.h"

namespace chicane {

/// One way through a stage, as the stage's vehicle would take it on an empty road, marked every few metres.
class StageRun {
public:
    struct Mark {
        double distance = 0;
        PathSample at;
        double braking = 0; ///< The most that the vehicle has on this surface, in m/s².
        double speed = 0;
    };

    StageRun(const CheckContext& context, StageId stage, const BranchChoice& taken);

    const Stage& stage() const { return m_context.document()[m_path.stage()]; }
    const StagePath& path() const { return m_path; }
    const std::vector<Bend>& bends() const { return m_bends; }
    const Handling& handling() const { return m_handling; }

    qsizetype markCount() const { return std::ssize(m_marks); }
    double step() const { return m_step; }
    qsizetype indexAt(double distance) const { return std::llround(distance / m_step); }
    /// An index past either end goes round a closed loop, and otherwise stops at that end.
    const Mark& mark(qsizetype index) const;

    /// The fastest that the vehicle can take a curve of this curvature on the surface there.
    double speedFor(double curvature, double distance) const;
    /// How far a driver at that mark goes before standing still, up to the furthest that checks look.
    double stoppingDistance(const Mark& mark) const;

    Finding::Site siteAt(double distance) const;

private:
    double gripAt(double distance) const;
    void limitSpeeds();

    const CheckContext& m_context;
    StagePath m_path;
    std::vector<Bend> m_bends;
    Handling m_handling;
    double m_step = 1;
    std::vector<Mark> m_marks;
};

constexpr Threshold reactionTime{
    "reactionTime",
    0.5,
    {0, 5},
    QT_TRANSLATE_NOOP("chicane::Text", "Reaction"),
    QT_TRANSLATE_NOOP("chicane::Text", "s"),
    QT_TRANSLATE_NOOP("chicane::Text",
                      "The time before a driver brakes, which adds to the sight that crests and bends need")};

/// Metres a second as whole kilometres an hour, without the unit.
QString kilometresAnHour(double speed);

} // namespace chicane
