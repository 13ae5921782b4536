#pragma once

#include "core/base/result.h"
#include "core/render/draw_list.h"

#include <functional>

namespace chicane {

/// Writes frames as Canvas 2D can draw them: sprites as images, and each textured polygon in its mean colour.
Status writeCanvasFrames(const QString& folder, int count, const std::function<DrawList(int)>& frameAt);

} // namespace chicane
