#include "app/window/thumbnails.h"

#include "core/render/texture_store.h"

namespace chicane {

QImage Thumbnails::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    const Asset asset{QString::fromUtf8(QByteArray::fromHex(id.section(u'/', 1).toLatin1()))};
    const QSize box = requestedSize.isEmpty() ? QSize(64, 64) : requestedSize;

    QImage image;
    if (id.startsWith(u"road/")) {
        TextureStore textures;
        RoadType type;
        type.texture = asset;
        const QImage straight = textures.atlas(type).piece(sage::PieceKind::Straight).toImage();
        image = straight.copy(0, 0, straight.width(), straight.height() / 4)
                    .scaled(box, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    } else if (const Result<QImage> sprite = loadImage(asset, box)) {
        image = *sprite;
    } else {
        image = QImage(box, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::gray);
    }
    *size = image.size();
    return image;
}

} // namespace chicane
