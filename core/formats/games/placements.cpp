#include "core/formats/games/placements.h"

#include "core/edit/objects.h"
#include "core/model/schema.h"

namespace chicane {

std::vector<Placement> placementsOf(const Network& network, const Stage* stage)
{
    std::vector<Placement> placements;
    for (const Object& object : network.document().all<Object>()) {
        const Footing footing = network.footing(object.id);
        if (!stage || stage->shows(object.layer))
            placements.push_back({object.id.toString(),
                                  object,
                                  {footing.position, network.heightOf(footing) + object.lift},
                                  footing.heading});
    }
    return placements;
}

Properties propertiesOf(const Document& document, const Object& object)
{
    Properties properties = document[object.type].properties;
    properties.insert(object.properties);
    return properties;
}

Properties propertiesOf(const Document& document, const Span& span)
{
    const CustomKind* kind = document.find(span.custom);
    Properties properties = kind ? kind->properties : Properties();
    properties.insert(span.properties);
    return properties;
}

QString kindNameOf(const Document& document, const Span& span)
{
    const CustomKind* kind = document.find(span.custom);
    const std::string_view name = namesOf(span.kind)[size_t(span.kind)];
    return kind ? kind->name : QString::fromLatin1(name.data(), qsizetype(name.size()));
}

StageLocator::StageLocator(const Network& network, const StagePath& path) : m_network(network), m_path(path)
{
    for (const Stretch& stretch : path.stretches())
        m_stretches[stretch.shape->id].append(&stretch);
}

std::vector<StageSpot> StageLocator::spotsOf(const Place& place, double offset) const
{
    constexpr double rounding = 1e-6;
    std::vector<StageSpot> spots;
    for (const Stretch* stretch : m_stretches.value(place.road)) {
        const double distance = stretch->toStage(stretch->shape->line.distanceOf(place));
        // A loop's end is its start, and has been counted there.
        const bool startAgain = m_path.closed() && !spots.empty() && distance > m_path.length() - rounding;
        if (Range{stretch->start - rounding, stretch->end() + rounding}.contains(distance) && !startAgain)
            spots.push_back({std::clamp(distance, stretch->start, stretch->end()), offset * stretch->sign()});
    }
    return spots;
}

std::vector<StageSpot> StageLocator::spotsOf(const Placement& placement) const
{
    if (placement.object.place)
        return spotsOf(*placement.object.place, placement.object.offset);
    const std::optional<RoadHit> hit = m_network.nearestRoad(placement.foot.at, 2 * roadsideReach);
    return hit ? spotsOf({hit->road, RoadEnd::Start, hit->at.distance}, hit->at.offset) : std::vector<StageSpot>();
}

std::vector<StageReach> StageLocator::reachesOf(const Extent& extent) const
{
    std::vector<StageReach> pieces;
    for (qsizetype i = 0; i < extent.route.size(); ++i) {
        const Leg leg = extent.route[i];
        for (const Stretch* stretch : m_stretches.value(leg.road)) {
            const CentreLine& line = stretch->shape->line;
            const Range whole = leg.reversed ? Range{line.length(), 0} : Range{0, line.length()};
            const double from = stretch->toStage(i == 0 ? line.distanceOf(extent.start) : whole.min);
            const double to = stretch->toStage(i + 1 == extent.route.size() ? line.distanceOf(extent.end) : whole.max);
            const Range on{std::max(std::min(from, to), stretch->start), std::min(std::max(from, to), stretch->end())};
            if (on.size() > 0)
                pieces.push_back({on, leg.reversed != stretch->reversed});
        }
    }
    std::sort(pieces.begin(), pieces.end(),
              [](const StageReach& a, const StageReach& b) { return a.distances.min < b.distances.min; });
    std::vector<StageReach> reaches;
    for (const StageReach& piece : pieces) {
        if (reaches.empty() || reaches.back().reversed != piece.reversed ||
            piece.distances.min > reaches.back().distances.max + 1e-6)
            reaches.push_back(piece);
        else
            reaches.back().distances.max = piece.distances.max;
    }
    return reaches;
}

} // namespace chicane
