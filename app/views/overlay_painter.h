#pragma once

#include "core/tools/overlay.h"

#include <QImage>

namespace chicane {

/// Draws in the image's device-independent pixels.
void paintOverlay(const Overlay& overlay, QImage& image);

} // namespace chicane
