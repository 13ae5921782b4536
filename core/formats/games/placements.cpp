#include "core/formats/games/placements.h"

#include "core/model/limits.h"

namespace chicane {

QString Placement::id() const
{
    const QString whole = rule()
                              ? QStringLiteral("%1-%2-%3").arg(rule().toString(), prop.road.toString()).arg(prop.number)
                              : std::get<ObjectId>(prop.owner).toString();
    return prop.part == 0 ? whole : QStringLiteral("%1.%2").arg(whole).arg(prop.part);
}

SpanId Placement::rule() const
{
    const auto* span = std::get_if<SpanId>(&prop.owner);
    return span ? *span : SpanId();
}

bool Placement::mirrored(const Document& document) const
{
    return isShownMirrored(document[prop.type], prop.mirrored, (spot ? spot->offset : prop.offset) < 0);
}

Properties Placement::properties(const Document& document) const
{
    Properties all = document[prop.type].properties;
    if (rule()) {
        all.insert(document[rule()].properties);
    } else {
        const Object& object = document[std::get<ObjectId>(prop.owner)];
        all.insert(document[object.type].properties);
        all.insert(object.properties);
    }
    return all;
}

std::vector<Placement> placementsBeside(const Network& network, const StagePath& path)
{
    std::vector<Pass> lap;
    for (const Stretch& stretch : path.stretches())
        lap.push_back({&stretch});
    std::vector<Placement> placements;
    forEachPropBeside(network, path, lap, [&](const Prop& prop, double distance, double offset) {
        const bool onStage = Range{0, path.length()}.contains(distance);
        placements.push_back({prop, StageSpot{onStage ? distance : path.within(distance), offset}});
    });
    std::stable_sort(placements.begin(), placements.end(),
                     [](const Placement& a, const Placement& b) { return a.spot->distance < b.spot->distance; });
    return placements;
}

std::vector<Placement> allPlacements(const Network& network, const StagePath& path, StageId stage)
{
    std::vector<Placement> placements = placementsBeside(network, path);
    QSet<QString> beside;
    for (const Placement& placement : placements)
        beside.insert(placement.id());
    const Bounds everywhere = Bounds::around({}, 2 * limits::coordinate.max);
    network.scenery().forEachPropIn(everywhere, {network.document(), stage}, [&](const Prop& prop) {
        if (const Placement placement{prop}; !beside.contains(placement.id()))
            placements.push_back(placement);
    });
    return placements;
}

Properties propertiesOf(const Document& document, const Span& span)
{
    const CustomKind* kind = document.find(span.custom);
    Properties properties = kind ? kind->properties : Properties();
    properties.insert(span.properties);
    return properties;
}

} // namespace chicane
