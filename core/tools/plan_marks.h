#pragma once

#include "core/tools/plan_context.h"

namespace chicane {

/// What the plan needs of the preview to mark its camera.
struct Outlook {
    double aspect = 1.5; ///< Its width over its height, which sets the field of view.
    double offset = 0;   ///< How far a driver has steered to the right of the centre line.
};

/// What the plan shows whatever the tool: nodes, the selection, the stage, the camera and the scale bar.
void markPlan(Overlay& overlay, const PlanContext& context, Outlook outlook);

/// Picks out a node, a road, a point or an object.
void markRecord(Overlay& overlay, const PlanContext& context, const RecordId& record, Ink ink);

/// Rings those of the nodes that are crossings, and says which kind each is.
void markCrossings(Overlay& overlay, const PlanContext& context, const QList<NodeId>& nodes);

/// The route, its ends and its forks, and the camera on it. The stage must have a road.
void markStage(Overlay& overlay, const PlanContext& context);
void markCamera(Overlay& overlay, const PlanContext& context, Outlook outlook);

Overlay::Line ringAround(const PlanCamera& camera, const Vec3& centre, double radius);
QString lengthAndBearing(Vec2 span);

/// "T crossing" and so on; empty for a node that is none.
QString crossingTitle(const Document& document, NodeId node);

} // namespace chicane
