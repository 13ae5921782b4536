#pragma once

#include "core/render/drive_scene.h"
#include "core/render/plan_camera.h"
#include "core/tools/overlay.h"

// What playtests add to the views. Open pins show in every workspace; fixed ones and driven lines only in their own.

namespace chicane {

class LanePlot;
class Workspace;

void markPlaytestOnPlan(Overlay& overlay, Workspace& workspace, const PlanCamera& camera);
/// The scene is of the editor's stage, in the overlay's pixels.
void markPinsAhead(Overlay& overlay, Workspace& workspace, const DriveScene& scene);
void markPinsOnPlot(Overlay& overlay, Workspace& workspace, const LanePlot& plot);

} // namespace chicane
