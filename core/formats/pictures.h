#pragma once

#include "core/base/result.h"
#include "core/render/draw_list.h"

namespace chicane {

/// Writes a PNG, whole or not at all.
Status savePng(const QImage& image, const QString& path);

} // namespace chicane
