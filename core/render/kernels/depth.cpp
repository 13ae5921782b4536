#include "core/render/kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/kernels/depth.cpp"
#include <hwy/foreach_target.h>

#include "core/render/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

void testDepth(const Spans& spans, PixelRun whole, float* depths, std::vector<PixelRun>& runs)
{
    const bool solid = spans.quad->depth == Depth::Solid;
    const Floats start = floats(spans.closeness[size_t(whole.row)]);
    const Floats step = floats(spans.closenessStep[size_t(whole.row)]);
    constexpr unsigned everyLane = (1U << laneCount) - 1;
    unsigned open = 0;

    // Runs open and close where the lanes that show change.
    const auto note = [&](unsigned changes, int first) {
        for (; changes != 0; changes &= changes - 1) {
            const int column = first + std::countr_zero(changes);
            if (open == 0)
                runs.emplace_back(whole).columns.from = column;
            else
                runs.back().columns.to = column;
            open ^= everyLane;
        }
    };
    Floats pixel = countingFrom(float(whole.columns.from - spans.from[size_t(whole.row)]));
    const auto test = [&](int first, Choice inside) HWY_ATTR {
        const Floats closeness = start + step * pixel;
        const Floats known = hn::LoadU(FloatLanes(), depths + first);
        const Choice shows = hn::And(closeness >= known, inside);
        if (solid)
            hn::StoreU(hn::IfThenElse(shows, closeness, known), FloatLanes(), depths + first);
        pixel += floats(laneCount);
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(FloatLanes(), shows, bytes.data());
        if (const unsigned lanes = bytes[0] | unsigned(bytes[1]) << 8; lanes != open)
            note((lanes ^ (lanes << 1 | (open & 1))) & everyLane, first);
    };
    int first = whole.columns.from;
    for (; first + laneCount <= whole.columns.to; first += laneCount)
        test(first, hn::FirstN(FloatLanes(), laneCount));
    if (first < whole.columns.to)
        test(first, hn::FirstN(FloatLanes(), size_t(whole.columns.to - first)));
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane::kernels {

HWY_EXPORT(testDepth);

void testDepth(const Spans& spans, PixelRun whole, float* depths, std::vector<PixelRun>& runs)
{
    HWY_DYNAMIC_DISPATCH(testDepth)(spans, whole, depths, runs);
}

} // namespace chicane::kernels
#endif
