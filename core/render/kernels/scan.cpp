// Works out a quad's spans with a row of the band in each lane.

#include "core/render/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/kernels/scan.cpp"
#include <hwy/foreach_target.h>

#include "core/render/kernels/edges-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {
namespace {

/// Stores vectors in the rows of a band from `first` on.
struct RowGroup {
    int first;

    HWY_INLINE void store(Floats values, Spans::ByRow<float>& rows) const
    {
        hn::Store(values, FloatLanes(), rows.data() + first);
    }
    HWY_INLINE void store(Ints values, Spans::ByRow<std::int32_t>& rows) const
    {
        hn::Store(values, IntLanes(), rows.data() + first);
    }
};

HWY_INLINE Floats limited(Floats values, float most)
{
    return clamped(values, floats(-most), floats(most));
}

HWY_INLINE Ints choose(Choice choice, Ints yes, Ints no)
{
    return hn::IfThenElse(hn::RebindMask(IntLanes(), choice), yes, no);
}

/// The logarithm to base 2 in 256ths, straight between powers of two, as a float's own bits give it.
HWY_INLINE Ints fineHalvings(Floats texelsPerPixel, int most)
{
    const Floats held = clamped(texelsPerPixel, floats(1), floats(float(1 << most)));
    return hn::ShiftRight<15>(hn::BitCast(IntLanes(), held)) - ints(127 << 8);
}

/// The level with 0.7 to 1.4 texels to a pixel.
HWY_INLINE Ints nearestHalvings(Floats texelsPerPixel, int most)
{
    return hn::ShiftRight<8>(fineHalvings(texelsPerPixel * floats(std::numbers::sqrt2_v<float>), most));
}

/// One axis of a texture, as the middles of spans meet it: in repeats at first, and then in texels of a level.
struct TextureAxis {
    Floats at;
    Floats perPixel;
    Floats perRow; ///< The mean of its size at both ends.
    Floats size = floats(1);
    Floats widening = floats(1);

    HWY_INLINE void toLevel(Ints halvingsLeft, Wrap wrap, Floats mostPerPixel)
    {
        size = hn::BitCast(FloatLanes(), hn::ShiftLeft<23>(halvingsLeft + ints(127)));
        at = (wrap == Wrap::Repeat ? at - hn::Floor(at) : at) * size - floats(0.5F);
        // Never zero, so that it can be divided by.
        const Floats rate = clamped(hn::Abs(perPixel * size), floats(1e-6F), floats(1e9F));
        // A whole texture that is thinner than a pixel is drawn wider.
        widening = hn::Min(mostPerPixel / rate, floats(1));
        perPixel = hn::CopySign(hn::Min(rate, mostPerPixel), perPixel);
        at = limited(at * widening, 1e5F);
    }
};

/// The spans of a group of rows, between whole pixels.
class SpanWriter {
public:
    HWY_INLINE SpanWriter(const QuadRows& rows, Floats from, Floats to, RowGroup group, Spans& spans)
        : m_rows(rows), m_group(group), m_spans(spans), m_middle((from + to) * floats(0.5F)),
          m_half((to - from) * floats(0.5F)), m_at(rows.at(m_middle)), m_depth(floats(1) / m_at.nearness),
          m_perspective(rows.perPixel.nearness * m_depth),
          m_opacity(clamped(m_at.opacity * m_depth, floats(0), floats(1)))
    {
        store(truncated(from), spans.from);
        store(truncated(to), spans.to);
        store(rows.at(from + floats(0.5F)).closeness, spans.closeness);
        store(rows.perPixel.closeness, spans.closenessStep);
    }

    HWY_INLINE void writePlain(Pixel colour)
    {
        writeVeil();
        writeSolid(qAlpha(colour) == 255 ? m_half : floats(0));
    }

