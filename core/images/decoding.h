#pragma once

#include "core/base/result.h"

#include <QImage>

namespace chicane {

constexpr int largestImageSide = 8192;

/// Decodes PNG, WebP, JPEG, SVG, TGA or DDS, whichever the bytes hold, to fit `box`. Without one, SVG is drawn at a
/// size that suits the preview. A file that stops short is refused, as it may still be being written.
Result<QImage> decodeImage(const QByteArray& bytes, QSize box = {});

/// Its true width over its height. Drawn SVG has pixels that are not square.
double aspectOf(const QImage& image);

// For the readers of single formats.
Status checkImageSize(qint64 width, qint64 height);
Error imageCutShort();

} // namespace chicane
