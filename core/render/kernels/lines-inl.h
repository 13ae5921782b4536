// Filters a texture along the line on which a row of pixels crosses it: one sample for each column of texels.
// Included once for each instruction set.

#if defined(CHICANE_LINES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHICANE_LINES_INL_H
#undef CHICANE_LINES_INL_H
#else
#define CHICANE_LINES_INL_H
#endif

#include "core/render/kernels/lanes-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

/// Of positions in a texture, counted from the start of a line.
constexpr int fractionBits = 16;
constexpr float fixedOne = 1 << fractionBits;

HWY_INLINE int floorOf(float value)
{
    return int(std::floor(value));
}

HWY_INLINE Pixels fractionOf(Ints fixed)
{
    return pairedByte<fractionBits / 8 - 1>(hn::BitCast(PixelLanes(), fixed));
}

HWY_INLINE int fixedStep(float step)
{
    return floorOf(step * fixedOne + 0.5F);
}

/// The two rows of a level on either side of a line along them.
struct RowPair {
    const Pixel* upper;
    const Pixel* lower;
    int weight; ///< Of the lower.

    static HWY_INLINE RowPair at(const MipLevel& level, int fineRow, Filtering filtering)
    {
        return {level.row(fineRow >> 8), level.row((fineRow >> 8) + 1),
                filtering == Filtering::Smooth ? fineRow & 0xff : 0};
    }

    HWY_INLINE Pixels operator()(int kept) const
    {
        return mixed(load(upper + kept), load(lower + kept), paired(ints(weight)));
    }
    HWY_INLINE void prefetch(int kept) const
    {
        hwy::Prefetch(upper + kept);
        hwy::Prefetch(lower + kept);
    }
};

/// A line along the rows, of one level or between two.
struct LevelLine {
    MipLevel::Axis columns;
    RowPair finer;
    RowPair coarser;
    int coarserWeight;

    HWY_INLINE Pixels operator()(int column) const
    {
        const int kept = columns(column);
        return coarserWeight == 0 ? finer(kept) : mixed(finer(kept), coarser(kept), paired(ints(coarserWeight)));
    }

    HWY_INLINE void prefetch(int first, int count) const
    {
        for (int column = first; column <= first + count; column += MipLevel::blockTexels) {
            finer.prefetch(columns(column));
            if (coarserWeight > 0)
                coarser.prefetch(columns(column));
        }
    }
};

/// A line that climbs or falls by up to a row for each column. Loading each row that a vector of columns meets is
/// several times as quick as gathering the texels.
class SlantedLine {
public:
    /// It is at `row` in column `first`.
    HWY_INLINE SlantedLine(const MipLevel& level, int first, float row, float rowsPerColumn)
        : m_origin(level.row(0)), m_stride(level.stride()), m_columns(level.columns()), m_rows(level.rows()),
          m_first(first), m_wholeRow(floorOf(row)), m_start(int((row - float(m_wholeRow)) * fixedOne)),
          m_slope(fixedStep(rowsPerColumn)), m_toTop(std::min(0, m_slope * (laneCount - 1))),
          m_rowsMet(((std::abs(m_slope) * (laneCount - 1) >> fractionBits) + 4) & -2),
          m_laneSteps(laneNumbers() * ints(m_slope))
    {
    }

    HWY_INLINE Pixels operator()(int column) const
    {
        const int start = m_start + (column - m_first) * m_slope;
        const int top = (start + m_toTop) >> fractionBits;
        const Ints at = ints(start - top * (1 << fractionBits)) + m_laneSteps;
        const Pixel* texels = m_origin + m_columns(column);
        const int row = m_wholeRow + top;
        // The next rows of the picture will want these, on one side or the other.
        hwy::Prefetch(texels + m_rows(row - 2) * m_stride);
        hwy::Prefetch(texels + m_rows(row + m_rowsMet + 1) * m_stride);

        const int kept = row & m_rows.mask;
        if (kept >= m_rows.least && kept + m_rowsMet <= m_rows.most)
            return filtered(at,
                            [first = texels + kept * m_stride, this](int below) { return first + below * m_stride; });
        return filtered(at, [&](int below) { return texels + m_rows(row + below) * m_stride; });
    }

private:
    /// Each lane lies between an even row and an odd one, and keeps the last of each that it reaches.
    template <class RowAt>
    HWY_INLINE Pixels filtered(Ints at, const RowAt& rowAt) const
    {
        const auto where = [](auto lanes) HWY_ATTR { return hn::RebindMask(PixelLanes(), lanes); };
        const Ints upperRow = hn::ShiftRight<fractionBits>(at);
        Ints toGo = upperRow;
        Pixels even = load(rowAt(0));
        Pixels odd = load(rowAt(1));
        for (int below = 2; below < m_rowsMet; below += 2, toGo -= ints(2)) {
            even = hn::IfThenElse(where(toGo > ints(0)), load(rowAt(below)), even);
            odd = hn::IfThenElse(where(toGo > ints(1)), load(rowAt(below + 1)), odd);
        }
        const Pixels ofLower = fractionOf(at);
        return mixed(even, odd, hn::IfThenElse(where(hn::TestBit(upperRow, ints(1))), restOf(ofLower), ofLower));
    }

    const Pixel* m_origin;
    std::ptrdiff_t m_stride;
    MipLevel::Axis m_columns;
    MipLevel::Axis m_rows;
    int m_first;
    int m_wholeRow;
    int m_start;
    int m_slope;
    int m_toTop;
    int m_rowsMet; ///< By any one vector, and even.
    Ints m_laneSteps;
};

HWY_INLINE Ints keptAt(const MipLevel::Axis& axis, Ints index)
{
    return hn::Min(hn::Max(index & ints(axis.mask), ints(axis.least)), ints(axis.most));
}

HWY_INLINE Pixels gathered(const MipLevel& level, Ints x, Ints y)
{
    return hn::GatherIndex(PixelLanes(), level.row(0),
                           keptAt(level.rows(), y) * ints(level.stride()) + keptAt(level.columns(), x));
}

/// Samples at any places: the slow way, for what lines cannot do.
HWY_INLINE Pixels sampled(const MipLevel& level, Floats column, Floats row, Filtering filtering)
{
    const Ints fineX = fineOf(column, filtering);
    const Ints fineY = fineOf(row, filtering);
    const Ints x = hn::ShiftRight<8>(fineX);
    const Ints y = hn::ShiftRight<8>(fineY);
    if (filtering == Filtering::Nearest)
        return gathered(level, x, y);
    const Pixels across = paired(fineX & ints(0xff));
    const Ints one = ints(1);
    return mixed(mixed(gathered(level, x, y), gathered(level, x + one, y), across),
                 mixed(gathered(level, x, y + one), gathered(level, x + one, y + one), across),
                 paired(fineY & ints(0xff)));
}

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
