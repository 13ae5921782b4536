#include "core/render/pixel_kernels.h"

#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/pixel_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t mostLanes = 16;
using PixelLanes = hn::CappedTag<Pixel, mostLanes>;
using IntLanes = hn::Rebind<std::int32_t, PixelLanes>;
using FloatLanes = hn::Rebind<float, PixelLanes>;
using Pixels = hn::Vec<PixelLanes>;
using Ints = hn::Vec<IntLanes>;
using Floats = hn::Vec<FloatLanes>;

HWY_INLINE int laneCount()
{
    return int(hn::Lanes(PixelLanes()));
}

HWY_INLINE Pixels all(Pixel value)
{
    return hn::Set(PixelLanes(), value);
}

HWY_INLINE Pixels load(const Pixel* from)
{
    return hn::LoadU(PixelLanes(), from);
}

// Two channels at a time: each has eight spare bits above it to take a product.
HWY_INLINE Pixels redBlue(Pixels p)
{
    return hn::And(p, all(0x00ff00ff));
}

HWY_INLINE Pixels alphaGreen(Pixels p)
{
    return redBlue(hn::ShiftRight<8>(p));
}

HWY_INLINE Pixels joined(Pixels scaledRedBlue, Pixels scaledAlphaGreen)
{
    return hn::Or(alphaGreen(scaledRedBlue), hn::And(scaledAlphaGreen, all(0xff00ff00)));
}

/// A weight for both channels of a pair.
class Weights {
public:
#if HWY_TARGET == HWY_SCALAR
    HWY_INLINE explicit Weights(Pixels weight) : m_weight(weight) {}
    HWY_INLINE Pixels times(Pixels pair) const
    {
        return hn::Mul(pair, m_weight);
    }
#else
    HWY_INLINE explicit Weights(Pixels weight) : m_weight(hn::Or(weight, hn::ShiftLeft<16>(weight))) {}

    /// Most processors multiply 16-bit lanes several times as fast as 32-bit ones.
    HWY_INLINE Pixels times(Pixels pair) const
    {
        const hn::Repartition<std::uint16_t, PixelLanes> halves;
        return hn::BitCast(PixelLanes(), hn::Mul(hn::BitCast(halves, pair), hn::BitCast(halves, m_weight)));
    }
#endif

private:
    Pixels m_weight;
};

/// Each channel of a pair times its own weight.
HWY_INLINE Pixels timesEach(Pixels pair, Pixel weights)
{
#if HWY_TARGET == HWY_SCALAR
    return hn::Or(hn::Mul(hn::And(pair, all(0xffff0000)), all(weights >> 16)),
                  hn::Mul(hn::And(pair, all(0xffff)), all(weights & 0xffff)));
#else
    const hn::Repartition<std::uint16_t, PixelLanes> halves;
    return hn::BitCast(PixelLanes(), hn::Mul(hn::BitCast(halves, pair), hn::BitCast(halves, all(weights))));
#endif
}

HWY_INLINE Pixels scaled(Pixels p, Pixels weight)
{
    const Weights by(weight);
    return joined(by.times(redBlue(p)), by.times(alphaGreen(p)));
}

HWY_INLINE Pixels mixed(Pixels a, Pixels b, Pixels weightOfB)
{
    const Weights ofA(hn::Sub(all(fullWeight), weightOfB));
    const Weights ofB(weightOfB);
    return joined(hn::Add(ofA.times(redBlue(a)), ofB.times(redBlue(b))),
                  hn::Add(ofA.times(alphaGreen(a)), ofB.times(alphaGreen(b))));
}

HWY_INLINE Pixels over(Pixels front, Pixels back)
{
    return hn::Add(front, scaled(back, hn::Sub(all(fullWeight), hn::ShiftRight<24>(front))));
}

HWY_INLINE Pixels tinted(Pixels p, Pixel tint)
{
    constexpr Pixel oneMoreEach = 0x00010001;
    return joined(timesEach(redBlue(p), (tint & 0x00ff00ff) + oneMoreEach),
                  timesEach(alphaGreen(p), ((tint >> 8) & 0x00ff00ff) + oneMoreEach));
}

HWY_INLINE Pixels veiled(Pixels p, const Veil& veil, Pixels fog)
{
    if (veil.tint != 0xffffffff)
        p = tinted(p, veil.tint);
    if (veil.fog > 0)
        p = mixed(p, scaled(all(veil.haze), hn::Add(hn::ShiftRight<24>(p), all(1))), fog);
    return veil.opacity < fullWeight ? scaled(p, all(Pixel(veil.opacity))) : p;
}

HWY_INLINE Pixels veiled(Pixels p, const Veil& veil)
{
    return veiled(p, veil, all(Pixel(veil.fog)));
}

