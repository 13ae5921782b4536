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

} // namespace chicane
