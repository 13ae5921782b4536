#include "app/models/thumbnails.h"

#include "core/base/text.h"
#include "core/render/texture_store.h"

#include <QPainter>

namespace chicane {
namespace {

QString thumbnailAddress(const QString& kind, const Asset& asset, const QStringList& details)
{
    const qint64 version = FileStamp::of(asset.path).replaced.toMSecsSinceEpoch();
    return QStringLiteral("image://thumbnails/%1/%2/%3/%4")
        .arg(kind, asset.path.toUtf8().toHex(), details.join(u'/'))
        .arg(version);
}

QImage roadThumbnail(const Asset& asset, double widthInTexture, QSize box)
{
    TextureStore textures;
    RoadType type;
    type.texture = asset;
    type.widthInTexture = widthInTexture;
    const QImage straight = textures.atlas(type).piece(sage::PieceKind::Straight).toImage();
    // As much of its length as it is wide, or the whole of a decal.
    const int rows = std::max(1, int(straight.height() * (widthInTexture > 1 ? 1 : widthInTexture / 4)));
    return straight.copy(0, 0, straight.width(), rows).scaled(box, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage spriteThumbnail(const Asset& asset, int poses, QSize box)
{
    const Result<QImage> strip = loadImage(asset, {box.width() * poses, box.height()});
    if (strip)
        return strip->copy(strip->width() * (poses / 2) / poses, 0, std::max(1, strip->width() / poses),
                           strip->height());
    QImage blank(box, QImage::Format_RGB32);
    blank.fill(Qt::gray);
    return blank;
}

QImage skyThumbnail(const Asset& backdrop, const QStringList& colours, QSize box)
{
    const auto colour = [&](int index) { return QColor(colours.value(index).toUInt()); };
    QImage image(box, QImage::Format_RGB32);
    QLinearGradient sky(0, 0, 0, box.height());
    sky.setStops({{0, colour(0)}, {1, colour(1)}});
    QPainter painter(&image);
    painter.fillRect(image.rect(), sky);
    if (const Result<QImage> land = loadImage(backdrop, {64 * box.width(), box.height() * 2 / 3}))
        painter.drawImage(-land->width() / 6, box.height() - land->height(), *land);
    return image;
}

} // namespace

QString thumbnailOf(const RoadType& type, const Document&)
{
    return thumbnailAddress("road", type.texture, {exactNumber(type.widthInTexture)});
}

QString thumbnailOf(const ObjectType& type, const Document& document)
{
    const ObjectType* part = type.isPrefab() ? document.find(type.parts.front().type) : nullptr;
    const ObjectType& shown = part ? *part : type;
    return thumbnailAddress("sprite", shown.sprite, {QString::number(shown.poses())});
}

QString thumbnailOf(const Environment& environment, const Document&)
{
    return thumbnailAddress("sky", environment.backdrops.isEmpty() ? Asset() : environment.backdrops.back().image,
                            {QString::number(environment.sky.rgb), QString::number(environment.haze.rgb)});
}

QImage Thumbnails::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    const QStringList parts = id.split(u'/');
    const Asset asset{QString::fromUtf8(QByteArray::fromHex(parts.value(1).toLatin1()))};
    const QSize box = requestedSize.isEmpty() ? QSize(64, 64) : requestedSize;
    QImage image;
    if (parts.front() == u"road")
        image = roadThumbnail(asset, parts.value(2, "1").toDouble(), box);
    else if (parts.front() == u"sky")
        image = skyThumbnail(asset, parts.mid(2), box);
    else
        image = spriteThumbnail(asset, parts.value(2, "1").toInt(), box);
    *size = image.size();
    return image;
}

} // namespace chicane