/// Stores `shade(first pixel's index, pixels now there)` over exactly `count` pixels: the rest may be another thread's.
template <class Shade>
HWY_INLINE void shadeSpan(Pixel* out, int count, const Shade& shade)
{
    int done = 0;
    for (; done + laneCount() <= count; done += laneCount())
        hn::StoreU(shade(done, load(out + done)), PixelLanes(), out + done);
    if (done >= count)
        return;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2
    const auto rest = hn::FirstN(PixelLanes(), size_t(count - done));
    hn::BlendedStore(shade(done, hn::MaskedLoad(rest, PixelLanes(), out + done)), rest, PixelLanes(), out + done);
#else
    std::array<Pixel, mostLanes> rest{};
    std::memcpy(rest.data(), out + done, size_t(count - done) * sizeof(Pixel));
    hn::StoreU(shade(done, load(rest.data())), PixelLanes(), rest.data());
    std::memcpy(out + done, rest.data(), size_t(count - done) * sizeof(Pixel));
#endif
}

/// Picks texels from the first two vectors' worth at `window` with shuffles, which are far quicker than a gather.
template <bool Wide>
HWY_INLINE Pixels pick(const Pixel* window, Ints index)
{
    const Ints lastLane = hn::Set(IntLanes(), laneCount() - 1);
    const auto lanes = hn::IndicesFromVec(PixelLanes(), hn::And(index, lastLane));
    const Pixels near = hn::TableLookupLanes(load(window), lanes);
    if constexpr (!Wide)
        return near;
    return hn::IfThenElse(hn::RebindMask(PixelLanes(), hn::Gt(index, lastLane)),
                          hn::TableLookupLanes(load(window + laneCount()), lanes), near);
}

template <bool Wide, bool Opaque, bool Smooth = true>
void stretch(Pixel* out, int count, const Pixel* line, int position, int step)
{
    const Ints laneSteps = hn::Mul(hn::Iota(IntLanes(), 0), hn::Set(IntLanes(), step));
    const int toLowestLane = std::min(0, step * (laneCount() - 1));
    shadeSpan(out, count, [&](int first, Pixels back) HWY_ATTR {
        const int start = position + first * step;
        const int lowest = (start + toLowestLane) >> fractionBits;
        const Ints at = hn::Add(hn::Set(IntLanes(), start - lowest * (1 << fractionBits)), laneSteps);
        const Ints index = hn::ShiftRight<fractionBits>(at);
        const Pixels weight =
            hn::And(hn::ShiftRight<fractionBits - 8>(hn::BitCast(PixelLanes(), at)), all(Smooth ? 0xff : 0));
        const Pixels front = mixed(pick<Wide>(line + lowest, index), pick<Wide>(line + lowest + 1, index), weight);
        return Opaque ? front : over(front, back);
    });
}

HWY_INLINE Ints wrapped(Ints index, int size, Wrap wrap)
{
    const Ints last = hn::Set(IntLanes(), size - 1);
    return wrap == Wrap::Clamp ? hn::Min(hn::Max(index, hn::Zero(IntLanes())), last) : hn::And(index, last);
}

HWY_INLINE Pixels gather(const Slope& slope, Ints x, Ints y)
{
    const Ints column = wrapped(x, slope.level->width, slope.wrapX);
    const Ints row = wrapped(y, slope.level->height, slope.wrapY);
    Pixels texels = hn::GatherIndex(PixelLanes(), slope.level->pixels.data(),
                                    hn::Add(hn::Mul(row, hn::Set(IntLanes(), slope.level->width)), column));
    if (slope.wrapX == Wrap::Transparent)
        texels = hn::IfThenElseZero(hn::RebindMask(PixelLanes(), hn::Eq(x, column)), texels);
    if (slope.wrapY == Wrap::Transparent)
        texels = hn::IfThenElseZero(hn::RebindMask(PixelLanes(), hn::Eq(y, row)), texels);
    return texels;
}

/// The lesser and the greater of the first and last lanes. Along a span, the others lie between them.
HWY_INLINE std::pair<int, int> endsOf(Ints values)
{
    alignas(64) std::array<std::int32_t, mostLanes> lanes;
    hn::Store(values, IntLanes(), lanes.data());
    return std::minmax({lanes[0], lanes[size_t(laneCount() - 1)]});
}

