#pragma once

#include "core/edit/roads.h"
#include "core/model/span_presets.h"
#include "core/network/prop.h"
#include "core/stage/stage_path.h"

namespace chicane {

inline Place startOf(Leg leg)
{
    return {leg.road, leg.reversed ? RoadEnd::End : RoadEnd::Start, 0};
}

/// Between two distances on a stage, whose path must not be empty. On a loop they may lie across the start line.
Extent extentOnStage(const StagePath& path, Range distances);

/// Adds a span between two distances on a stage. A marker goes at the first.
SpanId addSpan(Document& document, const SpanPreset& preset, const StagePath& path, Range distances);

/// The same length of road and the same side of it, from its end to its start.
Span turnedRound(Span span);

/// The span with its end at a place on any road: cut short there, or led on to it by the shortest way. An end that is
/// taken back past the start turns the span round. Unchanged if there is no way.
Span withEndAt(const Network& network, Span span, RoadId road, double distance);

/// Puts single objects in place of what rules have planted with these layers showing.
Document turnedIntoObjects(const Network& network, const QList<SpanId>& rules, const LayerChoice& layers);

/// `roads` may be legs too.
std::set<SpanId> spansOnAny(const Document& document, const auto& roads)
{
    std::set<SpanId> spans;
    for (const auto& road : roads) {
        const QList<SpanId>& own = document.spansOn(Leg{road}.road);
        spans.insert(own.begin(), own.end());
    }
    return spans;
}

/// What is left of an extent on the roads that pass the test. An end whose road goes moves to the end of the next.
std::optional<Extent> keptOn(Extent extent, const std::function<bool(RoadId)>& keeps);

/// Drops the legs before the one that an extent starts on, and those after the one that it ends on.
void trim(Extent& extent);

} // namespace chicane
