// Paints runs in two passes: texels are filtered and veiled along a line, which is then stretched over the pixels.
// Most of a picture is magnified along its rows, so the costly pass is the shorter.

#include "core/render/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/kernels/paint.cpp"
#include <hwy/foreach_target.h>

#include "core/render/kernels/stretch-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {
namespace {

/// What becomes of a span's texels.
struct Atmosphere {
    Pixel tint = white;
    Pixel haze = 0;
    int opacity = fullWeight;
    float fog = 0;
    float fogPerColumn = 0;
    float column = 0; ///< Where the fog is given for.

    bool clear() const { return fog < 1 && fogPerColumn == 0 && tint == white && opacity == fullWeight; }
    HWY_INLINE Veil evenVeil() const { return {tint, haze, opacity, ints(int(fog))}; }
    HWY_INLINE Veil veilAt(Floats columns) const
    {
        const Floats there = floats(fog) + floats(fogPerColumn) * (columns - floats(column));
        return {tint, haze, opacity, truncated(clamped(there, floats(0), floats(float(opacity))))};
    }
};

HWY_INLINE Atmosphere atmosphereOf(const Spans& spans, int row, Pixel haze)
{
    const auto i = size_t(row);
    return {spans.quad->tint, haze, spans.opacity[i], spans.fog[i], spans.fogPerColumn[i], spans.column[i]};
}

/// A run of pixels to paint from a texture.
struct Stroke {
    Pixel* pixels; ///< The whole row.
    Columns columns;
    Columns solid;
    Mapping mapping;
    Filtering filtering;
};

/// Columns of texels to filter, in whole vectors, and where to put them.
struct Samples {
    int first;
    int count;
    Pixel* out;
};

template <class Line>
HWY_INLINE void filter(const Line line, const Atmosphere air, const Samples samples)
{
    const auto eachVector = [&](const auto& veilFrom) CHICANE_INLINE_LAMBDA {
        for (int i = 0; i < samples.count; i += laneCount)
            hn::Store(veilFrom(samples.first + i, line(samples.first + i)), PixelLanes(), samples.out + i);
    };
    if (air.clear())
        eachVector([](int, Pixels texels) CHICANE_INLINE_LAMBDA { return texels; });
    else if (air.fogPerColumn == 0)
        eachVector([veil = air.evenVeil()](int, Pixels texels) CHICANE_INLINE_LAMBDA { return veil(texels); });
    else
        eachVector([&](int column, Pixels texels)
                       CHICANE_INLINE_LAMBDA { return air.veilAt(countingFrom(float(column)))(texels); });
}

HWY_INLINE void setLevelLine(LevelLine& line, const Texture& texture, const Spans& spans, size_t row)
{
    const MipLevel& level = texture.level(spans.halvingsX[row], spans.halvingsY[row]);
    line.columns = level.columns();
    line.finer = RowPair::at(level, spans.fineRow[row], texture.filtering());
    line.coarserWeight = spans.coarserWeight[row];
    if (line.coarserWeight > 0) {
        const int shift = texture.filtering() == Filtering::Smooth ? fullWeight / 2 : 0;
        line.coarser = RowPair::at(texture.level(spans.halvingsX[row], spans.halvingsY[row] + 1),
                                   (spans.fineRow[row] - shift) >> 1, texture.filtering());
    }
}

/// Works in batches: texels are asked of memory as runs come, and filtered and stretched when a batch is full. Waiting
/// for each run's texels in turn would take a third of a frame.
class Painter {
public:
    explicit Painter(Pixel haze) : m_haze(haze) {}

    HWY_INLINE void paint(const PixelRun& run, const Spans& spans, Pixel* row)
    {
        const auto i = size_t(run.row);
        const Texture* texture = spans.quad->texture;
        if (!texture) {
            fill(row, run.columns, atmosphereOf(spans, run.row, m_haze).evenVeil()(pixels(spans.quad->colour)));
            return;
        }
        const auto strokeWith = [&](float perspective) {
            return Stroke{row,
                          run.columns,
                          run.solid,
                          {spans.middle(run.row), spans.column[i], spans.step[i], perspective},
                          texture->filtering()};
        };
        if (const auto slant = Slant(spans.slant[i]); slant != Slant::Level) {
            paintSlanted(strokeWith(spans.perspective[i]), atmosphereOf(spans, run.row, m_haze),
                         texture->level(spans.halvingsX[i], spans.halvingsY[i], slant == Slant::Steep), spans.row[i],
                         spans.rowsPerColumn[i]);
            return;
        }
        queue<1>(strokeWith(0), [&](const Samples& samples) CHICANE_INLINE_LAMBDA {
            PendingLine& pending = m_levelLines[m_levelLineCount++];
            pending.spans = &spans;
            pending.row = run.row;
            pending.samples = samples;
            setLevelLine(pending.line, *texture, spans, i);
            if (texture->width() > mostKeptInCache)
                pending.line.prefetch(samples.first, samples.count);
        });
    }

    /// `row` is at the mapping's middle.
    HWY_INLINE void paintSlanted(const Stroke stroke, const Atmosphere air, const MipLevel& level, float row,
                                 float rowsPerColumn)
    {
        if (stroke.filtering == Filtering::Nearest || std::abs(rowsPerColumn) > 1.01F) {
            paintSampled(stroke, air, level, row, rowsPerColumn);
            return;
        }
        // Each row that a vector meets is then one line of the cache, not two.
        queue<MipLevel::blockTexels>(stroke, [&](const Samples& samples) CHICANE_INLINE_LAMBDA {
            const float atFirst = row + rowsPerColumn * (float(samples.first) - stroke.mapping.column);
            filter(SlantedLine(level, samples.first, atFirst + roundingFor(Filtering::Smooth), rowsPerColumn), air,
                   samples);
        });
    }

