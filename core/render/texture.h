#pragma once

#include "core/base/range.h"
#include "core/model/records.h"
#include "core/render/mip_level.h"

#include <QImage>

#include <atomic>
#include <memory>
#include <mutex>

namespace chicane {

/// An image with its smaller versions, which are halved separately along each axis. A road seen at a grazing angle
/// can then be blurred along its length and stay sharp across it. Safe to read from any thread.
class Texture {
public:
    /// The image is resampled to sides that are powers of two. `aspect` is its true width over its height.
    Texture(const QImage& image, Wrap acrossX, Wrap alongY, double aspect, Filtering filtering = Filtering::Smooth);

    /// The size that an image is resampled to.
    static QSize sizeFor(QSizeF image, Filtering filtering);

    /// Halved so many times on each axis; made on first use. A transposed level has the texture's columns for rows.
    const MipLevel& level(int halvingsX, int halvingsY, bool transposed = false) const
    {
        const MipLevel* ready = slot(halvingsX, halvingsY, transposed).ready.load(std::memory_order_acquire);
        return ready ? *ready : makeLevel(halvingsX, halvingsY, transposed);
    }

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

    Pixel mean() const { return *level(m_halvingsX, m_halvingsY).row(0); }
    QImage toImage() const;

private:
    struct LazyLevel {
        std::atomic<const MipLevel*> ready = nullptr; ///< Far quicker to ask than `made`.
        std::once_flag made;
        std::unique_ptr<MipLevel> level;
    };

    LazyLevel& slot(int halvingsX, int halvingsY, bool transposed) const
    {
        return m_levels[(size_t(halvingsY) * size_t(m_halvingsX + 1) + size_t(halvingsX)) * 2 + (transposed ? 1 : 0)];
    }
    const MipLevel& makeLevel(int halvingsX, int halvingsY, bool transposed) const;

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
