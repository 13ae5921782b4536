#include "core/render/atlas.h"

#include <QPainter>

namespace chicane {
namespace {

/// The whole texels within a region. The atlas repeats, so a region may reach past its edges.
QImage cutRegion(const QImage& atlas, const Bounds& region)
{
    // Texels that the region only grazes belong to the space around the piece.
    constexpr double graze = 0.01;
    constexpr int longest = 4096;
    const QPoint first(int(std::ceil(region.min.x * atlas.width() - graze)),
                       int(std::ceil(region.min.y * atlas.height() - graze)));
    const QPoint end(int(std::floor(region.max.x * atlas.width() + graze)),
                     int(std::floor(region.max.y * atlas.height() + graze)));
    const QSize size = QSize(end.x() - first.x(), end.y() - first.y()).expandedTo({1, 1});

    QImage part(size.boundedTo({longest, longest}), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&part);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.scale(double(part.width()) / size.width(), double(part.height()) / size.height());
    painter.setBrushOrigin(-first);
    painter.fillRect(QRect({}, size), QBrush(atlas));
    return part;
}

/// Keeps the grain, but not wheel tracks and stains, which would show as a pattern when repeated.
QImage evenedOut(QImage image)
{
    const auto shrunk = [&](int side) {
        return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage blurred = shrunk(16).scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QRgb mean = shrunk(1).pixel(0, 0);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb own = image.pixel(x, y);
            const auto even = [&](int (*of)(QRgb)) {
                return std::clamp(of(own) - of(blurred.pixel(x, y)) + of(mean), 0, qAlpha(own));
            };
            image.setPixel(x, y, qRgba(even(qRed), even(qGreen), even(qBlue), qAlpha(own)));
        }
    }
    return image;
}

QImage mirroredTile(const QImage& quarter)
{
    QImage tile(quarter.size() * 2, quarter.format());
    QPainter painter(&tile);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const bool right : {false, true}) {
        for (const bool lower : {false, true})
            painter.drawImage(right ? quarter.width() : 0, lower ? quarter.height() : 0,
                              quarter.mirrored(right, lower));
    }
    return tile;
}

} // namespace

Atlas::Atlas(const QImage& image, double widthInTexture)
{
    const QImage source = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (size_t kind = 0; kind < pieceCount; ++kind) {
        for (const Vec2 corner : sage::atlasCorners(sage::PieceKind(kind), widthInTexture))
            m_regions[kind].include(corner);
        const QImage part = cutRegion(source, m_regions[kind]);
        m_pieces[kind] =
            sage::PieceKind(kind) == sage::PieceKind::Straight
                ? std::make_unique<Texture>(part.transformed(QTransform().rotate(90)).mirrored(true, false),
                                            Wrap::Transparent, Wrap::Repeat, 1)
                : std::make_unique<Texture>(part, Wrap::Clamp, Wrap::Clamp, 1);
    }
    const Bounds middle = Bounds::around(m_regions[size_t(sage::PieceKind::X)].centre(), plainRepeatWidths / 16);
    m_plain =
        std::make_unique<Texture>(mirroredTile(evenedOut(cutRegion(source, middle))), Wrap::Repeat, Wrap::Repeat, 1);
}

Vec2 Atlas::toPiece(sage::PieceKind kind, Vec2 uv) const
{
    const Bounds& region = m_regions[size_t(kind)];
    const Vec2 within{(uv.x - region.min.x) / region.size().x, (uv.y - region.min.y) / region.size().y};
    return kind == sage::PieceKind::Straight ? Vec2{within.y, within.x} : within;
}

} // namespace chicane
