#pragma once

#include "core/render/drive_scene.h"
#include "core/tools/gesture.h"

namespace chicane {

/// Drags the selected objects over the ground of the driver's view. `foot` is the pixel that the grabbed one stands on.
/// The scene refers to the editor's network and path.
std::unique_ptr<Gesture> dragInPreview(Editor& editor, const DriveScene& scene, Vec2 foot, const Pointer& pointer);

} // namespace chicane
