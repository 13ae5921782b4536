#pragma once

#include "core/drive/simulation.h"

namespace chicane {

/// What the autopilot sees ahead at one moment, and how fast that lets it go on each line across the road.
class Lookout {
public:
    /// A `pushy` driver has waited long enough, and will use a closed lane to get past oncoming traffic.
    Lookout(const Course& course, const Simulation& state, bool pushy);

    struct Outlook {
        double onTheWay = 0;  ///< The fastest that is safe while moving over to the line.
        double onceThere = 0; ///< The fastest that would be, if the car were on it already.
    };
    /// None if something alongside is between the car and that offset.
    std::optional<Outlook> outlookFor(double offset) const;

    /// An oncoming vehicle stands just ahead, and is as stuck as the car.
    bool facesStandingTraffic() const { return m_facesStandingTraffic; }

private:
    struct Hazard {
        Range offsets;      ///< Those of the car's middle at which it would be hit.
        double gap = 0;     ///< From the car's nose. 0 or less if it is alongside.
        double speed = 0;   ///< Along the stage.
        bool moves = false; ///< It is worth waiting for.
    };

    void add(double ahead, Vec2 half, double offset, double speed, bool moves);
    void seeObstacles(double sight);
    void seeClosures(double sight, bool pushy);
    void seeTraffic(double sight);
    double speedBehind(const Hazard& hazard) const;

    const Course& m_course;
    const Simulation& m_state;
    const CarState& m_car;
    double m_middle;
    double m_halfWidth = 0;
    double m_braking = 0;
    std::array<double, 2> m_slopes{}; ///< How far it can move to the left and to the right in a metre.
    QVarLengthArray<Hazard, 32> m_hazards;
    bool m_facesStandingTraffic = false;
};

} // namespace chicane
