#include "core/drive/pace.h"

#include "core/drive/car.h"

namespace chicane {

SafeSpeeds::SafeSpeeds(const Document& document, const StagePath& path, double longestStep)
    : m_speeds(size_t(path.length() / longestStep) + 1), m_step(path.length() / double(m_speeds.size()))
{
    const Handling handling = handlingOn(document, path.stage());
    double next = handling.topSpeed;
    // The end of a lap has to brake for the start of the next.
    for (int round = path.repeats() ? 2 : 1; round > 0; --round) {
        for (size_t i = m_speeds.size(); i-- > 0;) {
            const double distance = (double(i) + 0.5) * m_step;
            const Stretch& stretch = path.stretchAt(distance);
            const double grip = document[stretch.shape->type].grip;
            const double braking = brakingUsed * handling.braking * handling.grip * grip;
            m_speeds[i] = next = std::min(corneringSpeed(stretch.curvatureAt(distance) / steeringUsed, grip, handling),
                                          std::sqrt(next * next + 2 * braking * m_step));
        }
    }
}

double drivingSeconds(const Document& document, const StagePath& path)
{
    constexpr double longestStep = 5;
    const Handling handling = handlingOn(document, path.stage());
    const SafeSpeeds safe(document, path, longestStep);
    const auto steps = size_t(std::ceil(path.length() / longestStep));
    const double step = path.length() / double(steps);
    double seconds = 0;
    double speed = 0;
    for (size_t i = 0; i < steps; ++i) {
        const double reached = std::min(safe.at((double(i) + 0.5) * step),
                                        std::sqrt(speed * speed + 2 * accelerationAt(speed, handling) * step));
        seconds += 2 * step / (std::exchange(speed, reached) + reached);
    }
    return seconds;
}

} // namespace chicane
