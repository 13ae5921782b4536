#include "core/images/tga.h"

#include "core/base/text.h"
#include "core/images/decoding.h"

#include <QtEndian>
#include <stb/stb_image.h>

namespace chicane {
namespace {

struct TgaHeader {
    static constexpr qsizetype size = 18;

    const QByteArray& bytes;

    int byteAt(qsizetype offset) const { return uchar(bytes[offset]); }
    int wordAt(qsizetype offset) const { return qFromLittleEndian<quint16>(bytes.constData() + offset); }

    int paletteKind() const { return byteAt(1); }
    int imageKind() const { return byteAt(2) & ~8; }
    bool runLength() const { return (byteAt(2) & 8) != 0; }
    int width() const { return wordAt(12); }
    int height() const { return wordAt(14); }
    int pixelBytes() const { return (byteAt(16) + 7) / 8; }
    bool rightToLeft() const { return (byteAt(17) & 0x10) != 0; }
    qsizetype firstPixel() const { return size + byteAt(0) + paletteKind() * wordAt(5) * ((byteAt(7) + 7) / 8); }
};

/// stb makes up the pixels that a file lacks.
bool holdsEveryPixel(const TgaHeader& header)
{
    qsizetype pixels = qsizetype(header.width()) * header.height();
    qsizetype at = header.firstPixel();
    if (!header.runLength())
        return at + pixels * header.pixelBytes() <= header.bytes.size();
    while (pixels > 0 && at < header.bytes.size()) {
        const int packet = header.byteAt(at);
        const int count = (packet & 0x7f) + 1;
        at += 1 + (packet >= 0x80 ? 1 : count) * header.pixelBytes();
        pixels -= count;
    }
    return pixels <= 0 && at <= header.bytes.size();
}

} // namespace

bool isTga(const QByteArray& bytes)
{
    if (bytes.size() < TgaHeader::size)
        return false;
    const TgaHeader header{bytes};
    const bool knownKind = header.paletteKind() == 1
                               ? header.imageKind() == 1
                               : header.paletteKind() == 0 && (header.imageKind() == 2 || header.imageKind() == 3);
    return knownKind && header.pixelBytes() >= 1 && header.pixelBytes() <= 4;
}

Result<QImage> readTga(const QByteArray& bytes)
{
    if (!isTga(bytes))
        return failure(Text::tr("not a TGA image"));
    const TgaHeader header{bytes};
    if (const Status fits = checkImageSize(header.width(), header.height()); !fits)
        return failure(fits.error());
    if (!holdsEveryPixel(header))
        return failure(imageCutShort());

    int width = 0;
    int height = 0;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), int(bytes.size()),
                                            &width, &height, nullptr, STBI_rgb_alpha);
    if (!pixels)
        return failure(Text::tr("the TGA is damaged, or of a kind that cannot be read"));
    QImage image(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    return header.rightToLeft() ? image.mirrored(true, false) : image;
}

} // namespace chicane
