#include "core/edit/profile.h"

#include "core/model/limits.h"
#include "core/stage/places.h"
#include "core/stage/profile_keys.h"

namespace chicane {
namespace {

double storedValue(const StagePath& path, Quantity quantity, double distance, double value)
{
    value -= terrainUnder(path.stretchAt(distance), distance, quantity);
    return (quantity == Quantity::Height ? limits::height : limits::width).clamp(roundTo(value, 0.01));
}

} // namespace

Place placeOnStage(const StagePath& path, double distance)
{
    return placeOn(path.stretchAt(distance), distance);
}

Place pointPlaceOnStage(const StagePath& path, double distance)
{
    constexpr double clearance = 0.05;
    Place place = placeOnStage(path, distance);
    place.distance = std::max(place.distance, clearance);
    return place;
}

Made<ProfilePoint> addProfilePoint(const Document& document, const StagePath& path, Quantity quantity, double distance,
                                   double value)
{
    Document result = document;
    const PointId id = result.add(
        ProfilePoint{{}, quantity, pointPlaceOnStage(path, distance), storedValue(path, quantity, distance, value)});
    return {result, id};
}

Document moveProfileKey(const Document& document, const StagePath& path, const RecordId& owner, Quantity quantity,
                        double distance, double value)
{
    Document result = document;
    value = storedValue(path, quantity, distance, value);
    if (const auto* point = std::get_if<PointId>(&owner))
        result.put(ProfilePoint{*point, quantity, pointPlaceOnStage(path, distance), value});
    else if (quantity == Quantity::Height)
        result.change(std::get<NodeId>(owner), [&](Node& node) { node.height = value; });
    else
        result.change(std::get<NodeId>(owner), [&](Node& node) { node.width = value; });
    return result;
}

} // namespace chicane
