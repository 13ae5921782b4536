#pragma once

#include "core/drive/pace.h"
#include "core/drive/test_drive.h"
#include "core/play/input.h"

namespace chicane {

/// A driver who has only a player's controls. It keeps to the road and to the safe speed, goes round what is in its way
/// or else stops before it, and at each fork keeps to the way that the drive is set to take.
class Autopilot {
public:
    /// Call it once for each step, and use a new autopilot after an edit or a rewind.
    Input inputFor(const TestDrive& drive);

    /// It has hardly moved for so long that it never will.
    bool hasGivenUp() const;

private:
    void chooseLine(const TestDrive& drive);
    double steering(const TestDrive& drive) const;

    std::optional<SafeSpeeds> m_safe;
    BranchChoice m_taken; ///< The way that the safe speeds are for.
    double m_line = 0;    ///< The offset that it makes for.
    double m_speed = 0;
    std::int64_t m_steps = 0;
    double m_reached = 0; ///< The distance when it last made headway.
    std::int64_t m_reachedStep = 0;
    double m_pushyUntil = -1;
};

} // namespace chicane
