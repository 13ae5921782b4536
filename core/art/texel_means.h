#pragma once

#include "core/geometry/vec2.h"

#include <QImage>

#include <array>

namespace chicane {

/// A premultiplied colour with its alpha last, from 0 to 1.
using Tone = std::array<double, 4>;

/// The largest difference in any channel.
inline double contrastBetween(const Tone& a, const Tone& b)
{
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]), std::abs(a[3] - b[3])});
}

/// As stored in a 32-bit image that repeats.
inline QRgb texelAt(const QImage& image, QPoint at)
{
    const auto within = [](int index, int side) {
        return index >= 0 && index < side ? index : (index % side + side) % side;
    };
    return reinterpret_cast<const QRgb*>(
        image.constScanLine(within(at.y(), image.height())))[within(at.x(), image.width())];
}

/// The mean of `count` filtered samples, evenly spread from one point of a repeating 32-bit image to another.
inline Tone meanAlong(const QImage& image, Vec2 from, Vec2 to, int count)
{
    Tone sum{};
    const auto add = [&](double x, double y, double weight) {
        if (weight < 1e-6)
            return;
        const QRgb stored = texelAt(image, {int(x), int(y)});
        const QRgb pixel = image.format() == QImage::Format_ARGB32_Premultiplied ? stored : qPremultiply(stored);
        const double share = weight / (255.0 * count);
        sum = {sum[0] + qRed(pixel) * share, sum[1] + qGreen(pixel) * share, sum[2] + qBlue(pixel) * share,
               sum[3] + qAlpha(pixel) * share};
    };
    for (int i = 0; i < count; ++i) {
        const Vec2 uv = mix(from, to, (i + 0.5) / count);
        const Vec2 at{uv.x * image.width() - 0.5, uv.y * image.height() - 0.5};
        const Vec2 first{std::floor(at.x), std::floor(at.y)};
        const Vec2 past = at - first;
        add(first.x, first.y, (1 - past.x) * (1 - past.y));
        add(first.x + 1, first.y, past.x * (1 - past.y));
        add(first.x, first.y + 1, (1 - past.x) * past.y);
        add(first.x + 1, first.y + 1, past.x * past.y);
    }
    return sum;
}

} // namespace chicane
