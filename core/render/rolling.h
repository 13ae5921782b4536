#pragma once

#include "core/render/texture.h"

namespace chicane {

/// Fills `frame` with the middle of `level`, turned clockwise about it. `level` must cover all that is turned in.
void drawTurned(const Texture::Level& level, double angle, QImage& frame);

} // namespace chicane
