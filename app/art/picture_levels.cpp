#include "app/art/picture_levels.h"

namespace chicane {
namespace {

QImage channelsOf(const QImage& image, PictureLevels::Channels channels)
{
    if (channels == PictureLevels::Channels::Both)
        return image;
    QImage part = image.convertToFormat(channels == PictureLevels::Channels::Alpha ? QImage::Format_Alpha8
                                                                                   : QImage::Format_ARGB32);
    if (channels == PictureLevels::Channels::Colour)
        return part.convertToFormat(QImage::Format_RGB32);
    part.reinterpretAsFormat(QImage::Format_Grayscale8);
    return part;
}

} // namespace

const QImage& PictureLevels::view(Channels channels, int level, QSize most)
{
    const QSize size = sizeAt(level).boundedTo(most).expandedTo({1, 1});
    if (const std::tuple wanted(m_source.cacheKey(), channels, size); std::exchange(m_viewIsOf, wanted) != wanted)
        m_view = channelsOf(m_source, channels).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return m_view;
}

} // namespace chicane