/// Where the texels at (x, y) lie close together in a few rows, filters each along its row and along the row below,
/// with shuffles. Returns false where they would have to be gathered, which gives the same pixels.
HWY_INLINE bool pickFromRows(const Slope& slope, Ints x, Ints y, Pixels across, Pixels& upper, Pixels& lower)
{
    constexpr int mostRows = 12;
    const Texture::Level& level = *slope.level;
    const auto [left, right] = endsOf(x);
    const auto [top, bottom] = endsOf(y);
    const int firstColumn = slope.wrapX == Wrap::Repeat ? left & (level.width - 1) : left;
    const bool rowsExist = slope.wrapY == Wrap::Repeat || (top >= 0 && bottom + 1 < level.height);
    if (std::int64_t(right) - left >= 2 * laneCount() ||
        std::int64_t(bottom) - top >= std::min(mostRows, laneCount() - 2) || firstColumn < 0 ||
        firstColumn + (right - left) + 1 >= level.width || !rowsExist)
        return false;
    // Rounding can put a lane just outside the two at the ends.
    const Ints column = hn::Sub(x, hn::Set(IntLanes(), left));
    const Ints beyond = hn::Or(hn::Or(column, hn::Sub(hn::Set(IntLanes(), right), x)),
                               hn::Or(hn::Sub(y, hn::Set(IntLanes(), top)), hn::Sub(hn::Set(IntLanes(), bottom), y)));
    if (!hn::AllFalse(IntLanes(), hn::Lt(beyond, hn::Zero(IntLanes()))))
        return false;

    const bool wide = right - left >= laneCount();
    Pixels upperNext = all(0);
    Pixels lowerNext = all(0);
    for (int row = top; row <= bottom + 1; ++row) {
        const Pixel* window = level.row(slope.wrapY == Wrap::Repeat ? row & (level.height - 1) : row) + firstColumn;
        const Pixels own = wide ? pick<true>(window, column) : pick<false>(window, column);
        const Pixels next = wide ? pick<true>(window + 1, column) : pick<false>(window + 1, column);
        const auto isUpper = hn::RebindMask(PixelLanes(), hn::Eq(y, hn::Set(IntLanes(), row)));
        const auto isLower = hn::RebindMask(PixelLanes(), hn::Eq(y, hn::Set(IntLanes(), row - 1)));
        upper = hn::IfThenElse(isUpper, own, upper);
        upperNext = hn::IfThenElse(isUpper, next, upperNext);
        lower = hn::IfThenElse(isLower, own, lower);
        lowerNext = hn::IfThenElse(isLower, next, lowerNext);
    }
    upper = mixed(upper, upperNext, across);
    lower = mixed(lower, lowerNext, across);
    return true;
}

/// Multiplies and adds in two steps, because a fused one would round differently on some processors.
HWY_INLINE Floats stepped(float start, float step, Floats steps)
{
    return hn::Add(hn::Set(FloatLanes(), start), hn::Mul(hn::Set(FloatLanes(), step), steps));
}

} // namespace

void mixLines(const Pixel* a, const Pixel* b, int weightOfB, Pixel* out, int count)
{
    for (int i = 0; i < count; i += laneCount())
        hn::StoreU(mixed(load(a + i), load(b + i), all(Pixel(weightOfB))), PixelLanes(), out + i);
}

void veilLine(Pixel* line, int count, const Veil& veil)
{
    const Veil own = veil;
    for (int i = 0; i < count; i += laneCount())
        hn::StoreU(veiled(load(line + i), own), PixelLanes(), line + i);
}

void stretchLine(Pixel* out, int count, const Pixel* line, int position, int step, bool opaque, Filtering filtering)
{
    if (filtering == Filtering::Nearest)
        stretch<true, false, false>(out, count, line, position + (1 << (fractionBits - 1)), step);
    else if (std::abs(step) > 1 << fractionBits)
        (opaque ? stretch<true, true> : stretch<true, false>)(out, count, line, position, step);
    else
        (opaque ? stretch<false, true> : stretch<false, false>)(out, count, line, position, step);
}

