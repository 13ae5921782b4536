// A solid object that stands where cars drive. Those in a closed lane are meant to.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/checks/obstruction.h"
#include "core/network/scenery.h"

namespace chicane {
namespace {

constexpr Threshold objectOverhang{"objectOverhang",
                                   0.3,
                                   {0, 50},
                                   QT_TRANSLATE_NOOP("chicane::Text", "Overhang"),
                                   QT_TRANSLATE_NOOP("chicane::Text", "m"),
                                   QT_TRANSLATE_NOOP("chicane::Text", "How far a solid object may reach into a road")};

bool isInClosedLane(const Network& network, const RoadShape& road, const Object& object, const Obstruction& part)
{
    const std::vector<SpanPiece>& pieces = network.scenery().piecesOn(road.id);
    return std::any_of(pieces.begin(), pieces.end(), [&](const SpanPiece& piece) {
        const Span& span = network.document()[piece.span];
        const double offset = (part.across.min + part.across.max) / 2;
        const double half = road.width.valueAt(part.middle()) / 2;
        const auto closes = [&](double side) { return piece.isOn(span, side) && half - side * offset <= span.width; };
        return span.kind == SpanKind::ClosedLane && (!span.layer || span.layer == object.layer) &&
               piece.along.contains(part.middle()) && (closes(-1) || closes(1));
    });
}

void findObjectOnRoad(const CheckContext& context, const Object& object, Findings& found)
{
    const Network& network = context.network();
    const Bounds area = solidBoundsOf(network, object);
    double deepest = context.valueOf(objectOverhang);
    std::optional<Finding::Site> site;
    for (const RoadId id : area.empty() ? QList<RoadId>() : network.roadsIn(area)) {
        const RoadShape& road = *network.shape(id);
        for (const Prop& prop : propsOf(network, object)) {
            const std::optional<Obstruction> part = obstructionBy(network, prop, road);
            if (!part || part->depthIn(road) <= deepest || isInClosedLane(network, road, object, *part))
                continue;
            deepest = part->depthIn(road);
            site = context.siteOn(id, part->middle());
            site->position = prop.footing.position;
        }
    }
    if (site)
        found.push_back({.message = Text::tr("%1 reaches %2 m into the road")
                                        .arg(quoted(context.document()[object.type].name), roundedNumber(deepest, 1)),
                         .culprits = {object.id},
                         .site = site,
                         .fix = Text::tr("Move it off the road")});
}

Result<Document> moveObjectOff(const Network& network, const Finding& finding)
{
    return withObjectsMovedOff(network, finding.culprits);
}

} // namespace

CheckRule objectOnRoadRule()
{
    return {.id = "object-on-road",
            .title = Text::tr("Object on the road"),
            .thresholds = {objectOverhang},
            .onObject = findObjectOnRoad,
            .fix = moveObjectOff};
}

} // namespace chicane
