#include "core/render/look.h"

namespace chicane {
namespace {

Texture softTexture(int width, int height, Wrap acrossX)
{
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 fromMiddle{acrossX == Wrap::Repeat ? 0 : (2.0 * x + 1) / width - 1, (2.0 * y + 1) / height - 1};
            const int level = int(255 * std::pow(eased(1 - norm(fromMiddle)), 1.6));
            image.setPixel(x, y, qRgba(level, level, level, level));
        }
    }
    return {image, acrossX, Wrap::Transparent, 1};
}

} // namespace

const Texture& softSpot()
{
    static const Texture spot = softTexture(64, 64, Wrap::Transparent);
    return spot;
}

const Texture& softLine()
{
    static const Texture line = softTexture(2, 8, Wrap::Repeat);
    return line;
}

} // namespace chicane
