#include "core/formats/fitting/overpasses.h"

#include "core/base/range.h"
#include "core/geometry/spatial_index.h"

#include <queue>
#include <unordered_map>

namespace chicane {
namespace {

constexpr double rampGrade = 0.07;

struct Strand {
    Vec2 from;
    Vec2 to;
    LinePlace start;
    double length = 0;

    LinePlace at(double fraction) const { return {start.line, start.along + length * fraction}; }
};

std::vector<Strand> strandsOf(const std::vector<LinkedLine>& lines)
{
    constexpr double shortest = 5;
    std::vector<Strand> strands;
    for (size_t index = 0; index < lines.size(); ++index) {
        const Polyline& line = lines[index].line;
        const std::vector<Vec2>& points = line.points();
        for (size_t from = 0, to = 1; to < points.size(); ++to) {
            if (norm(points[to] - points[from]) < shortest && to + 1 < points.size())
                continue;
            strands.push_back(
                {points[from], points[to], {index, line.alongOf(from)}, line.alongOf(to) - line.alongOf(from)});
            from = to;
        }
    }
    return strands;
}

/// The highest that each place may be, given that no ramp is steeper than the grade: Dijkstra's search from the lifts.
class RampCeiling {
public:
    RampCeiling(const std::vector<LinkedLine>& lines, const std::vector<Lift>& lifts, double sign)
        : m_lines(lines), m_profiles(lines.size())
    {
        constexpr int levelStretch = 14;
        for (size_t line = 0; line < lines.size(); ++line) {
            m_ends.emplace(lines[line].from, LinePlace{line, 0});
            m_ends.emplace(lines[line].to, LinePlace{line, lines[line].line.length()});
        }
        for (const Lift& lift : lifts)
            m_top = std::max(m_top, std::abs(lift.height));
        for (const auto& [place, height] : lifts) {
            for (int offset = -levelStretch; offset <= levelStretch; offset += 2)
                lower({place.line, lines[place.line].line.within(place.along + offset)}, sign * height);
        }
        while (!m_open.empty()) {
            const auto [height, line, index] = m_open.top();
            m_open.pop();
            if (height == m_profiles[line]->values()[index])
                spread(line, index, height);
        }
    }

    const std::optional<LineProfile>& of(size_t line) const { return m_profiles[line]; }
    double at(size_t line, size_t index) const { return of(line) ? of(line)->values()[index] : m_top; }

private:
    using Open = std::tuple<double, size_t, size_t>;

    void lower(LinePlace place, double height)
    {
        if (height >= m_top)
            return;
        std::optional<LineProfile>& profile = m_profiles[place.line];
        if (!profile)
            profile.emplace(m_lines[place.line].line, m_top);
        const auto index = size_t(profile->step() > 0 ? std::round(place.along / profile->step()) : 0);
        if (height < profile->values()[index]) {
            profile->values()[index] = height;
            m_open.emplace(height, place.line, index);
        }
    }

    void spread(size_t line, size_t index, double height)
    {
        const double step = m_profiles[line]->step();
        const size_t last = m_profiles[line]->values().size() - 1;
        const double along = double(index) * step;
        const auto [startLevel, endLevel] = m_lines[line].levelEnds;
        const Range sloping{startLevel, std::max(startLevel, m_lines[line].line.length() - endLevel)};
        const auto stepTo = [&](double next) {
            lower({line, next}, height + rampGrade * std::abs(sloping.clamp(next) - sloping.clamp(along)));
        };
        if (index > 0)
            stepTo(along - step);
        if (index < last)
            stepTo(along + step);
        if (index > 0 && index < last)
            return;
        const auto [first, end] = m_ends.equal_range(index == 0 ? m_lines[line].from : m_lines[line].to);
        for (auto arm = first; arm != end; ++arm)
            lower(arm->second, height);
    }

    const std::vector<LinkedLine>& m_lines;
    std::unordered_multimap<size_t, LinePlace> m_ends;
    std::vector<std::optional<LineProfile>> m_profiles;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> m_open;
    double m_top = 0; ///< A ceiling this high bounds nothing, so the search ends there.
};

} // namespace

std::vector<std::pair<LinePlace, LinePlace>> crossingsOf(const std::vector<LinkedLine>& lines,
                                                         const std::function<bool(LinePlace)>& matters)
{
    const std::vector<Strand> strands = strandsOf(lines);
    std::vector<SpatialIndex::Entry> entries;
    std::vector<bool> asks;
    for (const Strand& strand : strands) {
        entries.push_back({Bounds::between(strand.from, strand.to).grown(1e-6), entries.size()});
        asks.push_back(matters(strand.at(0)) || matters(strand.at(0.5)));
    }
    SpatialIndex index;
    index.update({}, entries);

    std::vector<std::pair<LinePlace, LinePlace>> crossings;
    const size_t mostPairs = 5'000'000 + 20 * strands.size();
    for (size_t own = 0, pairs = 0; own < strands.size() && pairs < mostPairs; ++own) {
        const Strand& a = strands[own];
        for (const size_t other : asks[own] ? index.overlapping(entries[own].bounds) : std::vector<std::uint64_t>()) {
            ++pairs;
            const Strand& b = strands[other];
            const double area = cross(a.to - a.from, b.to - b.from);
            if ((asks[other] && other <= own) || area == 0)
                continue;
            const double onA = cross(b.from - a.from, b.to - b.from) / area;
            const double onB = cross(b.from - a.from, a.to - a.from) / area;
            constexpr Range inside{-1e-9, 1 - 1e-9};
            if (inside.contains(onA) && inside.contains(onB))
                crossings.emplace_back(a.at(onA), b.at(onB));
        }
    }
    return crossings;
}

std::vector<std::optional<LineProfile>> rampsFor(const std::vector<LinkedLine>& lines, const std::vector<Lift>& lifts)
{
    const RampCeiling ceiling(lines, lifts, 1);
    const RampCeiling depth(lines, lifts, -1);
    std::vector<std::optional<LineProfile>> ramps(lines.size());
    for (size_t line = 0; line < lines.size(); ++line) {
        ramps[line] = ceiling.of(line) ? ceiling.of(line) : depth.of(line);
        for (size_t i = 0; ramps[line] && i < ramps[line]->values().size(); ++i) {
            const Range allowed{-depth.at(line, i), ceiling.at(line, i)};
            ramps[line]->values()[i] = allowed.size() >= 0 ? allowed.clamp(0) : (allowed.min + allowed.max) / 2;
        }
    }
    return ramps;
}

} // namespace chicane
