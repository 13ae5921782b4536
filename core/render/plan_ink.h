#pragma once

#include "core/render/texture.h"

namespace chicane {

/// `colour` over `under`, by a weight from 0 to 256. Both are opaque.
inline Pixel inked(Pixel under, Pixel colour, std::uint32_t weight)
{
    constexpr Pixel redAndBlue = 0x00ff00ff;
    constexpr Pixel green = 0x0000ff00;
    const auto blend = [&](Pixel channels) {
        return ((colour & channels) * weight + (under & channels) * (256 - weight)) >> 8 & channels;
    };
    return 0xff000000 | blend(redAndBlue) | blend(green);
}

} // namespace chicane
