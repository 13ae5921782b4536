#include "core/formats/games/baked_route.h"

#include "core/formats/exported_stage.h"
#include "core/render/road_bands.h"
#include "core/stage/bends.h"

namespace chicane {
namespace {

void putPosition(const Bakery& out, const Vec3& point, double heading)
{
    out.putMetres("x", point.at.x);
    out.putMetres("y", point.at.y);
    out.putMetres("height", point.z);
    out.put("heading", roundTo(degrees(heading), 1e-5));
}

void writeRouteSamples(const Bakery& out, const std::vector<MetreSample>& samples)
{
    out.putList("samples", samples, [&](const MetreSample& at) {
        out.putMetres("distance", at.distance);
        putPosition(out, {at.pose.position, at.height}, at.pose.heading);
        out.put("curvature", roundTo(at.curvature, 1e-8));
        out.putMetres("width", at.width);
    });
}

/// Turned to the driver's left and right, and with the straight's place in its atlas.
void writeBand(Bakery& out, const Stretch& stretch, const Band& band)
{
    const RoadType& type = out.network.document()[stretch.shape->type];
    const sage::Corners straight = sage::atlasCorners(sage::PieceKind::Straight, type.widthInTexture);
    const Range across = band.surface ? Range{straight[0].y, straight[2].y} : Range{0, 1};
    const auto writeEdge = [&](const char* key, double share) {
        out.json.key(key).object([&] {
            out.put("halfWidths", mix(band.halfWidths.min, band.halfWidths.max, share) * stretch.sign());
            out.putMetres("metres", mix(band.metres.min, band.metres.max, share) * stretch.sign());
            out.put("across", roundTo(mix(across.min, across.max, share), 1e-6));
        });
    };
    const Verge& verge = band.texture == &out.textures.verge(type.left.texture) ? type.left : type.right;
    const bool growsToRight = (band.offsetAt(1, 1) > band.offsetAt(0, 1)) != stretch.reversed;
    out.put("kind", band.surface ? QStringLiteral("surface") : QStringLiteral("verge"));
    out.put("image", band.surface ? type.texture : verge.texture);
    out.put("runsAlong", band.surface ? QStringLiteral("u") : QStringLiteral("v"));
    writeEdge("left", growsToRight ? 0 : 1);
    writeEdge("right", growsToRight ? 1 : 0);
    out.put("alongAtStart", roundTo(band.run.at(stretch.toRoad(stretch.start)), 1e-6));
    out.put("alongAtEnd", roundTo(band.run.at(stretch.toRoad(stretch.end())), 1e-6));
}

void writeRouteRoads(Bakery& out, const StagePath& path)
{
    out.putList("roads", path.stretches(), [&](const Stretch& stretch) {
        const Road& road = out.network.document()[stretch.shape->id];
        out.used.insert(road.type);
        out.put("id", road.id);
        out.put("type", road.type);
        out.putMetres("start", stretch.start);
        out.putMetres("end", stretch.end());
        out.put("reversed", stretch.reversed);
        out.put("bridge", road.bridge);
        out.put("endsAtCrossing",
                stretch.endsAtCrossing() && stretch.skipped + stretch.length >= stretch.line.length() - 1e-6);
        out.put("properties", road.properties);
        const Node& ahead = out.network.document()[out.network.document().endOf(stretch.leg())];
        out.json.key("nodeAhead").object([&] {
            out.put("id", ahead.id);
            out.put("properties", ahead.properties);
        });
        out.putList("bands", bandsOf(out.network, road.id, out.textures),
                    [&](const Band& band) { writeBand(out, stretch, band); });
    });
}

void writeRouteBends(const Bakery& out, const StagePath& path)
{
    out.putList("bends", bendsOf(out.network.document(), path), [&](const Bend& bend) {
        out.put("id", bend.nodes.value(0));
        out.putMetres("start", bend.start);
        out.putMetres("end", bend.end);
        out.put("turn", roundTo(degrees(bend.turn), 1e-5));
    });
}

void writeObject(Bakery& out, const Placement& placement)
{
    const Document& document = out.network.document();
    const Prop& prop = placement.prop;
    out.used.insert({prop.type, prop.layer});
    out.put("id", placement.id());
    out.put("type", prop.type);
    if (placement.spot) {
        out.putMetres("distance", placement.spot->distance);
        out.putMetres("offset", placement.spot->offset);
    }
    putPosition(out, placement.foot(out.network), wrapAngle(prop.footing.heading));
    out.putMetres("lift", prop.lift);
    out.put("scale", roundTo(prop.scale, 1e-4));
    out.put("mirrored", placement.mirrored(document));
    out.put("tint", prop.tint);
    out.putMetres("collisionWidth", prop.collisionWidth(document));
    out.put("layer", prop.layer);
    out.put("rule", placement.rule());
    out.put("properties", placement.properties(document));
}

void writeRouteSpans(Bakery& out, const StagePath& path)
{
    const Document& document = out.network.document();
    std::vector<SpanOnStage> spans;
    std::vector<SpanOnStage> markers;
    for (const SpanOnStage& met : spansOn(out.network, path)) {
        if (!isRule(met.span->kind))
            (document.isMarker(*met.span) ? markers : spans).push_back(met);
    }
    const auto putAsMet = [&](const SpanOnStage& met) {
        Span span = asMetBy(document, path.stage(), *met.span);
        span.properties = propertiesOf(document, span);
        span.side = met.against ? opposite(span.side) : span.side;
        out.putFieldsOf(span);
    };
    out.putList("spans", spans, [&](const SpanOnStage& met) {
        putAsMet(met);
        out.putMetres("start", met.distances.min);
        out.putMetres("end", met.distances.max);
    });
    out.putList("markers", markers, [&](const SpanOnStage& met) {
        const PathSample at = path.sample(met.distances.min);
        putAsMet(met);
        out.putMetres("distance", met.distances.min);
        putPosition(out, {at.pose.position, at.height}, wrapAngle(at.pose.heading));
    });
}

} // namespace

Status writeBakedRoute(Bakery& bakery, const StagePath& path, bool withAllObjects, const Progress& progress)
{
    const Result<std::vector<MetreSample>> samples = everyMetreOf(path, progress.step(0, 0.5));
    if (!samples)
        return failure(samples.error());
    bakery.putMetres("length", path.length());
    bakery.put("loop", path.closed());
    bakery.put("wraps", path.repeats() && !path.closed());
    writeRouteSamples(bakery, *samples);
    writeRouteRoads(bakery, path);
    writeRouteBends(bakery, path);
    bakery.putList("objects",
                   withAllObjects ? allPlacements(bakery.network, path, path.stage())
                                  : placementsBeside(bakery.network, path),
                   [&](const Placement& placement) { writeObject(bakery, placement); });
    writeRouteSpans(bakery, path);
    return progress.report(1);
}

} // namespace chicane
