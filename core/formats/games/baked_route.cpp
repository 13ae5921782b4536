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
    out.json.key("samples").array(samples, [&](const MetreSample& at) {
        out.json.object([&] {
            out.putMetres("distance", at.distance);
            putPosition(out, {at.pose.position, at.height}, at.pose.heading);
            out.put("curvature", roundTo(at.curvature, 1e-8));
            out.putMetres("width", at.width);
        });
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
    out.json.key("roads").array(path.stretches(), [&](const Stretch& stretch) {
        const Road& road = out.network.document()[stretch.shape->id];
        out.used.insert(road.type);
        out.json.object([&] {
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
            out.json.key("bands").array(bandsOf(out.network, road.id, out.textures), [&](const Band& band) {
                out.json.object([&] { writeBand(out, stretch, band); });
            });
        });
    });
}

void writeRouteBends(const Bakery& out, const StagePath& path)
{
    out.json.key("bends").array(bendsOf(out.network.document(), path), [&](const Bend& bend) {
        out.json.object([&] {
            out.put("id", bend.nodes.value(0));
            out.putMetres("start", bend.start);
            out.putMetres("end", bend.end);
            out.put("turn", roundTo(degrees(bend.turn), 1e-5));
        });
    });
}

/// In the order of their distances. Those without one come last.
template <class Thing>
class Passings {
public:
    void add(double distance, Thing thing) { m_things.emplace(distance, std::move(thing)); }

    void write(JsonWriter& json, const char* key, const auto& writeMembers) const
    {
        json.key(key).array(m_things, [&](const auto& entry) { json.object([&] { writeMembers(entry.second); }); });
    }

private:
    std::multimap<double, Thing> m_things;
};

void writeRouteObjects(Bakery& out, const StageLocator& locator, bool all)
{
    using Passing = std::pair<const Placement*, std::optional<StageSpot>>;
    const Document& document = out.network.document();
    Passings<Passing> passings;
    for (const Placement& placement : out.placements) {
        const std::vector<StageSpot> spots = locator.spotsOf(placement);
        for (const StageSpot& spot : spots)
            passings.add(spot.distance, {&placement, spot});
        if (spots.empty() && all)
            passings.add(qInf(), {&placement, {}});
    }
    passings.write(out.json, "objects", [&](const Passing& passing) {
        const auto& [placement, spot] = passing;
        const Object& object = placement->object;
        out.used.insert(object.type);
        out.put("id", placement->id);
        out.put("type", object.type);
        if (spot) {
            out.putMetres("distance", spot->distance);
            out.putMetres("offset", spot->offset);
        }
        putPosition(out, placement->foot, wrapAngle(placement->heading));
        out.putMetres("lift", object.lift);
        out.putMetres("scale", object.scale);
        out.put("mirrored", object.mirrored);
        out.put("tint", object.tint);
        out.putMetres("collisionWidth",
                      object.collisionWidth.value_or(document[object.type].collisionWidth * object.scale));
        out.put("layer", object.layer);
        out.put("rule", placement->rule);
        out.put("properties", propertiesOf(document, object));
    });
}

void writeRouteSpans(Bakery& out, const StagePath& path, const StageLocator& locator)
{
    using Passing = std::pair<Span, Range>;
    const Document& document = out.network.document();
    Passings<Passing> spans;
    Passings<Passing> markers;
    for (Span span : document.all<Span>()) {
        if (!out.stage.shows(span.layer) || isRule(span.kind))
            continue;
        span.properties = propertiesOf(document, span);
        if (document.isMarker(span)) {
            for (const StageSpot& spot : locator.spotsOf(span.extent.start, 0))
                markers.add(spot.distance, {span, {spot.distance, spot.distance}});
            continue;
        }
        for (const StageReach& reach : locator.reachesOf(span.extent)) {
            Span seen = span;
            seen.side = reach.reversed ? opposite(span.side) : span.side;
            spans.add(reach.distances.min, {seen, reach.distances});
        }
    }
    spans.write(out.json, "spans", [&](const Passing& passing) {
        out.putFieldsOf(passing.first);
        out.putMetres("start", passing.second.min);
        out.putMetres("end", passing.second.max);
    });
    markers.write(out.json, "markers", [&](const Passing& passing) {
        const PathSample at = path.sample(passing.second.min);
        out.putFieldsOf(passing.first);
        out.putMetres("distance", passing.second.min);
        putPosition(out, {at.pose.position, at.height}, wrapAngle(at.pose.heading));
    });
}

} // namespace

Status writeBakedRoute(Bakery& bakery, const StagePath& path, bool withAllObjects, const Progress& progress)
{
    const Result<std::vector<MetreSample>> samples = everyMetreOf(path, progress.step(0, 0.5));
    if (!samples)
        return failure(samples.error());
    const StageLocator locator(bakery.network, path);
    bakery.putMetres("length", path.length());
    bakery.put("loop", path.closed());
    bakery.put("wraps", path.repeats() && !path.closed());
    writeRouteSamples(bakery, *samples);
    writeRouteRoads(bakery, path);
    writeRouteBends(bakery, path);
    writeRouteObjects(bakery, locator, withAllObjects);
    writeRouteSpans(bakery, path, locator);
    return progress.report(1);
}

} // namespace chicane
