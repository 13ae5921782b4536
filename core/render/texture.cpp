#include "core/render/texture.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace chicane {
namespace {

int halvingsFor(double side, Filtering filtering)
{
    constexpr int most = 12;
    const double exact = std::log2(side);
    // Hard-edged texels are enlarged further where they do not divide the side, so that they come out about equal.
    if (constexpr double enlargedTo = 10; filtering == Filtering::Nearest && exact != std::round(exact))
        return std::clamp(int(std::ceil(std::clamp(enlargedTo, exact, exact + 3))), 0, most);
    // Round up, unless that would nearly double the size.
    return std::clamp(int(std::ceil(exact - 0.15)), 0, most);
}

Pixel average(Pixel a, Pixel b, Pixel c, Pixel d)
{
    constexpr Pixel mask = 0x00ff00ff;
    constexpr Pixel half = 0x00020002;
    const Pixel low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    const Pixel high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high << 6 & ~mask);
}

void allocate(Texture::Level& level, int width, int height)
{
    level.width = width;
    level.height = height;
    level.pixels.resize(size_t(width) * size_t(height) + Texture::slack);
}

void findFilledBlocks(Texture::Level& level)
{
    const int block = std::min(level.blockWidth(), level.width);
    level.filledBlocks.resize(size_t(level.height));
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; x += block) {
            if (std::any_of(level.row(y) + x, level.row(y) + x + block, [](Pixel pixel) { return pixel != 0; }))
                level.filledBlocks[size_t(y)] |= std::uint64_t(1) << (x / block);
        }
    }
}

/// In runs of a fixed length, which compilers turn into vector code. The last may pass the row's end.
template <int StepX>
void halveRow(const Pixel* upper, const Pixel* lower, int count, Pixel* out)
{
    std::array<Pixel, 16> run{};
    for (int done = 0; done < count; done += int(run.size())) {
        for (size_t i = 0; i < run.size(); ++i, upper += StepX, lower += StepX)
            run[i] = average(upper[0], upper[StepX - 1], lower[0], lower[StepX - 1]);
        std::memcpy(out + done, run.data(), sizeof(run));
    }
}

void halve(const Texture::Level& larger, int stepX, int stepY, Texture::Level& level)
{
    allocate(level, larger.width / stepX, larger.height / stepY);
    for (int y = 0; y < level.height; ++y)
        (stepX == 2 ? halveRow<2> : halveRow<1>)(larger.row(y * stepY), larger.row(y * stepY + stepY - 1), level.width,
                                                 &level.pixels[size_t(y) * size_t(level.width)]);
    findFilledBlocks(level);
}

Range solidColumnsOf(const Texture::Level& level)
{
    const auto isSolid = [](Pixel pixel) { return qAlpha(pixel) == 255; };
    const int middle = level.width / 2;
    std::ptrdiff_t left = middle;
    std::ptrdiff_t right = level.width - middle;
    for (int y = 0; y < level.height; ++y) {
        const Pixel* rightwards = level.row(y) + middle;
        const std::reverse_iterator leftwards(rightwards);
        right = std::find_if_not(rightwards, rightwards + right, isSolid) - rightwards;
        left = std::find_if_not(leftwards, leftwards + left, isSolid) - leftwards;
    }
    return {double(middle - left) / level.width, double(middle + right) / level.width};
}

} // namespace

Texture::Texture(const QImage& image, Wrap acrossX, Wrap alongY, double aspect, Filtering filtering)
    : m_halvingsX(halvingsFor(image.width(), filtering)), m_halvingsY(halvingsFor(image.height(), filtering)),
      m_wrapX(acrossX), m_wrapY(alongY), m_aspect(aspect), m_filtering(filtering),
      m_levels(size_t(m_halvingsX + 1) * size_t(m_halvingsY + 1))
{
    const QImage source =
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(width(), height(), Qt::IgnoreAspectRatio,
                    filtering == Filtering::Smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
    Level& full = m_levels.front().level;
    allocate(full, width(), height());
    for (int y = 0; y < height(); ++y)
        std::memcpy(&full.pixels[size_t(y) * size_t(width())], source.constScanLine(y),
                    size_t(width()) * sizeof(Pixel));
    findFilledBlocks(full);
    m_levels.front().ready = true;
    m_solidColumns = alongY == Wrap::Repeat ? solidColumnsOf(full) : Range();
    m_opaque = acrossX == Wrap::Repeat && m_solidColumns.size() == 1;
}

QSize Texture::sizeFor(QSizeF image, Filtering filtering)
{
    return {1 << halvingsFor(image.width(), filtering), 1 << halvingsFor(image.height(), filtering)};
}

const Texture::Level& Texture::level(int halvingsX, int halvingsY) const
{
    LazyLevel& lazy = m_levels[size_t(halvingsY) * size_t(m_halvingsX + 1) + size_t(halvingsX)];
    if (!lazy.ready.load(std::memory_order_acquire)) {
        std::call_once(lazy.made, [&] {
            const int stepX = halvingsX > 0 ? 2 : 1;
            const int stepY = halvingsY > 0 ? 2 : 1;
            halve(level(halvingsX + 1 - stepX, halvingsY + 1 - stepY), stepX, stepY, lazy.level);
            lazy.ready.store(true, std::memory_order_release);
        });
    }
    return lazy.level;
}

QImage Texture::toImage() const
{
    const auto* bytes = reinterpret_cast<const uchar*>(level(0, 0).pixels.data());
    return QImage(bytes, width(), height(), QImage::Format_ARGB32_Premultiplied).copy();
}

} // namespace chicane
