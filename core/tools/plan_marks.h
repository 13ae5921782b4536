#pragma once

#include "core/tools/plan_tool.h"

namespace chicane {

/// What the plan shows whatever the tool: nodes, the selection, the stage's ends, the camera and the scale bar.
/// `pictureAspect` is the preview's width over its height, which sets the field of view.
void markPlan(Overlay& overlay, const PlanContext& context, double pictureAspect);

/// Picks out a node, a road, a point or an object.
void markRecord(Overlay& overlay, const PlanContext& context, const RecordId& record, Ink ink);

} // namespace chicane