void drawSlope(Pixel* out, int count, const Slope& givenSlope, const Veil& givenVeil)
{
    // Copies, which the stores to `out` cannot be taken to change.
    const Slope slope = givenSlope;
    const Veil veil = givenVeil;
    // The nearest texel has all the weight.
    const Pixels mask = all(slope.filtering == Filtering::Smooth ? 0xff : 0);
    const Ints halfTexel = hn::Set(IntLanes(), slope.filtering == Filtering::Smooth ? fullWeight / 2 : 0);
    shadeSpan(out, count, [&](int first, Pixels back) HWY_ATTR {
        const Floats steps = hn::ConvertTo(FloatLanes(), hn::Iota(IntLanes(), first));
        const Floats depth =
            hn::Div(hn::Set(FloatLanes(), fullWeight), stepped(slope.nearness, slope.nearnessStep, steps));
        const Ints fineX =
            hn::Sub(hn::ConvertTo(IntLanes(), hn::Mul(stepped(slope.x, slope.xStep, steps), depth)), halfTexel);
        const Ints fineY =
            hn::Sub(hn::ConvertTo(IntLanes(), hn::Mul(stepped(slope.y, slope.yStep, steps), depth)), halfTexel);
        const Pixels across = hn::And(hn::BitCast(PixelLanes(), fineX), mask);
        const Pixels down = hn::And(hn::BitCast(PixelLanes(), fineY), mask);
        Pixels upper = all(0);
        Pixels lower = all(0);
        const Ints x = hn::ShiftRight<8>(fineX);
        const Ints y = hn::ShiftRight<8>(fineY);
        if (!pickFromRows(slope, x, y, across, upper, lower)) {
            const Ints one = hn::Set(IntLanes(), 1);
            upper = mixed(gather(slope, x, y), gather(slope, hn::Add(x, one), y), across);
            lower = mixed(gather(slope, x, hn::Add(y, one)), gather(slope, hn::Add(x, one), hn::Add(y, one)), across);
        }
        // Rails and lit windows are mostly empty.
        if (hn::AllTrue(PixelLanes(), hn::Eq(hn::Or(upper, lower), all(0))))
            return back;
        const Ints fog = wrapped(hn::ConvertTo(IntLanes(), hn::Mul(stepped(slope.fog, slope.fogStep, steps), depth)),
                                 fullWeight + 1, Wrap::Clamp);
        const Pixels front = veiled(mixed(upper, lower, down), veil, hn::BitCast(PixelLanes(), fog));
        return hn::AllTrue(PixelLanes(), hn::Eq(hn::ShiftRight<24>(front), all(255))) ? front : over(front, back);
    });
}

int endOfRun(const DepthSpan& span, int from, int count, bool visible)
{
    for (; from < count; from += laneCount()) {
        const Floats closeness =
            stepped(span.start, span.step, hn::ConvertTo(FloatLanes(), hn::Iota(IntLanes(), from)));
        const auto hidden = hn::Lt(closeness, hn::LoadU(FloatLanes(), span.buffer + from));
        if (const auto lane = hn::FindFirstTrue(FloatLanes(), visible ? hidden : hn::Not(hidden)); lane >= 0)
            return std::min(from + int(lane), count);
    }
    return count;
}

void writeDepth(const DepthSpan& span, int from, int to)
{
    for (; from < to; from += laneCount()) {
        const Floats closeness =
            stepped(span.start, span.step, hn::ConvertTo(FloatLanes(), hn::Iota(IntLanes(), from)));
        const auto inside = hn::FirstN(FloatLanes(), size_t(std::min(to - from, laneCount())));
        hn::StoreU(hn::IfThenElse(inside, closeness, hn::LoadU(FloatLanes(), span.buffer + from)), FloatLanes(),
                   span.buffer + from);
    }
}

void fill(Pixel* out, int count, Pixel colour, const Veil& veil)
{
    const Pixels front = veiled(all(colour), veil);
    if (qAlpha(hn::GetLane(front)) == 255)
        shadeSpan(out, count, [&](int, Pixels) HWY_ATTR { return front; });
    else
        shadeSpan(out, count, [&](int, Pixels back) HWY_ATTR { return over(front, back); });
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chicane::kernels {

HWY_EXPORT(mixLines);
HWY_EXPORT(veilLine);
HWY_EXPORT(stretchLine);
HWY_EXPORT(drawSlope);
HWY_EXPORT(endOfRun);
HWY_EXPORT(writeDepth);
HWY_EXPORT(fill);

int endOfRun(const DepthSpan& span, int from, int count, bool visible)
{
    return HWY_DYNAMIC_DISPATCH(endOfRun)(span, from, count, visible);
}

void writeDepth(const DepthSpan& span, int from, int to)
{
    HWY_DYNAMIC_DISPATCH(writeDepth)(span, from, to);
}

void mixLines(const Pixel* a, const Pixel* b, int weightOfB, Pixel* out, int count)
{
    HWY_DYNAMIC_DISPATCH(mixLines)(a, b, weightOfB, out, count);
}

void veilLine(Pixel* line, int count, const Veil& veil)
{
    HWY_DYNAMIC_DISPATCH(veilLine)(line, count, veil);
}

void stretchLine(Pixel* out, int count, const Pixel* line, int position, int step, bool opaque, Filtering filtering)
{
    HWY_DYNAMIC_DISPATCH(stretchLine)(out, count, line, position, step, opaque, filtering);
}

void drawSlope(Pixel* out, int count, const Slope& slope, const Veil& veil)
{
    HWY_DYNAMIC_DISPATCH(drawSlope)(out, count, slope, veil);
}

void fill(Pixel* out, int count, Pixel colour, const Veil& veil)
{
    HWY_DYNAMIC_DISPATCH(fill)(out, count, colour, veil);
}

} // namespace chicane::kernels
#endif
