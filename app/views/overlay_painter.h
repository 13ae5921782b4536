#pragma once

#include "app/views/theme.h"

#include <QImage>

namespace chicane {

/// Draws in the image's device-independent pixels.
void paintOverlay(const Overlay& overlay, Theme::Backdrop backdrop, QImage& image);

} // namespace chicane
