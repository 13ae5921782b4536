#include "core/render/texture.h"

#include <algorithm>
#include <cmath>
#include <cstring>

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

Range solidColumnsOf(const MipLevel& level)
{
    const auto isSolid = [](Pixel pixel) { return qAlpha(pixel) == 255; };
    const int middle = level.width() / 2;
    std::ptrdiff_t left = middle;
    std::ptrdiff_t right = level.width() - middle;
    for (int y = 0; y < level.height(); ++y) {
        const Pixel* rightwards = level.row(y) + middle;
        const std::reverse_iterator leftwards(rightwards);
        right = std::find_if_not(rightwards, rightwards + right, isSolid) - rightwards;
        left = std::find_if_not(leftwards, leftwards + left, isSolid) - leftwards;
    }
    return {double(middle - left) / level.width(), double(middle + right) / level.width()};
}

} // namespace

Texture::Texture(const QImage& image, Wrap acrossX, Wrap alongY, double aspect, Filtering filtering)
    : m_halvingsX(halvingsFor(image.width(), filtering)), m_halvingsY(halvingsFor(image.height(), filtering)),
      m_wrapX(acrossX), m_wrapY(alongY), m_aspect(aspect), m_filtering(filtering),
      m_levels(size_t(m_halvingsX + 1) * size_t(m_halvingsY + 1) * 2)
{
    const QImage source =
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(width(), height(), Qt::IgnoreAspectRatio,
                    filtering == Filtering::Smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
    LazyLevel& full = m_levels.front();
    full.level = std::make_unique<MipLevel>(width(), height(), acrossX, alongY);
    for (int y = 0; y < height(); ++y)
        std::memcpy(full.level->row(y), source.constScanLine(y), size_t(width()) * sizeof(Pixel));
    full.level->finish();
    full.ready = full.level.get();
    m_solidColumns = alongY == Wrap::Transparent ? Range() : solidColumnsOf(*full.level);
    m_opaque = acrossX != Wrap::Transparent && m_solidColumns.size() == 1;
}

QSize Texture::sizeFor(QSizeF image, Filtering filtering)
{
    return {1 << halvingsFor(image.width(), filtering), 1 << halvingsFor(image.height(), filtering)};
}

const MipLevel& Texture::makeLevel(int halvingsX, int halvingsY, bool transposed) const
{
    LazyLevel& lazy = slot(halvingsX, halvingsY, transposed);
    std::call_once(lazy.made, [&] {
        const int columns = width() >> halvingsX;
        const int rows = height() >> halvingsY;
        if (transposed) {
            lazy.level = std::make_unique<MipLevel>(rows, columns, m_wrapY, m_wrapX);
            transposeInto(*lazy.level, level(halvingsX, halvingsY));
        } else {
            lazy.level = std::make_unique<MipLevel>(columns, rows, m_wrapX, m_wrapY);
            halveInto(*lazy.level, level(std::max(0, halvingsX - 1), std::max(0, halvingsY - 1)));
        }
        lazy.ready.store(lazy.level.get(), std::memory_order_release);
    });
    return *lazy.level;
}

QImage Texture::toImage() const
{
    const MipLevel& full = level(0, 0);
    return QImage(reinterpret_cast<const uchar*>(full.row(0)), width(), height(),
                  full.stride() * qsizetype(sizeof(Pixel)), QImage::Format_ARGB32_Premultiplied)
        .copy();
}

} // namespace chicane
