// Vectors of pixels, and arithmetic on their colours. Included once for each instruction set.

#if defined(CHICANE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHICANE_LANES_INL_H
#undef CHICANE_LANES_INL_H
#else
#define CHICANE_LANES_INL_H
#endif

#include "core/render/spans.h"

#include <hwy/highway.h>

#undef CHICANE_INLINE_LAMBDA
#if HWY_COMPILER_MSVC
#define CHICANE_INLINE_LAMBDA
#else
#define CHICANE_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))
#endif

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelLanes = hn::CappedTag<Pixel, MipLevel::blockTexels>;
using IntLanes = hn::Rebind<std::int32_t, PixelLanes>;
using FloatLanes = hn::Rebind<float, PixelLanes>;
using Pixels = hn::Vec<PixelLanes>;
using Ints = hn::Vec<IntLanes>;
using Floats = hn::Vec<FloatLanes>;
using Choice = hn::Mask<FloatLanes>;

constexpr int laneCount = int(hn::MaxLanes(PixelLanes()));

HWY_INLINE Pixels pixels(Pixel value)
{
    return hn::Set(PixelLanes(), value);
}

HWY_INLINE Ints ints(int value)
{
    return hn::Set(IntLanes(), value);
}

HWY_INLINE Floats floats(float value)
{
    return hn::Set(FloatLanes(), value);
}

HWY_INLINE Ints laneNumbers()
{
    alignas(64) static constexpr std::array<std::int32_t, 16> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                      8, 9, 10, 11, 12, 13, 14, 15};
    return hn::Load(IntLanes(), numbers.data());
}

/// `first` in the first lane, and one more in each next.
HWY_INLINE Floats countingFrom(float first)
{
    return hn::ConvertTo(FloatLanes(), laneNumbers()) + floats(first);
}

HWY_INLINE Ints truncated(Floats values)
{
    return hn::ConvertTo(IntLanes(), values);
}

/// Not a number becomes `least`, on every instruction set.
HWY_INLINE Floats clamped(Floats values, Floats least, Floats most)
{
    return hn::Min(hn::IfThenElse(values > least, values, least), most);
}

/// What to add to a place among texels, so that rounding it down gives the nearest weight or the nearest texel.
HWY_INLINE float roundingFor(Filtering filtering)
{
    return filtering == Filtering::Smooth ? 0.5F / fullWeight : 0.5F;
}

/// In 256ths of a texel.
HWY_INLINE Ints fineOf(Floats texels, Filtering filtering)
{
    return truncated(hn::Floor((texels + floats(roundingFor(filtering))) * floats(fullWeight)));
}

HWY_INLINE Pixels load(const Pixel* from)
{
    return hn::LoadU(PixelLanes(), from);
}

// Colours are worked on as pairs of channels, each with eight spare bits above it to take a product.

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels times(Pixels a, Pixels b)
{
    return pixels((a.raw & 0xffff0000) * (b.raw >> 16) | ((a.raw * b.raw) & 0xffff));
}

HWY_INLINE Pixels highBytes(Pixels p)
{
    return hn::ShiftRight<8>(p) & pixels(0x00ff00ff);
}

/// One byte of each lane, as a weight for both channels of a pair.
template <int Byte>
HWY_INLINE Pixels pairedByte(Pixels p)
{
    return pixels((p.raw >> 8 * Byte & 0xff) * 0x00010001);
}
#else
using HalfLanes = hn::Repartition<std::uint16_t, PixelLanes>;

HWY_INLINE Pixels times(Pixels a, Pixels b)
{
    return hn::BitCast(PixelLanes(), hn::BitCast(HalfLanes(), a) * hn::BitCast(HalfLanes(), b));
}

HWY_INLINE Pixels highBytes(Pixels p)
{
    return hn::BitCast(PixelLanes(), hn::ShiftRight<8>(hn::BitCast(HalfLanes(), p)));
}

template <int Byte>
HWY_INLINE Pixels pairedByte(Pixels p)
{
    constexpr Pixel first = 0x80008000 + Byte * 0x00010001;
    alignas(16) static constexpr std::array<Pixel, 4> bytes{first, first + 0x00040004, first + 0x00080008,
                                                            first + 0x000c000c};
    return hn::TableLookupBytesOr0(p, hn::LoadDup128(PixelLanes(), bytes.data()));
}
#endif

HWY_INLINE Pixels lowBytes(Pixels p)
{
    return p & pixels(0x00ff00ff);
}

/// The same weight for both channels of a pair.
HWY_INLINE Pixels paired(Pixels weight)
{
    return weight | hn::ShiftLeft<16>(weight);
}

HWY_INLINE Pixels paired(Ints weight)
{
    return paired(hn::BitCast(PixelLanes(), weight));
}

/// Colours times weights that add up to no more than the full weight.
struct Weighted {
    Pixels redBlue;
    Pixels alphaGreen;

    HWY_INLINE Weighted plus(const Weighted& other) const
    {
        return {redBlue + other.redBlue, alphaGreen + other.alphaGreen};
    }
    HWY_INLINE Pixels colours() const { return hn::OrAnd(highBytes(redBlue), alphaGreen, pixels(0xff00ff00)); }
};

HWY_INLINE Weighted weighted(Pixels colours, Pixels pairedWeight)
{
    return {times(lowBytes(colours), pairedWeight), times(highBytes(colours), pairedWeight)};
}

HWY_INLINE Pixels restOf(Pixels pairedWeight)
{
    return paired(pixels(fullWeight)) - pairedWeight;
}

HWY_INLINE Pixels mixed(Pixels a, Pixels b, Pixels pairedWeightOfB)
{
    return weighted(a, restOf(pairedWeightOfB)).plus(weighted(b, pairedWeightOfB)).colours();
}

HWY_INLINE Pixels over(Pixels front, Pixels back)
{
    return front + weighted(back, restOf(pairedByte<3>(front))).colours();
}

/// Tint, fog and fading, which are applied to texels before they are drawn.
class Veil {
public:
    /// `fog` is the part of `opacity` that is haze.
    HWY_INLINE Veil(Pixel tint, Pixel haze, int opacity, Ints fog)
    {
        const Weighted own = weighted(pixels(tint & RGB_MASK), paired(ints(opacity) - fog));
        const Weighted hazy = weighted(pixels(haze & RGB_MASK), paired(fog));
        m_own = {highBytes(own.redBlue) + pixels(0x00010001),
                 highBytes(own.alphaGreen) + pixels(Pixel(opacity) << 16 | 1)};
        m_haze = {highBytes(hazy.redBlue), highBytes(hazy.alphaGreen)};
    }

    HWY_INLINE Pixels operator()(Pixels colours) const
    {
        const Pixels alpha = pairedByte<3>(colours);
        return Weighted{times(lowBytes(colours), m_own.redBlue), times(highBytes(colours), m_own.alphaGreen)}
            .plus({times(alpha, m_haze.redBlue), times(alpha, m_haze.alphaGreen)})
            .colours();
    }

private:
    Weighted m_own;
    Weighted m_haze;
};

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
