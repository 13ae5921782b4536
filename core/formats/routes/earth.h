#pragma once

#include "core/base/result.h"
#include "core/model/records.h"

// Between the plan and WGS84, whose positions here are a longitude (x) and a latitude (y) in degrees.

namespace chicane {

Status checkOnEarth(Vec2 position);

/// The middle of the box around some positions, which may lie across the 180th meridian.
GeoOrigin middleOnEarth(const std::vector<Vec2>& positions);

/// A transverse Mercator projection that is true to scale at its origin, and to 0.1% for 280 km east and west.
class EarthFrame {
public:
    explicit EarthFrame(const GeoOrigin& origin);

    Vec2 toPlan(Vec2 position) const;
    Vec2 toEarth(Vec2 point) const;

private:
    double m_meridian;
    double m_northing = 0;
};

/// Fails for a point, perhaps one that is not a number, that leaves no room on the plan for the corners around it.
Status checkOnPlan(Vec2 point);

} // namespace chicane
