#include "core/stage/profile_keys.h"

#include "core/base/overloaded.h"

namespace chicane {

double terrainUnder(const Stretch& stretch, double distance, Quantity quantity)
{
    return quantity == Quantity::Height
               ? stretch.heightAt(distance) - stretch.shape->lift.valueAt(stretch.toRoad(distance))
               : 0;
}

std::vector<ProfileKey> profileKeys(const Document& document, const StagePath& path, Quantity quantity)
{
    std::vector<ProfileKey> keys;
    const auto addNode = [&](NodeId node, const Stretch& stretch, double distance) {
        keys.push_back({node, distance, stretch.shape->profile(quantity).valueAt(stretch.toRoad(distance))});
    };
    for (const Stretch& stretch : path.stretches()) {
        if (stretch.skipped == 0)
            addNode(document.startOf(stretch.leg()), stretch, stretch.start);
        for (const PointId id : document.pointsOn(stretch.shape->id)) {
            const ProfilePoint& point = document[id];
            const double distance = stretch.toStage(stretch.shape->line.distanceOf(point.place));
            if (point.quantity == quantity && distance >= stretch.start && distance <= stretch.end())
                keys.push_back({id, distance, point.value + terrainUnder(stretch, distance, quantity)});
        }
    }
    if (!path.empty() && path.stretches().front().skipped == 0)
        addNode(document.endOf(path.stretches().back().leg()), path.stretches().back(), path.length());
    std::stable_sort(keys.begin(), keys.end(),
                     [](const ProfileKey& a, const ProfileKey& b) { return a.distance < b.distance; });
    return keys;
}

std::optional<double> stageDistanceOf(const Network& network, const StagePath& path, const RecordId& record)
{
    using Distance = std::optional<double>;
    const Document& document = network.document();
    const auto ofPlace = [&](const Place& place) {
        return path.distanceOf(place.road, network.shape(place.road)->line.distanceOf(place));
    };
    const auto ofNode = [&](NodeId node) {
        Distance distance;
        for (const RoadId arm : document.armsOf(node)) {
            if (!distance)
                distance = ofPlace({arm, document[arm].from == node ? RoadEnd::Start : RoadEnd::End, 0});
        }
        return distance;
    };
    return std::visit(
        Overloaded{
            ofNode, [&](RoadId road) { return path.distanceOf(road, network.shape(road)->line.length() / 2); },
            [&](PointId point) { return ofPlace(document[point].place); },
            [&](ObjectId object) { return document[object].place ? ofPlace(*document[object].place) : Distance(); },
            [&](SpanId span) { return ofPlace(document[span].extent.start); }, [](auto) { return Distance(); }},
        record);
}

} // namespace chicane
