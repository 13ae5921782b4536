#include "core/formats/fitting/bridged_parts.h"

namespace chicane {

BridgedParts::BridgedParts(const Polyline& line, const std::vector<double>& places, double reach)
{
    // What is left between two bridges, or before an end, must be worth a road of its own.
    constexpr double shortestGap = 15;
    std::vector<double> middles = places;
    for (const double place : line.closed() ? places : std::vector<double>())
        middles.insert(middles.end(), {place - line.length(), place + line.length()});
    std::sort(middles.begin(), middles.end());

    std::vector<double> ends;
    for (const double middle : middles) {
        if (ends.empty() || middle - reach > ends.back() + shortestGap)
            ends.insert(ends.end(), {middle - reach, 0});
        ends.back() = middle + reach;
    }
    const double margin = line.closed() ? 0 : std::min(shortestGap, line.length() / 2);
    for (const double end : ends) {
        if (end < margin)
            m_coversStart = !m_coversStart;
        else if (end < line.length() - margin)
            m_ends.push_back(end);
    }
}

bool BridgedParts::covers(double along) const
{
    const auto endsPassed = std::upper_bound(m_ends.begin(), m_ends.end(), along) - m_ends.begin();
    return m_coversStart == (endsPassed % 2 == 0);
}

} // namespace chicane
