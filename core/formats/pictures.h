#pragma once

#include "core/base/result.h"
#include "core/render/draw_list.h"

namespace chicane {

/// Empty if the image is.
QByteArray pngOf(const QImage& image);

/// Writes a PNG, whole or not at all.
Status savePng(const QImage& image, const QString& path);

} // namespace chicane
