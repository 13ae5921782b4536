#pragma once

#include "core/tools/plan_tool.h"

// What is under the pointer on the plan.

namespace chicane {

std::optional<NodeId> nodeAt(const PlanContext& context, Vec2 pixel);
std::optional<ObjectId> objectAt(const PlanContext& context, Vec2 pixel);
std::optional<RoadHit> roadAt(const PlanContext& context, Vec2 pixel);

/// The topmost of those three.
std::optional<RecordId> recordAt(const PlanContext& context, Vec2 pixel);

/// The nodes and objects in a box on the screen, and the roads with both ends in it.
RecordSet recordsIn(const PlanContext& context, const Bounds& pixels);

/// A handle at one end of a selected bend. The bend's size follows its distance from `pivot`.
struct SizeHandle {
    NodeId node;
    Vec2 position;
    Vec2 pivot;
    double size = 0; ///< As drawn, which is less than stored where the bend is squeezed.
};

std::vector<SizeHandle> sizeHandles(const PlanContext& context);
std::optional<SizeHandle> sizeHandleAt(const PlanContext& context, Vec2 pixel);

/// Where a handle is drawn: at its place, or far enough from its node to be told apart.
Vec2 pixelOf(const SizeHandle& handle, const PlanCamera& camera);

bool cameraAt(const PlanContext& context, Vec2 pixel);

/// The distance on the stage that is nearest to a point of the plan.
double nearestOnStage(const StagePath& path, Vec2 point);

} // namespace chicane
