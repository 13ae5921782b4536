#pragma once

#include "core/render/texture.h"

namespace chicane {

/// Some whole rows of a picture that is being drawn.
struct PixelRows {
    int first = 0;
    int end = 0;
    int width = 0;
    Pixel* pixels = nullptr; ///< Of the first row; the others follow.
    float* depths = nullptr; ///< The same of the depth buffer, if there is one.
};

/// Draws what is too fine and too plentiful to be quads. It is called for each band, from several threads at once.
class BandPainter {
public:
    BandPainter() = default;
    Q_DISABLE_COPY_MOVE(BandPainter)
    virtual ~BandPainter() = default;

    virtual void paint(const PixelRows& rows) const = 0;
};

using SharedPainter = std::shared_ptr<const BandPainter>;

} // namespace chicane
