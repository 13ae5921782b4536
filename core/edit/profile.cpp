#include "core/edit/profile.h"

#include "core/model/limits.h"

namespace chicane {
namespace {

double allowed(Quantity quantity, double value)
{
    return (quantity == Quantity::Height ? limits::height : limits::width).clamp(roundTo(value, 0.01));
}

} // namespace

Place placeOnStage(const StagePath& path, double distance)
{
    // The node at a road's end gives the value there, so a point stays just clear of it.
    constexpr double clearance = 0.05;
    const Stretch& stretch = path.stretchAt(distance);
    const CentreLine& line = stretch.shape->line;
    const double along = std::max(clearance, std::min(stretch.toRoad(distance), line.length() - clearance));
    return line.placeAt(stretch.shape->id, along);
}

Made<ProfilePoint> addProfilePoint(const Document& document, const StagePath& path, Quantity quantity, double distance,
                                   double value)
{
    Document result = document;
    const PointId id = result.add(ProfilePoint{{}, quantity, placeOnStage(path, distance), allowed(quantity, value)});
    return {result, id};
}

Document moveProfileKey(const Document& document, const StagePath& path, const RecordId& owner, Quantity quantity,
                        double distance, double value)
{
    Document result = document;
    value = allowed(quantity, value);
    if (const auto* point = std::get_if<PointId>(&owner))
        result.put(ProfilePoint{*point, quantity, placeOnStage(path, distance), value});
    else if (quantity == Quantity::Height)
        result.change(std::get<NodeId>(owner), [&](Node& node) { node.height = value; });
    else
        result.change(std::get<NodeId>(owner), [&](Node& node) { node.width = value; });
    return result;
}

} // namespace chicane
