#include "core/render/rolling.h"

#include "core/base/parallel.h"
#include "core/geometry/pose.h"
#include "core/render/pixel_kernels.h"

namespace chicane {

void drawTurned(const Texture::Level& level, double angle, QImage& frame)
{
    constexpr int rowsAtOnce = 16;
    const Pose turned{Vec2{double(level.width), double(level.height)} / 2, angle};
    const Vec2 step = turned.toPlan({1, 0}) - turned.position;
    auto* pixels = reinterpret_cast<Pixel*>(frame.bits());
    parallelFor((frame.height() + rowsAtOnce - 1) / rowsAtOnce, [&](int band) {
        for (int row = band * rowsAtOnce; row < std::min(frame.height(), (band + 1) * rowsAtOnce); ++row) {
            const Vec2 start = turned.toPlan({0.5 - frame.width() / 2.0, row + 0.5 - frame.height() / 2.0});
            kernels::drawSlope(
                pixels + std::ptrdiff_t(row) * frame.width(), frame.width(),
                {&level, Wrap::Clamp, Wrap::Clamp, float(start.x), float(start.y), 1, float(step.x), float(step.y)},
                {});
        }
    });
}

} // namespace chicane
