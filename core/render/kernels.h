#pragma once

#include "core/render/spans.h"

#include <span>

// The inner loops of the rasteriser, compiled for each instruction set and chosen at run time. They give the same
// pixels on all of them: a lane's result never depends on its neighbours, and no multiply is fused with an add.

namespace chicane::kernels {

/// Appends the quad's spans in the band that starts at row `top`. Where depth changes much along the rows, each is
/// cut into several.
void scanQuad(const DrawList& list, const Quad& quad, int top, std::vector<Spans>& band);

/// The depth buffer of a band.
struct BandDepths {
    /// So many more values follow the last row's, for vectors to overlap.
    static constexpr int slack = 16;

    int width = 0;
    std::vector<float> values;
    Spans::ByRow<float> nearest{}; ///< No value in the row is greater.
};

/// Appends to `runs` the parts of `untested` that are not behind `depths`, which solid quads update.
void testDepth(std::span<const PixelRun> untested, std::span<const Spans> band, BandDepths& depths,
               std::vector<PixelRun>& runs);

/// The rows of a band in a picture.
struct Target {
    Pixel* pixels = nullptr;
    std::ptrdiff_t stride = 0;
};

/// Paints the runs from the last to the first.
void paintRuns(std::span<const PixelRun> runs, std::span<const Spans> band, Pixel haze, Target target);

/// Fills rows with what a picture shows at `first` + x * `across` + y * `down`.
void paintTurned(const MipLevel& picture, Vec2 first, Vec2 across, Vec2 down, QSize size, Target target);

} // namespace chicane::kernels
