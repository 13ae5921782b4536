#pragma once

#include "core/formats/fitting/polyline.h"

#include <optional>

namespace chicane {

/// A height or a width along a line, at even steps of about five metres from its start to its end.
class LineProfile {
public:
    LineProfile(const Polyline& line, double value);

    /// From a value for each point of the line, of which any may be missing. None if all are.
    static std::optional<LineProfile> through(const Polyline& line, const std::vector<std::optional<double>>& values);

    double step() const { return m_step; }
    const std::vector<double>& values() const { return m_values; }
    std::vector<double>& values() { return m_values; }
    double at(double along) const;

    /// As heights: without spikes, and blurred no more than it takes to make crests and dips that a road could have.
    LineProfile smoothed() const;

private:
    double valueNumber(std::ptrdiff_t index) const;
    LineProfile withoutSpikes() const;
    LineProfile blurred(double metres) const;
    bool isDrivable() const;

    std::vector<double> m_values;
    double m_step;
    bool m_closed;
};

} // namespace chicane
