#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace chicane {

/// Premultiplied ARGB.
using Pixel = std::uint32_t;

/// What lies past a texture's edges.
enum class Wrap { Repeat, Transparent, Clamp };

/// One size of a texture. Its texels lie within a border that shows what is past its edges, so that vector code reads
/// a block of them from any column, inside or out, without a branch.
class MipLevel {
public:
    static constexpr int blockTexels = 16;

    /// Where any row or column is kept.
    struct Axis {
        int mask;
        int least;
        int most;

        int operator()(int index) const { return std::clamp(index & mask, least, most); }
    };

    /// All transparent. A side that repeats must be a power of two.
    MipLevel(int width, int height, Wrap acrossX, Wrap alongY);
    Q_DISABLE_COPY_MOVE(MipLevel)
    ~MipLevel() = default;

    /// Call this once the rows are filled in.
    void finish();
    /// The part of that which will do if patches() is never asked.
    void fillBorder();

    int width() const { return m_width; }
    int height() const { return m_height; }
    Wrap wrapX() const { return m_wrapX; }
    Wrap wrapY() const { return m_wrapY; }
    const Axis& columns() const { return m_columns; }
    const Axis& rows() const { return m_rows; }
    int stride() const { return m_stride; }

    /// Any row, past the edges too.
    const Pixel* row(int y) const { return m_origin + std::ptrdiff_t(m_rows(y)) * m_stride; }
    Pixel* row(int y) { return m_origin + std::ptrdiff_t(m_rows(y)) * m_stride; }

    /// Where the level is transparent above and below, each row is cut into at most 64 patches of equal width.
    struct Patches {
        std::uint64_t filled = 0; ///< A bit for each, but for those in wide, wholly transparent gaps.
        std::uint64_t solid = 0;  ///< And for each that is wholly opaque.
    };
    int patchWidth() const { return m_patchWidth; }
    const Patches& patches(int y) const { return m_patches[size_t(m_rows(y) - m_rows.least)]; }

private:
    Patches patchesOf(const Pixel* texels) const;

    int m_width;
    int m_height;
    Wrap m_wrapX;
    Wrap m_wrapY;
    Axis m_columns;
    Axis m_rows;
    int m_stride;
    int m_patchWidth;
    std::vector<Pixel> m_storage;
    Pixel* m_origin;
    std::vector<Patches> m_patches;
};

/// Both fill and finish `level`, whose size says what is wanted of them.
void halveInto(MipLevel& level, const MipLevel& larger);
void transposeInto(MipLevel& level, const MipLevel& source);

} // namespace chicane
