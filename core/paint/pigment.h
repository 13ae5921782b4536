#pragma once

#include "core/base/parallel.h"
#include "core/geometry/vec2.h"

#include <QColor>
#include <QImage>

#include <algorithm>

namespace chicane::paint {

/// 0 at `from`, 1 at `to` and an S-curve between. `from` may be the larger.
inline double ramp(double from, double to, double value)
{
    return eased((value - from) / (to - from));
}

/// How much of a texel lies in a shape when the texel's centre is `depth` inside the shape's outline.
inline double coverage(double depth, double texel)
{
    return std::clamp(depth / texel + 0.5, 0.0, 1.0);
}

/// An sRGB colour with straight alpha, kept unrounded while layers are added to it.
struct Pigment {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;

    static Pigment of(const QColor& colour) { return {colour.redF(), colour.greenF(), colour.blueF()}; }

    /// Lighter by the given fraction, or darker if it is negative.
    Pigment shaded(double change) const
    {
        const double gain = 1 + change;
        return {red * gain, green * gain, blue * gain, alpha};
    }

    /// Covered by `amount` (0 to 1) of another colour. Alpha stays as it is.
    Pigment coated(const Pigment& coat, double amount) const
    {
        return {red + (coat.red - red) * amount, green + (coat.green - green) * amount,
                blue + (coat.blue - blue) * amount, alpha};
    }

    Pigment withAlpha(double opacity) const { return {red, green, blue, opacity}; }

    QRgb rgba() const
    {
        const auto byte = [](double channel) { return qRound(std::clamp(channel, 0.0, 1.0) * 255); };
        return qRgba(byte(red), byte(green), byte(blue), byte(alpha));
    }
};

/// Asks `brush` for the Pigment at each texel's centre, given as a point within `extent`, on all cores.
/// Alpha is not premultiplied, so transparent texels keep their colour. An empty size gives a null image.
template <typename Brush>
QImage paintTexels(QSize size, QSizeF extent, const Brush& brush)
{
    QImage image(size, QImage::Format_ARGB32);
    auto* const texels = reinterpret_cast<QRgb*>(image.bits());
    parallelFor(image.height(), [&](int y) {
        QRgb* row = texels + std::ptrdiff_t(y) * size.width();
        const double down = (y + 0.5) * extent.height() / size.height();
        for (int x = 0; x < image.width(); ++x)
            row[x] = brush(QPointF((x + 0.5) * extent.width() / size.width(), down)).rgba();
    });
    return image;
}

} // namespace chicane::paint
