#include "core/images/decoding.h"

#include "core/base/text.h"
#include "core/images/dds.h"
#include "core/images/tga.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace chicane {
namespace {

QSize drawnSvgSize(QSize natural)
{
    // A sprite is at most about a screen high; panoramas and atlases say by their size that they need more.
    const int longest = std::max(natural.width(), natural.height());
    const int wanted = longest >= 2048 ? std::min(longest, 4096) : std::clamp(longest * 3, 256, 1024);
    const QSize size = natural.scaled(wanted, wanted, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {int(qNextPowerOfTwo(quint32(size.width() * 0.85))), int(qNextPowerOfTwo(quint32(size.height() * 0.85)))};
}

QSize fittedInto(QSize box, QSize natural)
{
    return natural.scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Records in the resolution by how much the pixels are not square.
QImage withShape(QImage image, QSize shape)
{
    image.setDotsPerMeterX(int(std::clamp(1e4 * image.width() / shape.width(), 1.0, 1e9)));
    image.setDotsPerMeterY(int(std::clamp(1e4 * image.height() / shape.height(), 1.0, 1e9)));
    return image;
}

/// Qt fills the rest of a cut JPEG with grey, and libpng complains of a cut PNG on stderr.
bool lacksItsEnd(const QByteArray& format, const QByteArray& bytes)
{
    if (format != "jpeg")
        return format == "png" && bytes.lastIndexOf("IEND") < 0;
    // The segments before the first scan are stepped over, as a thumbnail in one has an end marker of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at + 1] != '\xda')
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xff\xd9", at) < 0;
}

Result<QImage> drawSvg(QImageReader& reader, QSize box)
{
    const QSize natural = reader.size();
    if (natural.isEmpty())
        return failure(Text::tr("the SVG is damaged or has no size"));
    reader.setScaledSize(box.isEmpty() ? drawnSvgSize(natural) : fittedInto(box, natural));
    const QImage image = reader.read();
    if (image.isNull())
        return failure(reader.errorString());
    return withShape(image, natural);
}

Result<QImage> readPixels(QImageReader& reader, const QByteArray& bytes)
{
    if (isDds(bytes))
        return readDds(bytes);
    if (isTga(bytes))
        return readTga(bytes);
    if (reader.format().isEmpty())
        return failure(Text::tr("not a PNG, WebP, JPEG, SVG, TGA or DDS image"));
    if (lacksItsEnd(reader.format(), bytes))
        return failure(imageCutShort());
    if (const QSize size = reader.size(); size.isValid()) {
        if (const Status fits = checkImageSize(size.width(), size.height()); !fits)
            return failure(fits.error());
    }
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return failure(Text::tr("the image is damaged or cut short"));
    return image;
}

} // namespace

Result<QImage> decodeImage(const QByteArray& bytes, QSize box)
{
    if (bytes.isEmpty())
        return failure(Text::tr("the file is empty"));
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    // Qt knows SVG only by its first few bytes, and so misses one that starts with a doctype or is in UTF-16.
    const bool markup =
        QImageReader::imageFormat(&buffer).isEmpty() && bytes.left(4096).replace('\0', "").contains("<svg");
    QImageReader reader(&buffer, markup ? "svg" : "");
    if (reader.format().startsWith("svg"))
        return drawSvg(reader, box);
    return readPixels(reader, bytes).map([&](QImage image) {
        const QSize natural = image.size();
        if (!box.isEmpty())
            image = image.scaled(fittedInto(box, natural), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return withShape(std::move(image), natural);
    });
}

double aspectOf(const QImage& image)
{
    return double(image.width()) * image.dotsPerMeterY() / (double(image.height()) * image.dotsPerMeterX());
}

Status checkImageSize(qint64 width, qint64 height)
{
    if (std::min(width, height) < 1)
        return failure(Text::tr("the image has no pixels"));
    if (std::max(width, height) > largestImageSide)
        return failure(Text::tr("the image is larger than %1 pixels a side").arg(largestImageSide));
    return {};
}

Error imageCutShort()
{
    return {Text::tr("the file ends before the image does")};
}

} // namespace chicane
