#include "core/edit/objects.h"

#include "core/model/catalogue.h"

namespace chicane {
namespace {

constexpr double centimetre = 0.01;

/// Restates a building's heading from north as one from the road, or with a `sign` of 1 the other way about.
void restateHeading(const Network& network, Object& object, double sign)
{
    const ObjectType* type = network.document().find(object.type);
    if (!object.place || (type && !type->hasHeading()))
        return;
    const CentreLine& line = network.shape(object.place->road)->line;
    object.heading = roundTo(
        std::remainder(object.heading + sign * degrees(line.headingAt(line.distanceOf(*object.place))), 360), 0.01);
}

} // namespace

Object standingFree(const Network& network, Object object, Vec2 position)
{
    restateHeading(network, object, 1);
    object.place.reset();
    object.offset = 0;
    object.position = roundTo(position, centimetre);
    return object;
}

Object standingAt(const Network& network, Object object, Vec2 position)
{
    const std::optional<RoadHit> hit = network.nearestRoad(position, roadsideReach);
    if (!hit || hit->at.gap - std::abs(hit->at.offset) > centimetre / 10)
        return standingFree(network, object, position);
    const bool wasFree = !object.place;
    object.place = network.shape(hit->road)->line.placeAt(hit->road, hit->at.distance);
    object.offset = roundTo(hit->at.offset, centimetre);
    object.position = {};
    if (wasFree)
        restateHeading(network, object, -1);
    return object;
}

Made<Object> placeObject(const Network& network, const ObjectType& type, Vec2 position)
{
    Document result = network.document();
    Object object;
    object.type = adopt(result, type);
    object = standingAt(network, object, position);
    object.heading = 0; // Square to its road.
    const ObjectId id = result.add(object);
    return {result, id};
}

} // namespace chicane
