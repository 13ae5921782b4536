#include "core/edit/objects.h"

#include "core/model/catalogue.h"

namespace chicane {

Object standingAt(const Network& network, Object object, Vec2 position)
{
    constexpr double centimetre = 0.01;
    const std::optional<RoadHit> hit = network.nearestRoad(position, roadsideReach);
    const bool beside = hit && hit->at.gap - std::abs(hit->at.offset) < centimetre / 10;
    object.place.reset();
    object.offset = 0;
    object.position = {};
    if (beside) {
        object.place = network.shape(hit->road)->line.placeAt(hit->road, hit->at.distance);
        object.offset = roundTo(hit->at.offset, centimetre);
    } else {
        object.position = roundTo(position, centimetre);
    }
    return object;
}

Made<Object> placeObject(const Network& network, const ObjectType& type, Vec2 position)
{
    Document result = network.document();
    Object object;
    object.type = adopt(result, type);
    const ObjectId id = result.add(standingAt(network, object, position));
    return {result, id};
}

} // namespace chicane
