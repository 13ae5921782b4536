// Stretches a line of filtered texels over a run of pixels. Included once for each instruction set.

#if defined(CHICANE_STRETCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHICANE_STRETCH_INL_H
#undef CHICANE_STRETCH_INL_H
#else
#define CHICANE_STRETCH_INL_H
#endif

#include "core/render/kernels/lines-inl.h"

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

/// Lays `front` over fewer pixels than a vector holds: the rest may be another thread's.
HWY_INLINE void layPart(Pixel* out, int count, Pixels front, bool covers)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    const auto part = hn::FirstN(PixelLanes(), size_t(count));
    hn::BlendedStore(covers ? front : over(front, hn::MaskedLoad(part, PixelLanes(), out)), part, PixelLanes(), out);
#else
    std::array<Pixel, laneCount> part{};
    std::memcpy(part.data(), out, size_t(count) * sizeof(Pixel));
    hn::StoreU(covers ? front : over(front, load(part.data())), PixelLanes(), part.data());
    std::memcpy(out, part.data(), size_t(count) * sizeof(Pixel));
#endif
}

/// Lays `shade(first pixel's index)` over `count` pixels. Where it is known to be `solid`, they are not read.
template <class Shade>
HWY_INLINE void shadeRun(Pixel* out, int count, Columns solid, const Shade& shade)
{
    const auto covers = [&](int from, int to) { return from >= solid.from && to <= solid.to; };
    // Stores that straddle cache lines take twice as long.
    int done = count > 4 * laneCount ? int(-(reinterpret_cast<std::uintptr_t>(out) / sizeof(Pixel)) % laneCount) : 0;
    if (done > 0)
        layPart(out, done, shade(0), covers(0, done));
    const auto blendUpTo = [&](int end) HWY_ATTR {
        for (; done < end; done += laneCount)
            hn::StoreU(over(shade(done), load(out + done)), PixelLanes(), out + done);
    };
    blendUpTo(std::min(solid.from, count - laneCount + 1));
    for (const int end = std::min(solid.to, count) - laneCount + 1; done < end; done += laneCount)
        hn::StoreU(shade(done), PixelLanes(), out + done);
    blendUpTo(count - laneCount + 1);
    if (done < count)
        layPart(out + done, count - done, shade(done), covers(done, count));
}

/// Where pixels fall among columns of texels.
struct Mapping {
    float middle; ///< The pixel that the rest is given for.
    float column;
    float step;
    float perspective;

    /// In fixed point. Without perspective it is exact in the step, so a pixel is the same however its span is cut up.
    HWY_INLINE std::int64_t at(int pixel) const
    {
        const auto fixed = [](float texels) { return std::int64_t(std::floor(texels * fixedOne)); };
        if (perspective == 0)
            return fixed(column) + (std::int64_t(2 * pixel - int(2 * middle)) * fixedStep(step) >> 1);
        const float aside = float(pixel) - middle;
        return fixed(column + step * aside / (1 + perspective * aside));
    }
    HWY_INLINE Floats from(int firstPixel) const
    {
        const Floats aside = countingFrom(float(firstPixel) - middle);
        return floats(column) + floats(step) * aside / (floats(1) + floats(perspective) * aside);
    }
};

/// A line may be read this far before its first texel and past its last.
constexpr int lineSlack = 3 * laneCount;

struct StretchJob {
    Pixel* out;
    int count;
    Columns solid;
    const Pixel* line;
    Mapping mapping; ///< From `out` to `line`, with the rounding added.
    int start;       ///< What that gives for the first pixel.
    Filtering filtering;
};

/// Picks texels from one or two vectors' worth at `window` with shuffles, which are far quicker than a gather.
template <int Vectors>
HWY_INLINE Pixels pick(const Pixel* window, Ints index)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // Highway 1.0 has no names for these, which also ignore the index's high bits.
    if constexpr (Vectors == 1)
        return Pixels{_mm512_permutexvar_epi32(index.raw, load(window).raw)};
    return Pixels{_mm512_permutex2var_epi32(load(window).raw, index.raw, load(window + laneCount).raw)};
#else
    const Ints lastLane = ints(laneCount - 1);
    const auto lanes = hn::IndicesFromVec(PixelLanes(), index & lastLane);
    const Pixels near = hn::TableLookupLanes(load(window), lanes);
    if constexpr (Vectors == 1)
        return near;
    return hn::IfThenElse(hn::RebindMask(PixelLanes(), index > lastLane),
                          hn::TableLookupLanes(load(window + laneCount), lanes), near);
#endif
}

template <int Vectors, bool Perspective, Filtering Filter = Filtering::Smooth>
HWY_NOINLINE void stretchWith(const StretchJob& given)
{
    // A copy, which the stores to `out` cannot be taken to change.
    const StretchJob job = given;
    const int behind = job.mapping.step < 0 ? Vectors * laneCount - 1 : 0;
    const int start = job.start;
    const int step = fixedStep(job.mapping.step);
    const Ints laneSteps = laneNumbers() * ints(step);
    shadeRun(job.out, job.count, job.solid, [&](int first) HWY_ATTR {
        const Ints at = Perspective ? truncated(job.mapping.from(first) * floats(fixedOne))
                                    : ints(start + first * step) + laneSteps;
        const int window = ((Perspective ? hn::GetLane(at) : start + first * step) >> fractionBits) - behind;
        const Ints index = hn::ShiftRight<fractionBits>(at) - ints(window);
        const Pixels left = pick<Vectors>(job.line + window, index);
        return Filter == Filtering::Nearest ? left
                                            : mixed(left, pick<Vectors>(job.line + window + 1, index), fractionOf(at));
    });
}

HWY_INLINE void stretch(const StretchJob& job)
{
    constexpr float shortAtBothEnds = (1 - mostDepthChange) * (1 - mostDepthChange) * 0.99F;
    const float step = std::abs(job.mapping.step);
    if (job.filtering == Filtering::Nearest)
        stretchWith<2, false, Filtering::Nearest>(job);
    else if (job.mapping.perspective == 0)
        step <= 1 ? stretchWith<1, false>(job) : stretchWith<2, false>(job);
    else
        step <= shortAtBothEnds ? stretchWith<1, true>(job) : stretchWith<2, true>(job);
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
