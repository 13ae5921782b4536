#pragma once

#include <QSize>

namespace chicane {

/// The screen that the preview stands for.
struct PreviewFrame {
    enum class Device { Pane, Wide, Standard, PhonePortrait, PhoneLandscape };

    Device device = Device::Pane;
    bool retro = false; ///< Few, large pixels.

    /// Its width over its height, or 0 if it takes the pane's shape.
    double aspect() const;

    /// The size to draw at for a view of this size, which is then scaled to fill it.
    QSize pixelsFor(QSizeF view, double viewPixelRatio, double mostPixelRatio) const;
};

} // namespace chicane