    HWY_INLINE void writeTextured(const Texture& texture, bool mayBeLevel)
    {
        const Varying& perPixel = m_rows.perPixel;
        TextureAxis x = axisOf(m_at.u, perPixel.u, m_rows.perRow.u);
        TextureAxis y = axisOf(m_at.v, perPixel.v, m_rows.perRow.v);
        const Floats none = floats(0);
        const Floats change = hn::Abs(perPixel.nearness) + hn::Abs(perPixel.v) + hn::Abs(perPixel.fog);
        const Choice level = change == (mayBeLevel ? none : floats(-1));
        const Floats depthChange = limited(m_perspective * m_half, mostDepthChange);
        m_perspective = depthChange / m_half;
        store(m_perspective, m_spans.perspective);
        const Floats atFarEnd = floats(1) - hn::Abs(depthChange);
        chooseLevels(texture, level, floats(longestStep) * atFarEnd * atFarEnd, x, y);
        if (texture.wrapX() != Wrap::Repeat)
            m_opacity *= x.widening;

        const Choice steep = hn::Abs(y.perPixel) > hn::Abs(x.perPixel);
        const Floats step = hn::IfThenElse(steep, y.perPixel, x.perPixel);
        const Floats perColumn = floats(1) / step;
        store(choose(level, ints(int(Slant::Level)), choose(steep, ints(int(Slant::Steep)), ints(int(Slant::Shallow)))),
              m_spans.slant);
        store(hn::IfThenElse(steep, y.at, x.at), m_spans.column);
        store(hn::IfThenElse(steep, x.at, y.at), m_spans.row);
        store(fineOf(y.at, texture.filtering()), m_spans.fineRow);
        store(step, m_spans.step);
        store(hn::IfThenElse(steep, x.perPixel, y.perPixel) * perColumn, m_spans.rowsPerColumn);
        // Texels far larger than the span would take its change of fog out of range.
        constexpr float steepestFog = 16;
        const Floats fogPerPixel = (perPixel.fog - m_at.fog * m_perspective) * m_depth;
        store(limited(fogPerPixel * perColumn * m_opacity * floats(fullWeight), steepestFog), m_spans.fogPerColumn);

        writeVeil();
        if (texture.opaque() || texture.solidColumns().size() == 0)
            writeSolid(texture.opaque() ? m_half : none);
        else
            writeSolid(x, texture.solidColumns());
    }

private:
    template <class Vector, class Rows>
    HWY_INLINE void store(Vector values, Rows& rows) const
    {
        m_group.store(values, rows);
    }

    HWY_INLINE TextureAxis axisOf(Floats timesNearness, Floats perPixel, Floats perRow) const
    {
        const Floats at = timesNearness * m_depth;
        const Floats sideways = (perPixel - at * m_rows.perPixel.nearness) * m_depth;
        const Floats down = perRow - at * m_rows.perRow.nearness;
        const Floats fanning = m_half * sideways * m_rows.perRow.nearness;
        return {at, sideways, clamped(hn::Abs(down), hn::Abs(fanning), floats(1e30F)) * m_depth};
    }

    HWY_INLINE void chooseLevels(const Texture& texture, Choice level, Floats mostPerPixel, TextureAxis& x,
                                 TextureAxis& y)
    {
        // Along a level span, blurring by the full slant from row to row would smear the markings in every bend.
        const Floats slant = hn::IfThenElse(level, floats(0.4F), floats(1));
        const Floats crowding = hn::Max(floats(1.42F) / mostPerPixel, floats(1));
        const Floats across =
            hn::Max(hn::Abs(x.perPixel) * crowding, x.perRow * slant) * floats(float(texture.width()));
        const Floats along = hn::Max(hn::Abs(y.perPixel) * crowding, y.perRow) * floats(float(texture.height()));
        const Ints halvingsX = nearestHalvings(across, texture.mostHalvingsX());
        Ints halvingsY = nearestHalvings(along, texture.mostHalvingsY());
        Ints coarser = ints(0);
        // Fading between two levels keeps distant stripes from strobing. A picture has none, and is sharper from one.
        if (texture.wrapY() == Wrap::Repeat) {
            constexpr float sharpening = 0.8F;
            const Ints fine = fineHalvings(along * floats(sharpening), texture.mostHalvingsY());
            halvingsY = choose(level, hn::ShiftRight<8>(fine), halvingsY);
            coarser = choose(level, fine & ints(0xff), coarser);
        }
        store(halvingsX, m_spans.halvingsX);
        store(halvingsY, m_spans.halvingsY);
        store(coarser, m_spans.coarserWeight);
        x.toLevel(ints(texture.mostHalvingsX()) - halvingsX, texture.wrapX(), mostPerPixel);
        y.toLevel(ints(texture.mostHalvingsY()) - halvingsY, texture.wrapY(), mostPerPixel);
    }

