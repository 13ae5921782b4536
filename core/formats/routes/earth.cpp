#include "core/formats/routes/earth.h"

#include "core/base/text.h"
#include "core/geometry/bounds.h"
#include "core/model/limits.h"

#include <GeographicLib/Constants.hpp>
#include <GeographicLib/TransverseMercator.hpp>

namespace chicane {
namespace {

const GeographicLib::TransverseMercator& mercator()
{
    static const GeographicLib::TransverseMercator unscaled(GeographicLib::Constants::WGS84_a(),
                                                            GeographicLib::Constants::WGS84_f(), 1);
    return unscaled;
}

} // namespace

Status checkOnEarth(Vec2 position)
{
    // Some programs count longitudes from 0 to 360.
    if (std::abs(position.x) <= 360 && std::abs(position.y) <= 90)
        return {};
    return failure(Text::tr("longitude %1, latitude %2 is not on earth; positions must be in WGS84 degrees")
                       .arg(roundedNumber(position.x, 8), roundedNumber(position.y, 8)));
}

GeoOrigin middleOnEarth(const std::vector<Vec2>& positions)
{
    Bounds box;
    for (const Vec2 position : positions)
        box.include(Vec2{std::remainder(position.x - positions.front().x, 360), position.y});
    constexpr double aboutTenMetres = 1e-4;
    return {.latitude = roundTo(box.centre().y, aboutTenMetres),
            .longitude = roundTo(std::remainder(box.centre().x + positions.front().x, 360), aboutTenMetres)};
}

EarthFrame::EarthFrame(const GeoOrigin& origin) : m_meridian(origin.longitude)
{
    m_northing = toPlan({origin.longitude, origin.latitude}).y;
}

Vec2 EarthFrame::toPlan(Vec2 position) const
{
    Vec2 point;
    mercator().Forward(m_meridian, position.y, position.x, point.x, point.y);
    return {point.x, point.y - m_northing};
}

Vec2 EarthFrame::toEarth(Vec2 point) const
{
    Vec2 position;
    mercator().Reverse(m_meridian, point.x, point.y + m_northing, position.y, position.x);
    return position;
}

Status checkOnPlan(Vec2 point)
{
    constexpr double reach = 0.9 * limits::coordinate.max;
    if (std::abs(point.x) <= reach && std::abs(point.y) <= reach)
        return {};
    return failure(
        Text::tr("the roads reach more than %1 km from their middle; look for a stray point, or use a smaller scale")
            .arg(reach / 1000));
}

} // namespace chicane
