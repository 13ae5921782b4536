#include "core/drive/pace.h"

#include "core/drive/car.h"

namespace chicane {

double drivingSeconds(const Document& document, const StagePath& path)
{
    constexpr double longestStep = 5;
    const auto steps = size_t(std::ceil(path.length() / longestStep));
    const double step = path.length() / double(steps);
    std::vector<double> limits(steps + 1, topSpeed);
    for (size_t i = steps; i-- > 0;) {
        const double distance = (double(i) + 0.5) * step;
        const Stretch& stretch = path.stretchAt(distance);
        const double grip = document[stretch.shape->type].grip;
        limits[i] = std::min(corneringSpeed(stretch.curvatureAt(distance), grip),
                             std::sqrt(limits[i + 1] * limits[i + 1] + 2 * braking * grip * step));
    }
    double seconds = 0;
    double speed = 0;
    for (size_t i = 0; i < steps; ++i) {
        const double reached =
            std::min(limits[i], std::sqrt(speed * speed + 2 * accelerationAt(speed, topSpeed) * step));
        seconds += 2 * step / (std::exchange(speed, reached) + reached);
    }
    return seconds;
}

} // namespace chicane
