#include "core/formats/routes/stage_fitting.h"

#include "core/formats/fitting/bridged_parts.h"
#include "core/formats/fitting/overpasses.h"
#include "core/formats/fitting/road_laying.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

/// A recorder or a tracer puts few points on a gentle curve, so their chords are not quite the road.
constexpr double recordedChordSlack = 0.015;

template <class Value>
std::vector<Value> eachPoints(const SourceLine& line, Value SourcePoint::*field)
{
    std::vector<Value> values;
    for (const SourcePoint& point : line.points)
        values.push_back(point.*field);
    return values;
}

/// Raises the heights wherever the line crosses itself without headroom, and returns where it passes over.
BridgedParts passOverItself(const Polyline& line, LineProfile& heights)
{
    constexpr double bridgeReach = 30;
    constexpr double shortestLoop = 80;
    constexpr double leastAngle = radians(15);
    const std::vector<LinkedLine> lines{{line, 0, line.closed() ? 0U : 1U}};
    // Taken over a long base, so that two laps that weave along one road do not count as crossing.
    const auto directionAt = [&](LinePlace place) {
        return unit(line.at(place.along + 25) - line.at(place.along - 25));
    };

    std::vector<Lift> lifts;
    std::vector<double> bridges;
    for (auto [over, under] : crossingsOf(lines, [](LinePlace) { return true; })) {
        const double apart = std::abs(over.along - under.along);
        const double side = cross(directionAt(over), directionAt(under));
        if (std::min(apart, line.closed() ? line.length() - apart : apart) < shortestLoop ||
            std::abs(side) < std::sin(leastAngle))
            continue;
        // Where the heights do not tell, the way from the left goes over, which is the same on every lap.
        const double rise = heights.at(over.along) - heights.at(under.along);
        if (std::abs(rise) > 1.5 ? rise < 0 : side < 0)
            std::swap(over, under);
        const double headroom = heights.at(over.along) - heights.at(under.along);
        lifts.push_back({over, std::max(0.0, overpassHeight - headroom)});
        lifts.push_back({under, 0});
        bridges.push_back(over.along);
    }
    if (const std::optional<LineProfile> ramps = rampsFor(lines, lifts).front())
        std::transform(ramps->values().begin(), ramps->values().end(), heights.values().begin(),
                       heights.values().begin(), std::plus());
    return {line, bridges, bridgeReach};
}

std::optional<Place> startLineOf(Surveyor& plan, const LaidLine& laid, const Polyline& line)
{
    if (!line.closed())
        return {};
    const RoadShape first = plan.shape(laid.route.front().road);
    return first.line.placeAt(first.id, roundTo(first.project(line.points().front()).distance, 0.01));
}

} // namespace

Status addFittedStage(Import& import, const SourceLine& source, const StageFitting& how, const Progress& progress)
{
    const Polyline line(eachPoints(source, &SourcePoint::position), how.closed);
    const std::optional<LineProfile> widths = LineProfile::through(line, eachPoints(source, &SourcePoint::width));
    LineProfile heights =
        LineProfile::through(line, eachPoints(source, &SourcePoint::height)).value_or(LineProfile(line, 0)).smoothed();
    const BridgedParts bridged = passOverItself(line, heights);
    for (double& height : heights.values())
        height = limits::height.clamp(height);

    const RoadType& type = widths && how.closed ? bundledRoadType("Circuit") : bundledRoadTypes().front();
    LineToFit toFit{
        .line = line, .tolerances = {}, .pins = bridged.ends(), .chordSlack = how.exact ? 0 : recordedChordSlack};
    for (const SourcePoint& point : source.points)
        toFit.tolerances.push_back(how.tolerance.value_or(defaultTolerance(point.width.value_or(type.drawnWidth()))));
    const Result<std::vector<FittedCorner>> corners = fitLine(toFit, progress);
    if (!corners)
        return failure(corners.error());

    Document& document = import.document;
    const RoadTypeId typeId = adopt(document, type);
    const LaidLine laid = layCorners(document, line, *corners, [&](NodeId from, NodeId to, double along) {
        return Leg{
            document.add(Road{.id = {}, .from = from, .to = to, .type = typeId, .bridge = bridged.covers(along)})};
    });
    Surveyor plan(document);
    layProfile(document, plan, laid, Quantity::Height, heights);
    const auto isOwnWidth = [&](double width) { return std::abs(width - type.drawnWidth()) > 0.005; };
    if (widths && std::any_of(widths->values().begin(), widths->values().end(), isOwnWidth))
        layProfile(document, plan, laid, Quantity::Width, *widths);

    Stage stage;
    stage.name = source.name;
    stage.route = laid.route;
    stage.start = startLineOf(plan, laid, line);
    document.add(stage);
    import.sourceLines.push_back(line.points());
    import.largestDeviation = std::max(import.largestDeviation, deviationOf(plan, laid, line));
    return {};
}

} // namespace chicane
