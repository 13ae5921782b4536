#include "core/geometry/spline.h"

#include <algorithm>

namespace chicane {

Spline::Spline(std::vector<Key> keys) : m_keys(std::move(keys))
{
    for (size_t i = 1; i + 1 < m_keys.size(); ++i)
        m_keys[i].slope = slopeBetween(m_keys[i - 1], m_keys[i], m_keys[i + 1]);
}

double Spline::valueAt(double distance) const
{
    const auto to = std::partition_point(m_keys.begin() + 1, m_keys.end() - 1,
                                         [&](const Key& key) { return key.distance < distance; });
    const Key& from = to[-1];
    const double span = to->distance - from.distance;
    if (span <= 0)
        return from.value;
    const double t = std::clamp((distance - from.distance) / span, 0.0, 1.0);
    return from.value + (to->value - from.value) * t * t * (3 - 2 * t) +
           span * t * (1 - t) * (from.slope * (1 - t) - to->slope * t);
}

double Spline::slopeBetween(const Key& before, const Key& here, const Key& after)
{
    const double runBefore = here.distance - before.distance;
    const double runAfter = after.distance - here.distance;
    const double riseBefore = here.value - before.value;
    const double riseAfter = after.value - here.value;
    if (riseBefore * riseAfter <= 0 || runBefore <= 0 || runAfter <= 0)
        return 0;
    const double weightBefore = 2 * runAfter + runBefore;
    const double weightAfter = runAfter + 2 * runBefore;
    return (weightBefore + weightAfter) / (weightBefore * runBefore / riseBefore + weightAfter * runAfter / riseAfter);
}

} // namespace chicane
