#pragma once

#include "core/render/plan_camera.h"
#include "core/render/standing.h"

namespace chicane {

class PlanSketch;

/// From further off, objects would be specks that only hide the roads.
constexpr double leastScaleForObjects = 0.12;

struct PlanContents {
    bool grid = true;
    bool roads = true;
    ObjectKinds objects = {};
    bool reference = true;
    LayerChoice layers = {};
};

struct PlanScene {
    const Network& network;
    PlanCamera camera;
    double pixelRatio = 1; ///< The picture has so many pixels for each of the camera's.
    PlanContents contents = {};
    Shading shading = Shading::Textured;
    PlanSketch* sketch = nullptr; ///< Without one to keep, a distant view has to make its own.
};

/// The plan, top-down or isometric. The list points into `textures` and the scene's sketch.
DrawList buildDrawList(const PlanScene& scene, TextureStore& textures);

/// Takes in the whole network, and in the isometric view the ground that it lies on.
void fitToNetwork(PlanCamera& camera, const Network& network);

/// The heights that the ground and the roads span, with some allowance for the points between nodes.
Range heightsOf(const Network& network);

/// The reference image's corners on the plan, clockwise from its top left.
std::array<Vec2, 4> cornersOf(const ReferenceImage& reference, double aspect);

} // namespace chicane
