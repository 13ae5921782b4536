#pragma once

#include "core/render/band_painter.h"
#include "core/render/plan_ink.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace chicane {

/// How much of each pixel of a band some lines cover. Adding that up leaves no seam where two of them meet.
class LineCoverage {
public:
    /// In pixels.
    static constexpr float widestLine = 14;

    /// A line's end, along the axis that it mostly follows and across that, from the band's top left.
    struct End {
        float along;
        float across;
        float closeness;
        bool isCovered; ///< By another line, which it must not stick out of.
    };

    /// One at a time on each thread.
    LineCoverage(const PixelRows& rows, bool testsDepth)
        : m_rows(rows), m_height(rows.end - rows.first), m_stride(rows.width + 2 * margin),
          m_depths(testsDepth ? rows.depths : nullptr)
    {
        thread_local std::vector<float> store;
        store.resize(std::max(store.size(), size_t(m_stride) * size_t(m_height + 2 * margin)));
        m_corner = store.data() + margin * m_stride + margin;
        std::fill_n(m_corner, m_height * m_stride, 0.0F);
    }

    /// Walks the pixels along the line, and shares each step among those across it.
    template <bool Steep>
    void add(End from, End to, float width)
    {
        if (from.along > to.along)
            std::swap(from, to);
        const int acrossCount = Steep ? m_rows.width : m_height;
        const float perStep = 1 / std::max(to.along - from.along, 1e-6F);
        const float slope = (to.across - from.across) * perStep;
        // What is thinner than a pixel is drawn a pixel wide and fainter, so that it does not shimmer as it moves.
        const float trueThickness = std::min(width, widestLine) * std::sqrt(1 + slope * slope);
        const float thickness = std::max(1.0F, trueThickness);
        const float strength = trueThickness / thickness;
        const float firstEdge = from.across - thickness / 2;
        // Ends are cut along the other axis, which would leave a notch where a bend passes from one to the other.
        const float overrun = std::abs(slope) > 0.6F ? (thickness - 1) / 2 : 0;

        float start = std::max(from.along - (from.isCovered ? 0 : overrun), 0.0F);
        float stop = std::min(to.along + (to.isCovered ? 0 : overrun), float(Steep ? m_height : m_rows.width));
        if (stop - start > margin && slope != 0) {
            const float one = from.along + (-thickness - 1 - firstEdge) / slope;
            const float other = from.along + (float(acrossCount) + 1 - firstEdge) / slope;
            start = std::max(start, std::floor(std::min(one, other)));
            stop = std::min(stop, std::ceil(std::max(one, other)));
        }
        if (start >= stop)
            return;
        const std::ptrdiff_t alongStride = Steep ? m_stride : 1;
        const std::ptrdiff_t acrossStride = Steep ? 1 : m_stride;
        for (int step = int(start); float(step) < stop; ++step) {
            const float enters = std::max(start, float(step));
            const float leaves = std::min(stop, float(step + 1));
            const float reached = (enters + leaves) / 2 - from.along;
            const float edge = firstEdge + slope * reached;
            if (edge <= -thickness || edge >= float(acrossCount))
                continue;
            if (m_depths && isHidden<Steep>(step, edge + thickness / 2,
                                            from.closeness + (to.closeness - from.closeness) * perStep * reached))
                continue;
            const int first = int(edge + margin) - margin;
            spread(m_corner + step * alongStride + first * acrossStride, acrossStride, (leaves - enters) * strength,
                   thickness, edge + thickness - float(first + 1));
        }
    }

    /// `colour` is premultiplied.
    void paint(Pixel colour, int firstColumn, int endColumn) const
    {
        // Runs of a fixed length, which compilers turn into vector code.
        constexpr int run = 8;
        const Pixel opaque = qUnpremultiply(colour);
        const float wholeWeight = float(qAlpha(colour)) * 256 / 255;
        const int mostWeight = int(wholeWeight);
        const auto ink = [=](Pixel& pixel, float covered) {
            pixel = inked(pixel, opaque, std::uint32_t(std::min(int(covered * wholeWeight + 0.25F), mostWeight)));
        };
        for (int row = 0; row < m_height; ++row) {
            Pixel* pixels = m_rows.pixels + row * m_rows.width;
            const float* covered = m_corner + row * m_stride;
            int x = firstColumn;
            for (; x + run <= endColumn; x += run) {
                for (int i = 0; i < run; ++i)
                    ink(pixels[x + i], covered[x + i]);
            }
            for (; x < endColumn; ++x)
                ink(pixels[x], covered[x]);
        }
    }

private:
    /// A line may spill so far over the band's edges, which spares clipping each pixel.
    static constexpr int margin = 24;

    template <bool Steep>
    bool isHidden(int along, float across, float closeness) const
    {
        const int middle = std::clamp(int(across), 0, (Steep ? m_rows.width : m_height) - 1);
        return closeness < m_depths[Steep ? along * m_rows.width + middle : middle * m_rows.width + along];
    }

    /// `beyond` is how much of the thickness lies past the first cell.
    static void spread(float* cell, std::ptrdiff_t stride, float ink, float thickness, float beyond)
    {
        *cell += ink * (thickness - beyond);
        for (cell += stride; beyond > 1; cell += stride) {
            *cell += ink;
            beyond -= 1;
        }
        *cell += ink * beyond;
    }

    PixelRows m_rows;
    int m_height;
    int m_stride;
    const float* m_depths;
    float* m_corner = nullptr;
};

} // namespace chicane
