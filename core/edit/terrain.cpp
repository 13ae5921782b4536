#include "core/edit/terrain.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace chicane {

Result<Terrain> terrainFromImage(const QImage& image, Vec2 centre, double tallest)
{
    if (std::max(image.width(), image.height()) > limits::terrainColumns.max)
        return failure(Text::tr("a height grid may be at most %1 pixels a side").arg(limits::terrainColumns.max));
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale16);
    const Vec2 size = Vec2{grey.width() - 1.0, grey.height() - 1.0} * Terrain::spacing;
    Terrain terrain{roundTo(centre - size / 2, Terrain::spacing), double(grey.width()), {}};
    for (int row = grey.height() - 1; row >= 0; --row) {
        const auto* levels = reinterpret_cast<const std::uint16_t*>(grey.constScanLine(row));
        for (int column = 0; column < grey.width(); ++column)
            terrain.heights.append(float(roundTo(levels[column] * tallest / 0xffff, 0.01)));
    }
    return terrain;
}

double reliefOf(const Terrain& terrain)
{
    const auto [low, high] = std::minmax_element(terrain.heights.begin(), terrain.heights.end());
    return *high - *low;
}

Terrain withRelief(Terrain terrain, double relief)
{
    if (const double now = reliefOf(terrain); now > 0) {
        for (float& height : terrain.heights)
            height = float(roundTo(height * relief / now, 0.001));
    }
    return terrain;
}

} // namespace chicane
