#include "core/edit/spans.h"

#include "core/edit/profile.h"
#include "core/edit/routing.h"
#include "core/network/scenery.h"
#include "core/stage/places.h"
#include "core/stage/stage_spans.h"

namespace chicane {
namespace {

/// The legs from a node onto a road, that road's included. One-way roads do not matter to scenery.
std::optional<Route> wayOnto(const Document& document, NodeId from, RoadId road)
{
    std::optional<Route> shortest;
    for (const NodeId end : {document[road].from, document[road].to}) {
        std::optional<Route> way = end == from ? Route() : shortestRoute(document, from, end);
        if (const auto back = way ? std::nullopt : shortestRoute(document, end, from))
            way = reversed(*back);
        if (way && (!shortest || way->size() + 1 < shortest->size()))
            shortest = *way << document.leaving(end, road);
    }
    return shortest;
}

} // namespace

Extent extentOnStage(const StagePath& path, Range distances)
{
    constexpr double rounding = 1e-6;
    if (!path.closed())
        distances = {std::clamp(distances.min, 0.0, path.length()), std::clamp(distances.max, 0.0, path.length())};
    distances.max = std::min(distances.max, distances.min + path.length());
    const double inset = distances.size() > 2 * rounding ? rounding : 0;
    const double from = std::min(distances.min + inset, path.closed() ? distances.max : path.length() - rounding);
    const std::vector<Pass> passes =
        passesOver(path, {from, std::max(from, distances.max - std::max(inset, rounding))});

    Extent extent{{},
                  placeOn(*passes.front().stretch, distances.min - passes.front().lapStart),
                  placeOn(*passes.back().stretch, distances.max - passes.back().lapStart)};
    for (const Pass& pass : passes) {
        // A loop's start line cuts one road into two stretches.
        if (pass.stretch->skipped == 0 || extent.route.isEmpty())
            extent.route.append(pass.stretch->leg());
    }
    return extent;
}

SpanId addSpan(Document& document, const SpanPreset& preset, const StagePath& path, Range distances)
{
    if (preset.isMarker())
        distances.max = distances.min;
    return document.add(spanFrom(document, preset, extentOnStage(path, distances)));
}

Span turnedRound(Span span)
{
    span.extent = {reversed(span.extent.route), span.extent.end, span.extent.start};
    span.side = opposite(span.side);
    return span;
}

Span withEndAt(const Network& network, Span span, RoadId road, double distance)
{
    const Document& document = network.document();
    Route& route = span.extent.route;
    const Leg first = route.front();
    const std::optional<Route> way =
        road == route.back().road ? Route() : wayOnto(document, document.endOf(route.back()), road);
    if (!way)
        return span;
    // A way that goes back over the span's own legs takes them off it.
    for (const Leg leg : *way) {
        if (route.back() != leg.turned())
            route.append(leg);
        else if (route.size() == 1)
            route.back() = leg;
        else if (leg.road != road)
            route.removeLast();
    }
    const CentreLine& line = network.shape(road)->line;
    span.extent.end = line.placeAt(road, distance);
    if (route.size() == 1 && distance != line.distanceOf(span.extent.start))
        route.front().reversed = distance < line.distanceOf(span.extent.start);
    if (route.front() != first)
        span.side = opposite(span.side);
    return span;
}

Document turnedIntoObjects(const Network& network, const QList<SpanId>& rules, const LayerChoice& layers)
{
    Document result = network.document();
    const auto addObject = [&](const Prop& prop) {
        const RoadShape& road = *network.shape(prop.road);
        const Projection at =
            prop.ahead == 0 ? Projection{prop.along, prop.offset} : road.project(prop.footing.position);
        Object object{{}, prop.type, road.line.placeAt(road.id, at.distance), roundTo(at.offset, 0.01), {}, prop.scale};
        object.mirrored = prop.mirrored;
        object.heading = roundTo(std::remainder(degrees(prop.footing.turn), 360), 0.01);
        object.tint = prop.tint;
        object.layer = prop.layer;
        object.properties = network.document()[std::get<SpanId>(prop.owner)].properties;
        result.add(object);
    };
    for (const SpanId id : rules) {
        if (!isRule(result[id].kind))
            continue;
        for (const SpanPiece& piece : network.scenery().piecesOf(id)) {
            for (const Prop& prop : network.scenery().plantedBy(piece)) {
                if (!prop.isCoveredWith(layers))
                    addObject(prop);
            }
        }
        result.remove(id);
    }
    return result;
}

std::optional<Extent> keptOn(Extent extent, const std::function<bool(RoadId)>& keeps)
{
    extent.route.removeIf([&](Leg leg) { return !keeps(leg.road); });
    if (extent.route.isEmpty())
        return {};
    if (!keeps(extent.start.road))
        extent.start = startOf(extent.route.front());
    if (!keeps(extent.end.road))
        extent.end = startOf(extent.route.back().turned());
    return extent;
}

void trim(Extent& extent)
{
    Route& route = extent.route;
    while (route.size() > 1 && route.front().road != extent.start.road)
        route.removeFirst();
    while (route.size() > 1 && route.back().road != extent.end.road)
        route.removeLast();
    // Ends that passed each other before may now be on roads in the wrong order.
    if (route.back().road != extent.end.road)
        extent.end = extent.start;
}

} // namespace chicane
