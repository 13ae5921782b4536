#include "core/formats/fitting/polyline.h"

#include <algorithm>

namespace chicane {

Polyline::Polyline(std::vector<Vec2> points, bool closed) : m_points(std::move(points)), m_alongs{0}, m_closed(closed)
{
    if (closed)
        m_points.push_back(m_points.front());
    for (size_t i = 1; i < m_points.size(); ++i)
        m_alongs.push_back(m_alongs.back() + norm(m_points[i] - m_points[i - 1]));
}

double Polyline::within(double along) const
{
    return m_closed ? along - std::floor(along / length()) * length() : std::clamp(along, 0.0, length());
}

Polyline::Between Polyline::locate(double along) const
{
    along = within(along);
    const auto after = std::upper_bound(m_alongs.begin() + 1, m_alongs.end() - 1, along);
    const double step = *after - after[-1];
    return {size_t(after - m_alongs.begin() - 1), step > 0 ? (along - after[-1]) / step : 0};
}

Vec2 Polyline::at(double along) const
{
    const auto [before, fraction] = locate(along);
    return mix(m_points[before], m_points[before + 1], fraction);
}

} // namespace chicane
