#pragma once

#include "core/base/range.h"
#include "core/formats/fitting/polyline.h"

namespace chicane {

/// The parts of a line that are within reach of the places where it passes over another.
class BridgedParts {
public:
    BridgedParts(const Polyline& line, const std::vector<double>& places, double reach);

    bool covers(double along) const;
    /// Rising distances along the line, without its own ends.
    const std::vector<double>& ends() const { return m_ends; }

private:
    std::vector<double> m_ends;
    bool m_coversStart = false;
};

} // namespace chicane
