#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace chicane {

/// Points joined by straight lines, measured by the distance along them.
class Polyline {
public:
    /// A place between two points.
    struct Between {
        size_t before = 0;
        double fraction = 0;
    };

    /// Takes at least two points. A closed line gets its first point again at its end.
    explicit Polyline(std::vector<Vec2> points, bool closed = false);

    const std::vector<Vec2>& points() const { return m_points; }
    bool closed() const { return m_closed; }
    double length() const { return m_alongs.back(); }
    double alongOf(size_t point) const { return m_alongs[point]; }

    /// A distance brought onto the line: round the lap if it is closed, else to the nearer end.
    double within(double along) const;
    Between locate(double along) const;
    Vec2 at(double along) const;

private:
    std::vector<Vec2> m_points;
    std::vector<double> m_alongs;
    bool m_closed;
};

/// Douglas and Peucker's thinning: the indices between `first` and `last` to keep, in order, so that no other is
/// further than 1 by `strayOf(from, to, index)` from the line between the kept ones on either side.
std::vector<size_t> keptBetween(size_t first, size_t last, const auto& strayOf)
{
    // Halving longer runs unseen keeps a spiral from taking quadratic time.
    constexpr size_t longestRun = 1024;
    std::vector<size_t> kept;
    std::vector<size_t> ends{last};
    for (size_t from = first; !ends.empty();) {
        const size_t to = ends.back();
        size_t worst = to - from > longestRun ? (from + to) / 2 : to;
        double furthest = 1;
        for (size_t index = from + 1; index < to && to - from <= longestRun; ++index) {
            if (const double stray = strayOf(from, to, index); stray > furthest) {
                furthest = stray;
                worst = index;
            }
        }
        if (worst != to) {
            ends.push_back(worst);
            continue;
        }
        ends.pop_back();
        from = to;
        if (to != last)
            kept.push_back(to);
    }
    return kept;
}

} // namespace chicane
