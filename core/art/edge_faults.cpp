// The seam report's checks of the artwork's edges.

#include "core/art/seam_report.h"

#include "core/art/texel_means.h"
#include "core/base/text.h"

namespace chicane {
namespace {

/// Counts the see-through texels that lie beside solid ones, and those of them that are much darker.
class FringeCount {
public:
    explicit FringeCount(const QImage& atlas) : m_atlas(atlas), m_reach(std::max(1, atlas.width() / 512)) {}

    void addTexel(QPoint at, const Outline& outline)
    {
        constexpr int seeThrough = 192;
        constexpr int faint = 32;
        constexpr int softestEdge = 16;
        const QRgb own = texel(at);
        // A premultiplied image, such as drawn SVG, keeps no colour where it is transparent.
        const int faintest = m_atlas.format() == QImage::Format_ARGB32_Premultiplied ? faint : 0;
        if (qAlpha(own) >= seeThrough || qAlpha(own) < faintest)
            return;
        const std::optional<QPoint> beside = solidNear(at, qAlpha(own) >= faint ? softestEdge : 1);
        if (!beside || !encloses(outline, centreOf(at)) || !encloses(outline, centreOf(*beside)))
            return;
        ++m_edge;
        if (const int light = qGray(texel(*beside)); qGray(own) < std::min(light * 6 / 10, light - 24))
            m_dark.push_back(centreOf(at));
    }

    int step() const { return m_reach; }
    double darkShare() const { return m_dark.size() < 8 ? 0 : double(m_dark.size()) / m_edge; }
    Vec2 darkPlace() const { return m_dark[m_dark.size() / 2]; }

private:
    std::optional<QPoint> solidNear(QPoint at, int furthest) const
    {
        constexpr int solid = 224;
        for (int away = 1; away <= furthest; away *= 2) {
            for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                if (const QPoint near = at + way * (away * m_reach); qAlpha(texel(near)) >= solid)
                    return near;
            }
        }
        return {};
    }

    Vec2 centreOf(QPoint at) const { return {(at.x() + 0.5) / m_atlas.width(), (at.y() + 0.5) / m_atlas.height()}; }

    QRgb texel(QPoint at) const
    {
        const QRgb stored = texelAt(m_atlas, at);
        return m_atlas.format() == QImage::Format_ARGB32_Premultiplied ? qUnpremultiply(stored) : stored;
    }

    const QImage& m_atlas;
    int m_reach;
    int m_edge = 0;
    std::vector<Vec2> m_dark;
};

/// How far from the straight's centre line its artwork goes on one side, if that is past the crop.
///
/// What runs evenly to the border of the straight's cell is padding or background, and not artwork.
std::optional<double> artworkPastCrop(const QImage& atlas, double widthInTexture, double side)
{
    constexpr double cellHalf = 0.14;
    constexpr double visibleContrast = 0.1;
    const double texel = 1.0 / atlas.height();
    const double crop = widthInTexture / 8;
    const auto row = [&](double away) {
        const double v = straightCentre() + side * away;
        return meanAlong(atlas, {0, v}, {1, v}, 256);
    };
    const double border = isDecal(widthInTexture) ? std::min(0.5, 1.1 * crop) : cellHalf;
    const Tone background = isDecal(widthInTexture) ? Tone{} : row(border);
    for (double away = border; away > crop + std::max(1.5 * texel, 0.01 * crop); away -= texel) {
        if (contrastBetween(row(away), background) > visibleContrast)
            return away + texel / 2;
    }
    return {};
}

} // namespace

void findFringes(const QImage& atlas, double widthInTexture, SeamReport& report)
{
    constexpr double visibleShare = 0.2;
    for (const AtlasRegion& region : regionsInUse(widthInTexture)) {
        const Bounds bounds = boundsOf(region.outline);
        FringeCount count(atlas);
        for (auto y = int(bounds.min.y * atlas.height()); y < bounds.max.y * atlas.height(); y += count.step()) {
            for (auto x = int(bounds.min.x * atlas.width()); x < bounds.max.x * atlas.width(); x += count.step())
                count.addTexel({x, y}, region.outline);
        }
        if (count.darkShare() > visibleShare && region.part != AtlasPart::Patch)
            report.push_back({SeamCheck::Kind::Fringe, region.part, true, count.darkShare(),
                              Text::tr("%1: dark fringe").arg(nameOf(region.part)),
                              Text::tr("See-through texels are dark, and games filter them into the edge. Spread the "
                                       "road's colour under them."),
                              Bounds::around(count.darkPlace(), 0.012)});
    }
}

void findCroppedArt(const QImage& atlas, double widthInTexture, SeamReport& report)
{
    for (const double side : {-1.0, 1.0}) {
        const std::optional<double> extent = artworkPastCrop(atlas, widthInTexture, side);
        if (!extent)
            continue;
        const double crop = widthInTexture / 8;
        report.push_back(
            {SeamCheck::Kind::Cropped, AtlasPart::Straight, true, (*extent - crop) / (2 * *extent),
             side < 0 ? Text::tr("Straight: cut off at the top") : Text::tr("Straight: cut off at the bottom"),
             Text::tr("The artwork goes on to a width in texture of %1.").arg(roundedNumber(8 * *extent, 2)),
             Bounds::between({0.44, straightCentre() + side * crop}, {0.56, straightCentre() + side * *extent})});
    }
}

} // namespace chicane