    HWY_NOINLINE void finish()
    {
        for (const auto& [line, spans, row, samples] : std::span(m_levelLines).first(m_levelLineCount))
            filter(line, atmosphereOf(*spans, row, m_haze), samples);
        for (const StretchJob& job : std::span(m_jobs).first(m_jobCount))
            stretch(job);
        m_levelLineCount = 0;
        m_jobCount = 0;
        m_texelCount = 0;
    }

private:
    HWY_NOINLINE void fill(Pixel* row, Columns columns, Pixels colour)
    {
        finish();
        const int count = columns.size();
        shadeRun(row + columns.from, count, {0, qAlpha(hn::GetLane(colour)) == 255 ? count : 0},
                 [&](int) CHICANE_INLINE_LAMBDA { return colour; });
    }

    HWY_NOINLINE void paintSampled(const Stroke stroke, const Atmosphere air, const MipLevel& level, float row,
                                   float rowsPerColumn)
    {
        finish();
        shadeRun(stroke.pixels + stroke.columns.from, stroke.columns.size(), {}, [&](int first) CHICANE_INLINE_LAMBDA {
            const Floats x = stroke.mapping.from(stroke.columns.from + first);
            const Floats y = floats(row) + floats(rowsPerColumn) * (x - floats(stroke.mapping.column));
            return air.veilAt(x)(sampled(level, x, y, stroke.filtering));
        });
    }

    /// Adds a stroke to the batch. `provide` sees to it that its samples are filled in, from a column that is a
    /// multiple of `Alignment`.
    template <int Alignment, class Provide>
    HWY_INLINE void queue(const Stroke stroke, const Provide& provide)
    {
        Mapping rounded = stroke.mapping;
        rounded.column += roundingFor(stroke.filtering);
        for (int from = stroke.columns.from; from < stroke.columns.to; from += longestRun) {
            const int count = std::min(longestRun, stroke.columns.to - from);
            const std::int64_t start = rounded.at(from);
            const std::int64_t last = rounded.at(from + count - 1);
            // In perspective, the stretch rounds its floats a little differently.
            constexpr int drift = 1 << (fractionBits - 6);
            const auto first = int((std::min(start, last) - drift) >> fractionBits) & -Alignment;
            const int length =
                (int((std::max(start, last) + drift) >> fractionBits) + 1 - first + laneCount) & -laneCount;
            if (m_texelCount + length > batchTexels || m_jobCount == batchRuns)
                finish();
            Pixel* line = m_texels.data() + lineSlack + m_texelCount;
            m_texelCount += length;
            provide(Samples{first, length, line});

            m_jobs[m_jobCount++] = {
                stroke.pixels + from,
                count,
                {stroke.solid.from - from, stroke.solid.to - from},
                line,
                {rounded.middle - float(from), rounded.column - float(first), rounded.step, rounded.perspective},
                int(start - std::int64_t(first) * (1 << fractionBits)),
                stroke.filtering};
        }
    }

    /// So that its line fits a batch.
    static constexpr int longestRun = 960;
    static constexpr int mostKeptInCache = 64;
    static constexpr int batchTexels = 2048;
    static constexpr size_t batchRuns = 32;

    struct PendingLine {
        LevelLine line;
        const Spans* spans;
        int row;
        Samples samples;
    };

    alignas(64) std::array<Pixel, batchTexels + 2 * lineSlack> m_texels;
    std::array<PendingLine, batchRuns> m_levelLines;
    std::array<StretchJob, batchRuns> m_jobs;
    Pixel m_haze;
    int m_texelCount = 0;
    size_t m_levelLineCount = 0;
    size_t m_jobCount = 0;
};

} // namespace

void paintRuns(std::span<const PixelRun> runs, std::span<const Spans> band, Pixel haze, Target target)
{
    Painter painter(haze);
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        painter.paint(*run, band[size_t(run->spans)], target.pixels + run->row * target.stride);
    painter.finish();
}

void paintTurned(const MipLevel& picture, Vec2 first, Vec2 across, Vec2 down, QSize size, Target target)
{
    Painter painter(0);
    const bool steep = std::abs(across.y) > std::abs(across.x);
    const Columns whole{0, size.width()};
    for (int row = 0; row < size.height(); ++row) {
        const Vec2 start = first + down * row - Vec2{0.5, 0.5};
        Pixel* line = target.pixels + row * target.stride;
        // Near a quarter turn, rows for each column would be too large a number to be exact.
        if (steep) {
            shadeRun(line, whole.size(), whole, [&](int from) CHICANE_INLINE_LAMBDA {
                const Floats steps = countingFrom(float(from));
                return sampled(picture, floats(float(start.x)) + floats(float(across.x)) * steps,
                               floats(float(start.y)) + floats(float(across.y)) * steps, Filtering::Smooth);
            });
            continue;
        }
        painter.paintSlanted({line, whole, whole, {0, float(start.x), float(across.x), 0}, Filtering::Smooth}, {},
                             picture, float(start.y), float(across.y / across.x));
    }
    painter.finish();
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane::kernels {

HWY_EXPORT(paintRuns);
HWY_EXPORT(paintTurned);

void paintRuns(std::span<const PixelRun> runs, std::span<const Spans> band, Pixel haze, Target target)
{
    HWY_DYNAMIC_DISPATCH(paintRuns)(runs, band, haze, target);
}

void paintTurned(const MipLevel& picture, Vec2 first, Vec2 across, Vec2 down, QSize size, Target target)
{
    HWY_DYNAMIC_DISPATCH(paintTurned)(picture, first, across, down, size, target);
}

} // namespace chicane::kernels
#endif
