#pragma once

#include "core/edit/cutting.h"
#include "core/tools/plan_context.h"

// What is under the pointer on the plan. Hidden and locked kinds are passed over.

namespace chicane {

std::optional<NodeId> nodeAt(const PlanContext& context, Vec2 pixel);
std::optional<ObjectId> objectAt(const PlanContext& context, Vec2 pixel);
/// The span that planted what stands there.
std::optional<SpanId> planterAt(const PlanContext& context, Vec2 pixel);
std::optional<RoadHit> roadAt(const PlanContext& context, Vec2 pixel);

/// The topmost of those three.
std::optional<RecordId> recordAt(const PlanContext& context, Vec2 pixel);

/// The nodes and objects in a box on the screen, and the roads with both ends in it.
RecordSet recordsIn(const PlanContext& context, const Bounds& pixels);

/// Where a road drawn to the pointer would end: on a node, on a road, or snapped on open ground at the height of
/// `from`.
Spot spotAt(const PlanContext& context, const Pointer& pointer, const std::optional<Spot>& from = {});
Vec3 pointOf(const PlanContext& context, const Spot& spot);

inline Vec2 pixelOf(const PlanContext& context, const Spot& spot)
{
    return context.camera.toScreen(pointOf(context, spot));
}

bool cameraAt(const PlanContext& context, Vec2 pixel);

/// The distance on the stage that is nearest to a pixel.
double nearestOnStage(const PlanContext& context, Vec2 pixel);

/// The candidate with the smallest `pixelsAway`, if that is within reach. Later ones lie on top, and win a tie.
template <class List>
auto nearestOf(const List& candidates, const auto& pixelsAway)
{
    std::optional<typename List::value_type> nearest;
    double least = grabPixels;
    for (const auto& candidate : candidates) {
        if (const double away = pixelsAway(candidate); away <= least) {
            least = away;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace chicane
