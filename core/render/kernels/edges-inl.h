// Where the rows of a band cross a quad's edges. Included once for each instruction set.

#if defined(CHICANE_EDGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHICANE_EDGES_INL_H
#undef CHICANE_EDGES_INL_H
#else
#define CHICANE_EDGES_INL_H
#endif

#include "core/render/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace chicane::kernels::HWY_NAMESPACE {

/// What varies linearly over the screen. Texture coordinates, fog and opacity do so as they are times the nearness.
template <class T>
struct VaryingOf {
    T x;
    T u;
    T v;
    T nearness;
    T fog;
    T opacity;
    T closeness;

    template <class Change>
    HWY_INLINE auto each(const VaryingOf& b, const Change& change) const -> VaryingOf<decltype(change(x, x))>
    {
        return {change(x, b.x),
                change(u, b.u),
                change(v, b.v),
                change(nearness, b.nearness),
                change(fog, b.fog),
                change(opacity, b.opacity),
                change(closeness, b.closeness)};
    }

    HWY_INLINE VaryingOf stepped(const VaryingOf& step, T times) const
    {
        return each(step, [&](T a, T b) HWY_ATTR { return a + b * times; });
    }
    HWY_INLINE VaryingOf rateTo(const VaryingOf& end, T perStep) const
    {
        return each(end, [&](T a, T b) HWY_ATTR { return (b - a) * perStep; });
    }
};

using Varying = VaryingOf<Floats>;

/// A quad on some rows of the picture, one in each lane. Rows that miss it have `from` and `to` equal, and noise.
struct QuadRows {
    Floats from;
    Floats to;
    Varying left;
    Varying perPixel;
    Varying perRow; ///< Straight down.

    HWY_INLINE Varying at(Floats x) const { return left.stepped(perPixel, x - left.x); }
};

class BandEdges {
public:
    HWY_INLINE BandEdges(const Quad& quad, int top, int rows)
    {
        const int shown = firstPixelFrom(quad.clipBottom - top, rows);
        std::array<int, 4> cornerRows{};
        for (size_t i = 0; i < cornerRows.size(); ++i)
            cornerRows[i] = firstPixelFrom(quad.corners[i].at.y - top, shown);
        for (size_t i = 0; i < cornerRows.size(); ++i) {
            const size_t next = (i + 1) % cornerRows.size();
            const auto [upper, lower] = cornerRows[i] < cornerRows[next] ? std::pair(i, next) : std::pair(next, i);
            if (cornerRows[upper] < cornerRows[lower])
                add(quad.corners[upper], quad.corners[lower], top, cornerRows[upper], cornerRows[lower]);
        }
        if (quad.texture && m_count > 0)
            dropWholeRepeats(*quad.texture);
    }

    int firstRow() const { return m_firstRow; }
    int endRow() const { return m_endRow; }

    HWY_INLINE QuadRows rowsFrom(int firstRow, int width) const
    {
        const Floats none = floats(0);
        const Varying nothing{none, none, none, none, none, none, none};
        Side left{nothing, nothing};
        Side right = left;
        left.at.x = floats(std::numeric_limits<float>::max());
        right.at.x = hn::Neg(left.at.x);
        for (size_t i = 0; i < m_count; ++i) {
            const Edge& edge = m_edges[i];
            const Floats row = countingFrom(float(firstRow - edge.firstRow));
            const Choice crossed = hn::And(row >= none, row < floats(float(edge.rows)));
            const Varying perRow = inEveryLane(edge.perRow);
            const Side side{inEveryLane(edge.start).stepped(perRow, row), perRow};
            left.take(hn::And(crossed, side.at.x < left.at.x), side);
            right.take(hn::And(crossed, side.at.x > right.at.x), side);
        }
        const Floats from = clamped(hn::Ceil(left.at.x - floats(0.5F)), none, floats(float(width)));
        const Floats to = clamped(hn::Ceil(right.at.x - floats(0.5F)), from, floats(float(width)));
        const Varying perPixel = left.at.rateTo(right.at, floats(1) / (right.at.x - left.at.x));
        const Varying alongEdges =
            left.perRow.each(right.perRow, [](Floats a, Floats b) HWY_ATTR { return (a + b) * floats(0.5F); });
        return {from, to, left.at, perPixel, alongEdges.stepped(perPixel, hn::Neg(alongEdges.x))};
    }

private:
    using Exact = VaryingOf<double>;

    struct Edge {
        Exact start; ///< On its first row in the band.
        Exact perRow;
        int firstRow;
        int rows;
    };

    struct Side {
        Varying at;
        Varying perRow;

        HWY_INLINE void take(Choice rows, const Side& other)
        {
            const auto pick = [&](Floats own, Floats theirs) HWY_ATTR { return hn::IfThenElse(rows, theirs, own); };
            at = at.each(other.at, pick);
            perRow = perRow.each(other.perRow, pick);
        }
    };

    static HWY_INLINE Exact exactly(const Vertex& vertex)
    {
        const double near = vertex.nearness;
        return {vertex.at.x,       vertex.uv.x * near,    vertex.uv.y * near, near,
                vertex.fog * near, vertex.opacity * near, vertex.closeness};
    }

    static HWY_INLINE Varying inEveryLane(const Exact& exact)
    {
        return exact.each(exact, [](double value, double) HWY_ATTR { return floats(float(value)); });
    }

    /// Always from the upper end, so that two quads that share an edge leave no crack.
    HWY_INLINE void add(const Vertex& upper, const Vertex& lower, int top, int firstRow, int endRow)
    {
        const Exact start = exactly(upper);
        const Exact perRow = start.rateTo(exactly(lower), 1 / (lower.at.y - upper.at.y));
        m_edges[m_count++] = {start.stepped(perRow, top + firstRow + 0.5 - upper.at.y), perRow, firstRow,
                              endRow - firstRow};
        m_firstRow = std::min(m_firstRow, firstRow);
        m_endRow = std::max(m_endRow, endRow);
    }

    /// In double precision, to leave the floats their digits.
    HWY_INLINE void dropWholeRepeats(const Texture& texture)
    {
        const Exact& first = m_edges[0].start;
        const double wholeU = texture.wrapX() == Wrap::Repeat ? std::floor(first.u / first.nearness) : 0;
        const double wholeV = texture.wrapY() == Wrap::Repeat ? std::floor(first.v / first.nearness) : 0;
        for (size_t i = 0; i < m_count; ++i) {
            for (Exact* values : {&m_edges[i].start, &m_edges[i].perRow}) {
                values->u -= wholeU * values->nearness;
                values->v -= wholeV * values->nearness;
            }
        }
    }

    std::array<Edge, 4> m_edges;
    size_t m_count = 0;
    int m_firstRow = bandRows;
    int m_endRow = 0;
};

} // namespace chicane::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
