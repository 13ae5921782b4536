#include "core/render/rasteriser.h"

#include "core/base/parallel.h"
#include "core/geometry/pose.h"
#include "core/render/filled_runs.h"
#include "core/render/kernels.h"
#include "core/render/occlusion.h"

#include <cstring>

namespace chicane {
namespace {

/// Draws one band at a time: finds all its spans, drops what is hidden, and only then reads any texture.
class BandRasteriser {
public:
    void draw(const DrawList& list, const std::vector<const Quad*>& quads, int top, kernels::Target target)
    {
        m_list = &list;
        m_target = target;
        m_hasDepths = false;
        for (const Quad* quad : quads) {
            if (quad->painter || m_spans.size() >= mostPending)
                paintPending();
            if (quad->painter)
                quad->painter->paint({top, std::min(top + bandRows, list.size.height()), list.size.width(),
                                      target.pixels, list.hasDepth ? lendDepths() : nullptr});
            else
                add(*quad, top);
        }
        paintPending();
    }

private:
    /// Keeps a crowded band's spans in the cache.
    static constexpr size_t mostPending = 512;

    kernels::BandDepths& depths()
    {
        if (!std::exchange(m_hasDepths, true)) {
            m_depths.width = m_list->size.width();
            m_depths.values.resize(size_t(bandRows) * size_t(m_depths.width) + kernels::BandDepths::slack);
            // Four of these bytes make a float of -1.7e38.
            std::memset(m_depths.values.data(), 0xfe, m_depths.values.size() * sizeof(float));
            m_depths.nearest.fill(m_depths.values.front());
        }
        return m_depths;
    }

    /// A painter may write any depths.
    float* lendDepths()
    {
        depths().nearest.fill(std::numeric_limits<float>::infinity());
        return m_depths.values.data();
    }

    void add(const Quad& quad, int top)
    {
        const bool tested =
            m_list->hasDepth && (quad.depth == Depth::Solid || (quad.depth == Depth::Tested && m_hasDepths));
        const size_t first = m_spans.size();
        kernels::scanQuad(*m_list, quad, top, m_spans);
        m_untested.clear();
        for (size_t index = first; index < m_spans.size(); ++index)
            addFilledRuns(m_spans[index], int(index), tested ? m_untested : m_runs);
        if (tested)
            kernels::testDepth(m_untested, m_spans, depths(), m_runs);
    }

    void paintPending()
    {
        dropHiddenRuns(m_runs, m_shown);
        kernels::paintRuns(m_shown, m_spans, m_list->haze, m_target);
        m_spans.clear();
        m_runs.clear();
    }

    const DrawList* m_list = nullptr;
    kernels::Target m_target;
    std::vector<Spans> m_spans;
    std::vector<PixelRun> m_untested;
    std::vector<PixelRun> m_runs;
    std::vector<PixelRun> m_shown;
    kernels::BandDepths m_depths;
    bool m_hasDepths = false; ///< Not until something solid is drawn.
};

int bandsIn(int height)
{
    return (height + bandRows - 1) / bandRows;
}

std::vector<std::vector<const Quad*>> sortIntoBands(const DrawList& list)
{
    const auto [width, height] = std::pair(list.size.width(), list.size.height());
    std::vector<std::vector<const Quad*>> bands(size_t(bandsIn(height)), std::vector<const Quad*>());
    for (const Quad& quad : list.quads) {
        Bounds box;
        for (const Vertex& corner : quad.corners)
            box.include(corner.at);
        const int first = firstPixelFrom(box.min.y, height);
        const int end = firstPixelFrom(std::min(box.max.y, quad.clipBottom), height);
        if (first >= end || box.max.x < 0 || box.min.x > width)
            continue;
        for (int band = first / bandRows; band < bandsIn(end); ++band)
            bands[size_t(band)].push_back(&quad);
    }
    return bands;
}

kernels::Target bandOf(kernels::Target picture, int band)
{
    return {picture.pixels + picture.stride * band * bandRows, picture.stride};
}

void drawBands(const DrawList& list, kernels::Target picture)
{
    const std::vector<std::vector<const Quad*>> bands = sortIntoBands(list);
    parallelFor(int(bands.size()), [&](int band) {
        thread_local BandRasteriser rasteriser;
        rasteriser.draw(list, bands[size_t(band)], band * bandRows, bandOf(picture, band));
    });
}

/// Draws the list level, and fills the picture with the middle of that, turned.
void drawTurned(const DrawList& list, kernels::Target picture)
{
    thread_local std::optional<MipLevel> kept;
    if (!kept || QSize(kept->width(), kept->height()) != list.size)
        kept.emplace(list.size.width(), list.size.height(), Wrap::Clamp, Wrap::Clamp);
    MipLevel& level = *kept;
    drawBands(list, {level.row(0), level.stride()});
    level.fillBorder();

    const QSize size = list.turn->size;
    const Pose turned{list.frame().centre(), list.turn->angle};
    parallelFor(bandsIn(size.height()), [&](int band) {
        const int top = band * bandRows;
        kernels::paintTurned(level, turned.toPlan({0.5 - size.width() / 2.0, top + 0.5 - size.height() / 2.0}),
                             turned.toPlan({1, 0}) - turned.position, turned.toPlan({0, 1}) - turned.position,
                             {size.width(), std::min(bandRows, size.height() - top)}, bandOf(picture, band));
    });
}

} // namespace

void rasterise(const DrawList& list, QImage& frame)
{
    const QSize size = list.turn ? list.turn->size : list.size;
    if (frame.size() != size || frame.format() != QImage::Format_RGB32)
        frame = QImage(size, QImage::Format_RGB32);
    if (!frame.isNull())
        (list.turn ? drawTurned : drawBands)(list, {reinterpret_cast<Pixel*>(frame.bits()), size.width()});
}

void paintOver(QImage& frame, const BandPainter& painter)
{
    const kernels::Target picture{reinterpret_cast<Pixel*>(frame.bits()), frame.width()};
    parallelFor(bandsIn(frame.height()), [&](int band) {
        painter.paint({band * bandRows, std::min((band + 1) * bandRows, frame.height()), frame.width(),
                       bandOf(picture, band).pixels});
    });
}

QImage rasterise(const DrawList& list)
{
    QImage frame;
    rasterise(list, frame);
    return frame;
}

} // namespace chicane
