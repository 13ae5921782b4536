#pragma once

#include "core/geometry/vec2.h"
#include "core/render/texture.h"

namespace chicane {

constexpr Pixel white = 0xffffffff;
constexpr Pixel black = 0xff000000;

// These take and give opaque colours.

inline Pixel mixColours(Pixel from, Pixel to, double fraction)
{
    const auto channel = [&](int (*of)(QRgb)) { return int(std::lround(mix<double>(of(from), of(to), fraction))); };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

inline Pixel multiplied(Pixel a, Pixel b)
{
    return qRgb(qRed(a) * qRed(b) / 255, qGreen(a) * qGreen(b) / 255, qBlue(a) * qBlue(b) / 255);
}

inline Pixel darkened(Pixel colour, double shade)
{
    return shade > 0 ? mixColours(colour, black, shade) : colour;
}

} // namespace chicane
