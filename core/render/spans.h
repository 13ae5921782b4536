#pragma once

#include "core/render/draw_list.h"

namespace chicane {

/// Few enough for a band to stay in the cache while all its quads are drawn, and one vector's worth.
constexpr int bandRows = 16;

/// Weights of colours run from 0 to this.
constexpr int fullWeight = 256;

/// The most texels to a pixel anywhere in a span, so that a vector of pixels needs no more than two of texels.
constexpr float longestStep = 1.95F;
/// How much nearer or further than its middle a span's ends may be.
constexpr float mostDepthChange = 0.2F;

/// Pixels `from` up to `to` of a row.
struct Columns {
    int from = 0;
    int to = 0;

    int size() const { return to - from; }
    Columns within(Columns other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
};

/// A row of the picture crosses a texture on a straight line.
enum class Slant : std::int32_t {
    Level,   ///< Along one row of it, at one depth.
    Shallow, ///< Nearer to its rows than to its columns.
    Steep,   ///< So it is read from a transposed level.
};

/// One span of a quad in each row of a band. Values hold at the span's middle, and texels are those of its level.
/// Only rows with pixels have any.
struct alignas(64) Spans {
    template <class T>
    using ByRow = std::array<T, bandRows>;

    explicit Spans(const Quad& of) : quad(&of) {}

    Columns columns(int inRow) const { return {from[size_t(inRow)], to[size_t(inRow)]}; }
    float middle(int inRow) const { return float(from[size_t(inRow)] + to[size_t(inRow)] - 1) / 2; }
    Columns solid(int inRow) const { return {solidFrom[size_t(inRow)], solidTo[size_t(inRow)]}; }

    ByRow<std::int32_t> from{};
    ByRow<std::int32_t> to{};
    ByRow<std::int32_t> solidFrom; ///< The part that is known to hide what is behind it.
    ByRow<std::int32_t> solidTo;
    ByRow<std::int32_t> opacity;
    ByRow<float> fog;       ///< The part of the opacity that is haze.
    ByRow<float> closeness; ///< At the first pixel, unlike the rest.
    ByRow<float> closenessStep;

    // Of textured quads.
    ByRow<std::int32_t> slant;
    ByRow<std::int32_t> halvingsX;
    ByRow<std::int32_t> halvingsY;
    ByRow<std::int32_t> coarserWeight; ///< Of the level that is halved once more along y.
    ByRow<float> column;               ///< At p pixels from the middle, add step * p / (1 + perspective * p).
    ByRow<float> step;
    ByRow<float> perspective;
    ByRow<float> row;
    ByRow<std::int32_t> fineRow; ///< The same in 256ths, rounded as the filtering wants.
    ByRow<float> rowsPerColumn;
    ByRow<float> fogPerColumn;

    const Quad* quad;
};

/// A part of one span that may show.
struct PixelRun {
    int spans = 0; ///< An index into the band's.
    int row = 0;
    Columns columns;
    Columns solid; ///< Where it hides what is behind it; may reach past its columns.
};

} // namespace chicane
