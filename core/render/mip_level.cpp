#include "core/render/mip_level.h"

#include <array>
#include <cstring>
#include <memory>

namespace chicane {
namespace {

constexpr int texelBlock = MipLevel::blockTexels;

MipLevel::Axis axisOf(int size, int border, Wrap wrap)
{
    return {wrap == Wrap::Repeat ? size - 1 : -1, -border, size};
}

Pixel average(Pixel a, Pixel b, Pixel c, Pixel d)
{
    constexpr Pixel mask = 0x00ff00ff;
    constexpr Pixel half = 0x00020002;
    const Pixel low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    const Pixel high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high << 6 & ~mask);
}

/// In whole blocks, which compilers turn into vector code.
template <int StepX>
void halveRow(const Pixel* upper, const Pixel* lower, int count, Pixel* out)
{
    std::array<Pixel, texelBlock> block{};
    for (int done = 0; done < count; done += texelBlock) {
        for (size_t i = 0; i < block.size(); ++i, upper += StepX, lower += StepX)
            block[i] = average(upper[0], upper[StepX - 1], lower[0], lower[StepX - 1]);
        std::memcpy(out + done, block.data(), sizeof(block));
    }
}

/// The bits that any of the texels has, and those that all have.
template <int AtOnce>
std::pair<Pixel, Pixel> bitsIn(const Pixel* texels, int count)
{
    Pixel any = 0;
    Pixel every = ~any;
    for (const Pixel* end = texels + count; texels < end; texels += AtOnce) {
        for (int i = 0; i < AtOnce; ++i) {
            any |= texels[i];
            every &= texels[i];
        }
    }
    return {any, every};
}

} // namespace

MipLevel::MipLevel(int width, int height, Wrap acrossX, Wrap alongY)
    : m_width(width), m_height(height), m_wrapX(acrossX), m_wrapY(alongY),
      m_columns(axisOf((width + texelBlock - 1) / texelBlock * texelBlock, texelBlock, acrossX)),
      m_rows(axisOf(height, 1, alongY)), m_stride(m_columns.most + 2 * texelBlock),
      m_patchWidth(std::max(1, width / 64)), m_storage(size_t(m_stride) * size_t(height + 2) + texelBlock)
{
    void* first = m_storage.data();
    size_t room = m_storage.size() * sizeof(Pixel);
    m_origin = static_cast<Pixel*>(std::align(texelBlock * sizeof(Pixel), 1, first, room)) + m_stride + texelBlock;
}

void MipLevel::finish()
{
    fillBorder();
    // Only pictures, which do not repeat downwards, have rows that differ enough to be worth it.
    if (m_wrapY != Wrap::Transparent)
        return;
    m_patches.resize(size_t(m_height) + 2);
    for (int y = 0; y < m_height; ++y)
        m_patches[size_t(m_rows(y) - m_rows.least)] = patchesOf(row(y));
}

void MipLevel::fillBorder()
{
    const bool clamped = m_wrapX == Wrap::Clamp;
    for (int y = 0; y < m_height; ++y) {
        Pixel* texels = row(y);
        std::fill(texels - texelBlock, texels, clamped ? texels[0] : 0);
        std::fill(texels + m_width, texels + m_columns.most + texelBlock, clamped ? texels[m_width - 1] : 0);
        for (int x = m_width; x < m_columns.most + texelBlock && m_wrapX == Wrap::Repeat; ++x)
            texels[x] = texels[x - m_width];
    }
    if (m_wrapY == Wrap::Clamp) {
        std::copy_n(row(0) - texelBlock, m_stride, row(-1) - texelBlock);
        std::copy_n(row(m_height - 1) - texelBlock, m_stride, row(m_height) - texelBlock);
    }
}

MipLevel::Patches MipLevel::patchesOf(const Pixel* texels) const
{
    // A narrower gap costs less to paint than to skip.
    constexpr int leastGap = 32;
    Patches patches;
    int lastFilled = -1;
    for (int patch = 0; patch * m_patchWidth < m_width; ++patch, texels += m_patchWidth) {
        const auto [any, every] =
            m_patchWidth < texelBlock ? bitsIn<1>(texels, m_patchWidth) : bitsIn<texelBlock>(texels, m_patchWidth);
        if (any == 0)
            continue;
        const std::uint64_t bit = std::uint64_t(1) << patch;
        if (lastFilled >= 0 && (patch - lastFilled - 1) * m_patchWidth < leastGap)
            patches.filled |= bit - (std::uint64_t(1) << lastFilled);
        patches.filled |= bit;
        patches.solid |= every >> 24 == 0xff ? bit : 0;
        lastFilled = patch;
    }
    return patches;
}

void halveInto(MipLevel& level, const MipLevel& larger)
{
    const int stepY = larger.height() / level.height();
    const auto halve = larger.width() > level.width() ? halveRow<2> : halveRow<1>;
    for (int y = 0; y < level.height(); ++y)
        halve(larger.row(y * stepY), larger.row(y * stepY + stepY - 1), level.width(), level.row(y));
    level.finish();
}

void transposeInto(MipLevel& level, const MipLevel& source)
{
    // A few columns at a time, so that both sides stay in the cache.
    for (int first = 0; first < level.width(); first += texelBlock) {
        const int count = std::min(texelBlock, level.width() - first);
        for (int y = 0; y < level.height(); ++y) {
            const Pixel* column = source.row(first) + y;
            Pixel* out = level.row(y) + first;
            for (int x = 0; x < count; ++x)
                out[x] = column[std::ptrdiff_t(x) * source.stride()];
        }
    }
    level.finish();
}

} // namespace chicane
