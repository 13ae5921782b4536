#include "core/formats/pictures.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QBuffer>

namespace chicane {

QByteArray pngOf(const QImage& image)
{
    // In Qt's terms a high quality is a low compression level, which is several times as fast for a tenth more bytes.
    constexpr int quality = 75;
    QBuffer buffer;
    return image.save(&buffer, "png", quality) ? buffer.data() : QByteArray();
}

Status savePng(const QImage& image, const QString& path)
{
    const QByteArray bytes = pngOf(image);
    if (bytes.isEmpty())
        return failure(aboutFile(path, {Text::tr("there is not enough memory for the picture")}));
    return writeFile(path, bytes);
}

} // namespace chicane
