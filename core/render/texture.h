#pragma once

#include "core/base/range.h"
#include "core/model/records.h"

#include <QImage>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace chicane {

/// Premultiplied ARGB.
using Pixel = std::uint32_t;

/// What lies past a texture's edges.
enum class Wrap { Repeat, Transparent, Clamp };

/// An image with its smaller versions, which are halved separately along each axis. A road seen at a grazing angle
/// can then be blurred along its length and stay sharp across it. Safe to read from any thread.
class Texture {
public:
    /// Vector code may read this many pixels past the end of a level.
    static constexpr int slack = 64;

    struct Level {
        int width = 0;
        int height = 0;
        std::vector<Pixel> pixels;
        /// For each row, a bit for each block of columns that is not wholly transparent.
        std::vector<std::uint64_t> filledBlocks;

        int blockWidth() const { return std::max(16, width / 64); }

        const Pixel* row(int y) const { return pixels.data() + std::ptrdiff_t(y) * width; }
    };

    /// The image is resampled to sides that are powers of two. `aspect` is its true width over its height.
    Texture(const QImage& image, Wrap acrossX, Wrap alongY, double aspect, Filtering filtering = Filtering::Smooth);

    /// The size that an image is resampled to.
    static QSize sizeFor(QSizeF image, Filtering filtering);

    /// Halved so many times on each axis; made on first use.
    const Level& level(int halvingsX, int halvingsY) const;

    int mostHalvingsX() const { return m_halvingsX; }
    int mostHalvingsY() const { return m_halvingsY; }
    int width() const { return 1 << m_halvingsX; }
    int height() const { return 1 << m_halvingsY; }
    Wrap wrapX() const { return m_wrapX; }
    Wrap wrapY() const { return m_wrapY; }
    double aspect() const { return m_aspect; }
    Filtering filtering() const { return m_filtering; }

    /// Whether every sample covers what is behind it, wherever it is taken.
    bool opaque() const { return m_opaque; }

    /// The columns around the middle that are opaque in every row, as shares of the width. Empty if there are none.
    Range solidColumns() const { return m_solidColumns; }

    Pixel mean() const { return level(m_halvingsX, m_halvingsY).pixels.front(); }
    QImage toImage() const;

private:
    struct LazyLevel {
        std::once_flag made;
        std::atomic<bool> ready = false; ///< Far quicker to ask than `made`.
        Level level;
    };

    int m_halvingsX;
    int m_halvingsY;
    Wrap m_wrapX;
    Wrap m_wrapY;
    double m_aspect;
    Filtering m_filtering;
    bool m_opaque = false;
    Range m_solidColumns;
    mutable std::vector<LazyLevel> m_levels;
};

} // namespace chicane
