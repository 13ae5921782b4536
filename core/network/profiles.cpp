#include "core/network/profiles.h"

#include "core/network/kerbs.h"
#include "core/network/sage_units.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

/// Closer keys than this would make a cliff.
constexpr double leastKeySpacing = 0.01;

using Keys = std::vector<Spline::Key>;

/// The keys at the end that `towards` leads to, measured from that end.
Keys keysAtEnd(const Document& document, Leg towards, const CentreLine& line, Quantity quantity)
{
    const Node& node = document[document.endOf(towards)];
    const double own = document[document[towards.road].type].drawnWidth();
    const double value = quantity == Quantity::Height ? node.height : node.width.value_or(own);
    if (document.armsOf(node.id).size() >= 3 && drawnArms(document, node.id).size() >= 3)
        return {{0, value}, {line.curves[towards.reversed ? 0 : 2].length, value}};

    // Where two types meet, the wider narrows to the other.
    const std::optional<Leg> next =
        quantity == Quantity::Width && !node.width ? legAfter(document, towards) : std::nullopt;
    const double other = next ? document[document[next->road].type].drawnWidth() : own;
    if (other < own)
        return {{0, other}, {std::min(5 * (own - other), line.length() / 3), own}};
    return {{0, value}};
}

Keys keysOf(const Document& document, RoadId road, const CentreLine& line, Quantity quantity)
{
    Keys between;
    for (const PointId id : document.pointsOn(road)) {
        if (const ProfilePoint& point = document[id]; point.quantity == quantity)
            between.push_back({line.distanceOf(point.place), point.value});
    }
    std::stable_sort(between.begin(), between.end(),
                     [](const Spline::Key& a, const Spline::Key& b) { return a.distance < b.distance; });

    Keys keys = keysAtEnd(document, {road, true}, line, quantity);
    const Keys last = keysAtEnd(document, {road, false}, line, quantity);
    const double limit = line.length() - last.back().distance - leastKeySpacing;
    for (const Spline::Key& key : between) {
        if (key.distance - keys.back().distance >= leastKeySpacing && key.distance <= limit)
            keys.push_back(key);
    }
    for (auto key = last.rbegin(); key != last.rend(); ++key)
        keys.push_back({std::max(line.length() - key->distance, keys.back().distance), key->value});
    return keys;
}

double highestUnder(const Settings& settings, const Junction& junction)
{
    double highest = restingHeight(settings, junction.centre, {});
    for (const auto& [from, to] : fanOf(junction)) {
        highest = std::max({highest, restingHeight(settings, (from + to) / 2, (to - from) / 2),
                            restingHeight(settings, (junction.centre + from) / 2, (from - junction.centre) / 2)});
    }
    return highest;
}

} // namespace

Spline profileOf(Surveyor& surveyor, RoadId road, const CentreLine& line, Quantity quantity)
{
    const Document& document = surveyor.document();
    const auto slopeOutOf = [&](Leg leg, const Spline::Key& inner, const Spline::Key& end) {
        const std::optional<Leg> next = inner.value == end.value ? std::nullopt : legAfter(document, leg);
        if (!next)
            return 0.0;
        const Keys beyond = keysOf(document, next->road, surveyor.centreLine(next->road), quantity);
        const Spline::Key& outer = next->reversed ? beyond[beyond.size() - 2] : beyond[1];
        const double run = next->reversed ? beyond.back().distance - outer.distance : outer.distance;
        return Spline::slopeBetween({-std::abs(end.distance - inner.distance), inner.value}, {0, end.value},
                                    {run, outer.value});
    };
    Keys own = keysOf(document, road, line, quantity);
    own.front().slope = -slopeOutOf({road, true}, own[1], own.front());
    own.back().slope = slopeOutOf({road, false}, own[own.size() - 2], own.back());
    return Spline(std::move(own));
}

bool hasOwnWidths(const Document& document, RoadId road)
{
    const QList<PointId>& points = document.pointsOn(road);
    return document[document[road].from].width || document[document[road].to].width ||
           std::any_of(points.begin(), points.end(),
                       [&](PointId point) { return document[point].quantity == Quantity::Width; });
}

Spline draped(const Document& document, const RoadShape& shape)
{
    const Settings& settings = document.settings();
    if (!settings.terrain)
        return shape.lift;
    const auto terrainAt = [&](double distance) {
        const Pose pose = shape.line.poseAt(distance);
        return restingHeight(settings, pose.position, rightOf(pose.ahead()) * shape.width.valueAt(distance) / 2);
    };
    const double length = shape.line.length();
    const bool startsLevel = shape.endings[0] == Ending::Mouth;
    const bool endsLevel = shape.endings[1] == Ending::Mouth;
    const Range open{startsLevel ? shape.line.curves[0].length : 0,
                     length - (endsLevel ? shape.line.curves[2].length : 0)};
    const double first =
        startsLevel ? highestUnder(settings, *junctionAt(document, document[shape.id].from)) : terrainAt(0);
    const double last =
        endsLevel ? highestUnder(settings, *junctionAt(document, document[shape.id].to)) : terrainAt(length);

    const double rampGrade = std::max(0.2, std::abs(first - last) / open.size());
    constexpr double mostSteps = 16384;
    Keys keys;
    const auto addKey = [&](double distance, double ground) {
        keys.push_back({distance, ground + shape.lift.valueAt(distance)});
    };
    if (startsLevel)
        addKey(0, first);
    addKey(open.min, first);
    const int steps = int(std::clamp(open.size() / Terrain::spacing, 1.0, mostSteps));
    for (int step = 1; step < steps; ++step) {
        const double share = double(step) / steps;
        const double distance = mix(open.min, open.max, share);
        const double ground = terrainAt(distance);
        addKey(distance, std::max({ground, shape.bridge ? mix(first, last, share) : ground,
                                   startsLevel ? first - rampGrade * (distance - open.min) : ground,
                                   endsLevel ? last - rampGrade * (open.max - distance) : ground}));
    }
    addKey(open.max, last);
    if (endsLevel)
        addKey(length, last);
    return Spline(std::move(keys));
}

} // namespace chicane
