#include "core/formats/fitting/line_profile.h"

#include <algorithm>
#include <array>

namespace chicane {

LineProfile::LineProfile(const Polyline& line, double value)
    : m_values(size_t(std::max(1.0, std::round(line.length() / 5))) + 1, value),
      m_step(line.length() / double(m_values.size() - 1)), m_closed(line.closed())
{
}

std::optional<LineProfile> LineProfile::through(const Polyline& line, const std::vector<std::optional<double>>& values)
{
    std::vector<Vec2> known;
    for (size_t point = 0; point < values.size(); ++point) {
        if (values[point])
            known.push_back({line.alongOf(point), *values[point]});
    }
    if (known.empty())
        return {};
    const Vec2 first = known.front();
    const Vec2 last = known.back();
    known.insert(known.begin(), line.closed() ? Vec2{last.x - line.length(), last.y} : Vec2{0, first.y});
    known.push_back(line.closed() ? Vec2{first.x + line.length(), first.y} : Vec2{line.length(), last.y});

    LineProfile profile(line, 0);
    auto after = known.begin() + 1;
    for (size_t i = 0; i < profile.m_values.size(); ++i) {
        const double along = double(i) * profile.m_step;
        while (after->x < along && after + 1 != known.end())
            ++after;
        const double run = after->x - after[-1].x;
        profile.m_values[i] = run > 0 ? mix(after[-1].y, after->y, (along - after[-1].x) / run) : after->y;
    }
    return profile;
}

double LineProfile::at(double along) const
{
    const double steps = m_step > 0 ? along / m_step : 0;
    const auto before = std::ptrdiff_t(std::floor(steps));
    return mix(valueNumber(before), valueNumber(before + 1), steps - double(before));
}

/// Past the ends of an open line the values are mirrored about the end's, so that a slope runs on.
double LineProfile::valueNumber(std::ptrdiff_t index) const
{
    const std::ptrdiff_t last = std::ssize(m_values) - 1;
    if (index >= 0 && index < last)
        return m_values[size_t(index)];
    if (m_closed)
        return m_values[size_t((index % last + last) % last)];
    const std::ptrdiff_t end = std::clamp<std::ptrdiff_t>(index, 0, last);
    return 2 * m_values[size_t(end)] - m_values[size_t(std::clamp<std::ptrdiff_t>(2 * end - index, 0, last))];
}

LineProfile LineProfile::withoutSpikes() const
{
    LineProfile result = *this;
    for (std::ptrdiff_t i = 0; i < std::ssize(m_values); ++i) {
        std::array<double, 7> near{};
        for (std::ptrdiff_t j = 0; j < std::ssize(near); ++j)
            near[size_t(j)] = valueNumber(i + j - 3);
        std::nth_element(near.begin(), near.begin() + 3, near.end());
        result.m_values[size_t(i)] = near[3];
    }
    return result;
}

/// A Gaussian mean. It flattens the slope at the ends of an open line, where a road is level anyway.
LineProfile LineProfile::blurred(double metres) const
{
    const std::ptrdiff_t last = std::ssize(m_values) - 1;
    const auto reach = std::ptrdiff_t(std::min(3 * metres / m_step, double(last)));
    std::vector<double> weights;
    for (std::ptrdiff_t j = 0; j <= reach; ++j)
        weights.push_back(std::exp(-0.5 * std::pow(double(j) * m_step / metres, 2)));

    LineProfile result = *this;
    for (std::ptrdiff_t i = 0; i <= last; ++i) {
        double sum = 0;
        double total = 0;
        for (std::ptrdiff_t j = i - reach; j <= i + reach; ++j) {
            const double weight = m_closed || (j >= 0 && j <= last) ? weights[size_t(std::abs(j - i))] : 0;
            sum += weight * valueNumber(j);
            total += weight;
        }
        result.m_values[size_t(i)] = sum / total;
    }
    return result;
}

bool LineProfile::isDrivable() const
{
    // Radii of crests and dips. On the tightest, a car leaves the ground at 140 km/h.
    constexpr double tightestRadius = 150;
    constexpr double typicalRadius = 600;
    double squares = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(m_values); ++i) {
        const double curvature = (valueNumber(i - 1) - 2 * valueNumber(i) + valueNumber(i + 1)) / (m_step * m_step);
        if (std::abs(curvature) > 1 / tightestRadius)
            return false;
        squares += curvature * curvature;
    }
    return std::sqrt(squares / double(m_values.size())) <= 1 / typicalRadius;
}

LineProfile LineProfile::smoothed() const
{
    if (isDrivable())
        return *this;
    const LineProfile base = withoutSpikes();
    for (const double metres : {10, 15, 22, 33, 50}) {
        if (LineProfile result = base.blurred(metres); result.isDrivable())
            return result;
    }
    return base.blurred(75);
}

} // namespace chicane
