#include "core/render/kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/kernels/depth.cpp"
#include <hwy/foreach_target.h>

#include "core/render/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

namespace {

template <bool Solid>
class DepthTest {
public:
    HWY_INLINE DepthTest(float* depths, int firstOfSpan, float closeness, float step)
        : m_depths(depths), m_firstOfSpan(firstOfSpan), m_start(floats(closeness)), m_step(floats(step))
    {
    }

    HWY_INLINE void run(const PixelRun& whole, std::vector<PixelRun>& runs) const
    {
        bool open = false;
        for (int first = whole.columns.from; first < whole.columns.to; first += laneCount) {
            const unsigned lanes = nextChange(first, whole.columns.to, open);
            constexpr unsigned everyLane = (1U << laneCount) - 1;
            for (unsigned changes = (lanes ^ (lanes << 1 | unsigned(open))) & everyLane; changes != 0;
                 changes &= changes - 1) {
                const int column = first + std::countr_zero(changes);
                if (open)
                    runs.back().columns.to = column;
                else
                    runs.emplace_back(whole).columns.from = column;
                open = !open;
            }
        }
    }

private:
    /// Moves `first` on to the next vector that is not all as `shown` says, or to the last. Returns a bit for each
    /// of its lanes that shows.
    HWY_INLINE unsigned nextChange(int& first, int end, bool shown) const
    {
        Floats pixel = countingFrom(float(first - m_firstOfSpan));
        for (; first + laneCount < end; first += laneCount, pixel += floats(laneCount)) {
            const Choice shows = test(first, pixel, hn::FirstN(FloatLanes(), laneCount));
            if (shown ? !hn::AllTrue(FloatLanes(), shows) : !hn::AllFalse(FloatLanes(), shows))
                return bitsOf(shows);
        }
        return bitsOf(test(first, pixel, hn::FirstN(FloatLanes(), size_t(end - first))));
    }

    HWY_INLINE Choice test(int first, Floats pixel, Choice inside) const
    {
        const Floats closeness = m_start + m_step * pixel;
        const Floats known = hn::LoadU(FloatLanes(), m_depths + first);
        const Choice shows = hn::And(closeness >= known, inside);
        if constexpr (Solid)
            hn::StoreU(hn::IfThenElse(shows, closeness, known), FloatLanes(), m_depths + first);
        return shows;
    }

    static HWY_INLINE unsigned bitsOf(Choice lanes)
    {
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(FloatLanes(), lanes, bytes.data());
        return bytes[0] | unsigned(bytes[1]) << 8;
    }

    float* m_depths;
    int m_firstOfSpan;
    Floats m_start;
    Floats m_step;
};

} // namespace

void testDepth(std::span<const PixelRun> untested, std::span<const Spans> band, BandDepths& depths,
               std::vector<PixelRun>& runs)
{
    for (const PixelRun& run : untested) {
        const Spans& spans = band[size_t(run.spans)];
        const auto i = size_t(run.row);
        const float start = spans.closeness[i];
        const float step = spans.closenessStep[i];
        const auto [furthest, nearest] = std::minmax({start + step * float(run.columns.from - spans.from[i]),
                                                      start + step * float(run.columns.to - 1 - spans.from[i])});
        float* row = depths.values.data() + run.row * depths.width;
        if (spans.quad->depth == Depth::Solid) {
            depths.nearest[i] = std::max(depths.nearest[i], nearest);
            DepthTest<true>(row, spans.from[i], start, step).run(run, runs);
        } else if (furthest >= depths.nearest[i]) {
            runs.push_back(run);
        } else {
            DepthTest<false>(row, spans.from[i], start, step).run(run, runs);
        }
    }
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane::kernels {

HWY_EXPORT(testDepth);

void testDepth(std::span<const PixelRun> untested, std::span<const Spans> band, BandDepths& depths,
               std::vector<PixelRun>& runs)
{
    HWY_DYNAMIC_DISPATCH(testDepth)(untested, band, depths, runs);
}

} // namespace chicane::kernels
#endif
