#pragma once

#include "core/render/texture.h"

#include <algorithm>

// The inner loops of the rasteriser, compiled for each instruction set and chosen at run time. They give the same
// pixels on all of them. Weights run from 0 to 256.

namespace chicane::kernels {

constexpr int fullWeight = 256;
constexpr int fractionBits = 20;
/// The longest step through a line that stretchLine() takes, in texels.
constexpr double longestStep = 1.5;

inline int weightOf(double share)
{
    return (int(std::clamp(share, 0.0, 1.0) * 2 * fullWeight) + 1) / 2;
}

/// Tint, fog and fading, applied to texels before they are drawn.
struct Veil {
    Pixel haze = 0;
    int fog = 0;
    int opacity = fullWeight;
    Pixel tint = 0xffffffff; ///< Multiplies each colour.

    bool clear() const { return fog == 0 && tint == 0xffffffff && opacity == fullWeight; }
};

/// One row of a texture in perspective. Coordinates are texels of the level, and step once for each pixel.
struct Slope {
    const Texture::Level* level = nullptr;
    Wrap wrapX = Wrap::Repeat;
    Wrap wrapY = Wrap::Repeat;
    float x = 0; ///< Times nearness, as is y.
    float y = 0;
    float nearness = 1;
    float xStep = 0;
    float yStep = 0;
    float nearnessStep = 0;
    float fog = 0; ///< Times nearness too. It takes the place of the veil's.
    float fogStep = 0;
    Filtering filtering = Filtering::Smooth;
};

/// These two may read and write up to Texture::slack pixels past `count`.
void mixLines(const Pixel* a, const Pixel* b, int weightOfB, Pixel* out, int count);
void veilLine(Pixel* line, int count, const Veil& veil);

/// Draws `count` pixels from `line`, from a fixed-point position on. It reads up to Texture::slack texels
/// past the last that it needs.
void stretchLine(Pixel* out, int count, const Pixel* line, int position, int step, bool opaque, Filtering filtering);

void drawSlope(Pixel* out, int count, const Slope& slope, const Veil& veil);

/// A span's closeness to the viewer, and the row of the depth buffer that it lies on.
struct DepthSpan {
    float* buffer = nullptr; ///< May be read up to Texture::slack values past the span.
    float start = 0;
    float step = 0;
};

/// The first pixel from `from` on that is not as `visible` says, or `count`.
int endOfRun(const DepthSpan& span, int from, int count, bool visible);
void writeDepth(const DepthSpan& span, int from, int to);

void fill(Pixel* out, int count, Pixel colour, const Veil& veil);

} // namespace chicane::kernels
