#pragma once

#include "core/geometry/vec2.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace chicane {

struct SourcePoint {
    Vec2 position;
    std::optional<double> height = {};
    std::optional<double> width = {};
};

struct SourceLine {
    QString name;
    std::vector<SourcePoint> points = {};
};

/// What a file of routes holds, before any fitting.
struct SourceLines {
    static constexpr size_t mostPoints = 2'000'000;

    std::vector<SourceLine> lines = {};
    bool onEarth = false; ///< Positions are longitudes and latitudes in degrees, rather than metres east and north.
    bool exact = false;   ///< The road is known to run straight between the points, as in a drawing.
    QString credit = {};
    QStringList notes = {};
};

} // namespace chicane
