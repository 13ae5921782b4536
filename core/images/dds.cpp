#include "core/images/dds.h"

#include "core/base/text.h"
#include "core/images/decoding.h"

#include <QtEndian>
#include <squish.h>

namespace chicane {

bool isDds(const QByteArray& bytes)
{
    return bytes.startsWith("DDS ");
}

Result<QImage> readDds(const QByteArray& bytes)
{
    constexpr qsizetype headerBytes = 128;
    if (bytes.size() < headerBytes)
        return failure(imageCutShort());
    const auto height = qFromLittleEndian<quint32>(bytes.constData() + 12);
    const auto width = qFromLittleEndian<quint32>(bytes.constData() + 16);
    if (const Status fits = checkImageSize(width, height); !fits)
        return failure(fits.error());

    const QByteArray code = bytes.sliced(84, 4);
    const qsizetype kind = QByteArrayList{"DXT1", "DXT2", "DXT3", "DXT4", "DXT5"}.indexOf(code);
    if (kind < 0) {
        const QString found = code[0] == 0 ? Text::tr("uncompressed") : quoted(QString::fromLatin1(code));
        return failure(Text::tr("this DDS is %1; save it as DXT1, DXT3 or DXT5").arg(found));
    }
    const int blocks = kind == 0 ? squish::kDxt1 : kind <= 2 ? squish::kDxt3 : squish::kDxt5;
    if (bytes.size() - headerBytes < squish::GetStorageRequirements(int(width), int(height), blocks))
        return failure(imageCutShort());

    // DXT2 and DXT4 are DXT3 and DXT5 with premultiplied colours.
    QImage image(int(width), int(height),
                 kind % 2 == 1 ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBA8888);
    squish::DecompressImage(image.bits(), image.width(), image.height(), bytes.constData() + headerBytes, blocks);
    return image;
}

} // namespace chicane
