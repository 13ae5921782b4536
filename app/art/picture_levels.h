#pragma once

#include <QImage>

#include <bit>

namespace chicane {

/// The ways of looking at a picture, of which the last one asked for is kept.
class PictureLevels {
public:
    enum class Channels { Both, Alpha, Colour };

    const QImage& source() const { return m_source; }
    void setSource(const QImage& image) { m_source = image; }

    int lastLevel() const
    {
        return std::max(0, int(std::bit_width(unsigned(std::max(m_source.width(), m_source.height())))) - 1);
    }
    QSize sizeAt(int level) const
    {
        return QSize(m_source.width() >> level, m_source.height() >> level).expandedTo({1, 1});
    }

    /// A mip level of the whole picture, as a game would make it, but no larger than `most`.
    const QImage& view(Channels channels, int level, QSize most);

private:
    QImage m_source;
    QImage m_view;
    std::tuple<qint64, Channels, QSize> m_viewIsOf;
};

} // namespace chicane
