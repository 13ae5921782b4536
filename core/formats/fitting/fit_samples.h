#pragma once

#include "core/formats/fitting/line_fit.h"

#include <QtGlobal>

namespace chicane {

/// A place that the road must pass: a source point, a pin, or a place on the chord between two points.
struct FitSample {
    Vec2 position;
    double along = 0;
    double allowed = 0; ///< How far from it the road may pass.
    bool pinned = false;
};

class FitSamples {
public:
    struct Nearest {
        double along = 0;
        double stray = 0; ///< As a share of what is allowed there.
    };

    explicit FitSamples(const LineToFit& source);

    qsizetype size() const { return std::ssize(m_samples); }

    /// Any index will do: it goes on round a closed line, and stops at the ends of an open one.
    FitSample operator[](qsizetype index) const;

    /// On the line through a run of samples.
    Nearest nearestTo(Vec2 point, qsizetype first, qsizetype last) const;

private:
    void add(const FitSample& sample, bool mustStay);

    std::vector<FitSample> m_samples;
    double m_lap = 0; ///< The length of a closed line.
};

} // namespace chicane
