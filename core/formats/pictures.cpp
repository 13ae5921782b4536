#include "core/formats/pictures.h"

#include "core/base/files.h"

#include <QBuffer>
#include <QImageWriter>

namespace chicane {

Status savePng(const QImage& image, const QString& path)
{
    // In Qt's terms a high quality is a low compression level, which is several times as fast for a tenth more bytes.
    constexpr int quality = 75;
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setQuality(quality);
    if (!writer.write(image))
        return failure(aboutFile(path, {writer.errorString()}));
    return writeFile(path, buffer.data());
}

} // namespace chicane