    HWY_INLINE void writeVeil()
    {
        m_opacity = hn::Floor(m_opacity * floats(fullWeight) + floats(0.5F));
        store(truncated(m_opacity), m_spans.opacity);
        store(clamped(m_at.fog * m_depth, floats(0), floats(1)) * m_opacity + floats(0.5F), m_spans.fog);
    }

    /// In pixels from the middle.
    HWY_INLINE void writeSolid(Floats left, Floats right)
    {
        store(truncated(hn::Ceil(m_middle + left)), m_spans.solidFrom);
        store(truncated(hn::IfThenElseZero(m_opacity == floats(fullWeight), m_middle + right)), m_spans.solidTo);
    }

    HWY_INLINE void writeSolid(Floats half) { writeSolid(hn::Neg(half), half); }

    HWY_INLINE void writeSolid(const TextureAxis& x, Range shares)
    {
        constexpr float blurTexels = 2;
        const Floats first = x.size * floats(float(shares.min)) + floats(blurTexels);
        const Floats last = x.size * floats(float(shares.max)) - floats(blurTexels + 1);
        const Floats a = pixelsTo(x, first);
        const Floats b = hn::IfThenElse(first < last, pixelsTo(x, last), a);
        writeSolid(hn::Min(a, b), hn::Max(a, b));
    }

    HWY_INLINE Floats pixelsTo(const TextureAxis& x, Floats column) const
    {
        const Floats flat = clamped((column - x.at) / x.perPixel, floats(-2) * m_half, floats(2) * m_half);
        return flat / (floats(1) - m_perspective * flat);
    }

    const QuadRows& m_rows;
    RowGroup m_group;
    Spans& m_spans;
    Floats m_middle;
    Floats m_half;
    Varying m_at;
    Floats m_depth;
    Floats m_perspective;
    Floats m_opacity;
};

/// Where spans from `from` end, or have changed their depth by as much as one may.
HWY_INLINE Floats nextCut(const QuadRows& rows, Floats from)
{
    constexpr float leastPixels = 4;
    const Floats share = floats(2 * mostDepthChange / (1 + mostDepthChange));
    const Floats reach = rows.at(from).nearness * share / hn::Abs(rows.perPixel.nearness);
    return hn::Min(from + hn::Floor(clamped(reach, floats(leastPixels), floats(1e6F))), rows.to);
}

} // namespace

void scanQuad(const DrawList& list, const Quad& quad, int top, std::vector<Spans>& band)
{
    // A camera with a depth buffer turns freely, and a surface's look must not change as it comes square to it.
    const bool mayBeLevel = !list.hasDepth || quad.billboard || quad.depth == Depth::Ignored;
    const BandEdges edges(quad, top, std::min(bandRows, list.size.height() - top));
    const size_t firstPiece = band.size();
    for (int first = edges.firstRow() & -laneCount; first < edges.endRow(); first += laneCount) {
        const QuadRows rows = edges.rowsFrom(first, list.size.width());
        Floats from = rows.from;
        for (size_t piece = firstPiece; !hn::AllFalse(FloatLanes(), from < rows.to); ++piece) {
            if (piece == band.size())
                band.emplace_back(quad);
            const Floats to = quad.texture ? nextCut(rows, from) : rows.to;
            SpanWriter writer(rows, from, to, {first}, band[piece]);
            if (quad.texture)
                writer.writeTextured(*quad.texture, mayBeLevel);
            else
                writer.writePlain(quad.colour);
            from = to;
        }
    }
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane::kernels {

HWY_EXPORT(scanQuad);

void scanQuad(const DrawList& list, const Quad& quad, int top, std::vector<Spans>& band)
{
    HWY_DYNAMIC_DISPATCH(scanQuad)(list, quad, top, band);
}

} // namespace chicane::kernels
#endif
