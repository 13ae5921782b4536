#pragma once

#include <algorithm>

namespace chicane {

/// A closed interval of numbers.
struct Range {
    double min = 0;
    double max = 0;

    constexpr bool contains(double value) const { return value >= min && value <= max; }
    constexpr double clamp(double value) const { return std::clamp(value, min, max); }
    constexpr double size() const { return max - min; }
    bool operator==(const Range&) const = default;
};

/// Narrows `search` by halves to where `isPast` turns from false to true.
Range bisect(Range search, int halvings, const auto& isPast)
{
    for (int i = 0; i < halvings; ++i) {
        const double middle = (search.min + search.max) / 2;
        (isPast(middle) ? search.max : search.min) = middle;
    }
    return search;
}

} // namespace chicane
