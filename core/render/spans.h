#pragma once

#include "core/geometry/vec2.h"
#include "core/render/pixel_kernels.h"

namespace chicane {

/// One row of pixels of a textured quad.
struct PixelSpan {
    Pixel* pixels = nullptr;
    int count = 0;
    Vec2 uvNear;     ///< Texture coordinates times nearness, at the first pixel's centre.
    Vec2 uvNearStep; ///< Their change from pixel to pixel.
    double nearness = 1;
    double nearnessStep = 0;
    double fogNear = 0;
    double fogNearStep = 0;
    Vec2 footprint; ///< How much of the texture one pixel covers on each axis, which picks the level.
    kernels::Veil veil;
    /// False for a surface that is level only while the camera is square to it: its look must not change at that
    /// moment.
    bool mayBeLevel = true;
};

/// Takes the fast path where the span has one depth and follows a row of the texture, as all do in the classic
/// projection: the rows are blended once, and the pixels then come from that single line.
void drawSpan(const PixelSpan& span, const Texture& texture);

} // namespace chicane
