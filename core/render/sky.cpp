#include "core/render/sky.h"

#include "core/geometry/dice.h"

namespace chicane {
namespace {

struct Star {
    double bearing;
    double elevation;
    double size;
    double flicker;
};

const std::vector<Star>& allStars()
{
    static const std::vector<Star> stars = [] {
        constexpr std::uint64_t count = 420;
        std::vector<Star> made;
        for (std::uint64_t i = 0; i < count; ++i) {
            Dice dice{i};
            made.push_back({dice.between(0, 2 * pi), dice.between(0.05, 1.2), 1.3 + 2 * std::pow(dice.share(), 4),
                            dice.between(1, 4)});
        }
        return made;
    }();
    return stars;
}

class SkyPainter {
public:
    SkyPainter(DriveFrame& frame, double bottom)
        : m_list(frame.list), m_around(frame.around), m_textures(frame.trackside.textures),
          m_lens(frame.scene.camera.lens), m_bottom(bottom), m_seconds(frame.scene.moment.seconds),
          m_pixel((m_list.size.height() - 2 * frame.scene.camera.overscan) / StageCamera::referenceRows),
          m_heading(frame.scene.path.empty()
                        ? 0
                        : frame.scene.path.headingOverLaps(frame.scene.camera.distance) + frame.scene.camera.yaw)
    {
    }

    void paint()
    {
        const double hazeTop = m_lens.horizon - 0.62 * m_lens.focalLength;
        const double hazeMiddle = mix(hazeTop, m_lens.horizon, 0.6);
        addGradient({0, hazeTop}, m_around.sky, 0, 0);
        addGradient({hazeTop, hazeMiddle}, m_around.sky, 0, 0.45);
        addGradient({hazeMiddle, m_lens.horizon}, m_around.sky, 0.45, 1);
        if (m_around.stars > 0)
            addStars();
        for (const auto& [environment, weight] : m_around.shares)
            addMoon(*environment, weight);
        addLand();
        for (const auto& [backdrop, opacity] : blendedBackdrops())
            addBackdrop(backdrop, opacity);
    }

private:
    void addGradient(Range rows, Pixel colour, double fogAtTop, double fogAtBottom)
    {
        if (rows.size() <= 0)
            return;
        Quad& quad = m_list.addBox({{0, rows.min}, {double(m_list.size.width()), rows.max}}, colour);
        quad.clipBottom = m_bottom;
        for (Vertex& corner : quad.corners)
            corner.fog = corner.at.y == rows.min ? fogAtTop : fogAtBottom;
    }

    /// Level land from the draw distance out to the horizon, and whatever shows past the foot of a hill.
    void addLand()
    {
        Pixel land = black;
        for (const auto& [ground, opacity] : m_around.grounds())
            land = mixColours(land, m_textures.ground(ground).mean(), opacity);
        land = multiplied(multiplied(land, m_around.groundTint), m_around.lighting.light);
        const double top = m_lens.horizon + m_lens.height * m_lens.focalLength / m_lens.drawDistance;
        addGradient({m_lens.horizon, top}, land, mix(m_around.fog, 1.0, m_around.fog), m_around.fog);
        addGradient({top, double(m_list.size.height())}, land, m_around.fog, m_around.fog / 2);
    }

    Vec2 pixelOf(double bearing, double elevation) const
    {
        return {m_list.size.width() / 2.0 + wrapAngle(bearing - m_heading) * m_lens.focalLength,
                m_lens.horizon - elevation * m_lens.focalLength};
    }

    Quad& addPicture(const Bounds& box, const Texture& picture, Pixel tint, double opacity)
    {
        Quad& quad = m_list.addBillboard(box, picture);
        quad.clipBottom = m_bottom;
        quad.tint = tint;
        quad.takeAtmosphere({.at = {}, .opacity = opacity});
        return quad;
    }

    void addStars()
    {
        for (const Star& star : allStars()) {
            const Bounds box =
                Bounds::around(pixelOf(star.bearing, star.elevation), std::max(1.2, star.size * m_pixel));
            const double flicker = 0.75 + 0.25 * std::sin(m_seconds * star.flicker + 40 * star.bearing);
            if (box.overlaps(m_list.frame()))
                addPicture(box, softSpot(), white, m_around.stars * flicker * std::min(1.0, star.elevation / 0.3));
        }
    }

    void addMoon(const Environment& environment, double weight)
    {
        constexpr double apparentRadius = 0.13;
        if (!environment.moon.path.isEmpty())
            addPicture(Bounds::around(pixelOf(radians(environment.moonBearing), radians(environment.moonHeight)),
                                      apparentRadius * m_lens.focalLength),
                       m_textures.sprite(environment.moon), white, weight);
    }

    /// A layer that two environments share changes its tint and stays solid. The others fade.
    std::vector<std::pair<Backdrop, double>> blendedBackdrops() const
    {
        std::vector<std::pair<Backdrop, double>> layers;
        for (const auto& [environment, weight] : m_around.shares) {
            const auto earlier = std::ssize(layers);
            for (const Backdrop& backdrop : environment->backdrops) {
                const auto same = std::find_if(layers.begin(), layers.begin() + earlier, [&](const auto& layer) {
                    return layer.first.image == backdrop.image && layer.first.parallax == backdrop.parallax;
                });
                if (same == layers.begin() + earlier) {
                    layers.emplace_back(backdrop, weight);
                    continue;
                }
                const double share = weight / (same->second += weight);
                same->first.tint = {mixColours(same->first.tint.rgb, backdrop.tint.rgb, share)};
                same->first.rise = mix(same->first.rise, backdrop.rise, share);
                same->first.waterline = mix(same->first.waterline, backdrop.waterline, share);
            }
        }
        return layers;
    }

    /// Repeats a picture across the frame, with one of its left edges at `left`.
    void addRepeated(const Texture& picture, double left, double width, Range rows, Pixel tint, double opacity)
    {
        for (auto repeat = std::llround(-std::ceil(left / width)); left + double(repeat) * width < m_list.size.width();
             ++repeat) {
            const double x = left + double(repeat) * width;
            addPicture({{x, rows.min}, {x + width, rows.max}}, picture, tint, opacity);
        }
    }

    void addBackdrop(const Backdrop& backdrop, double opacity)
    {
        const double width = 2 * pi * m_lens.focalLength;
        if (backdrop.image.path.isEmpty() || width < 16)
            return;
        const Texture& picture = m_textures.panorama(backdrop.image);
        const double height = width / picture.aspect();
        const double waterline = m_lens.horizon - backdrop.rise * m_pixel;
        const double north = m_list.size.width() / 2.0 - m_heading * backdrop.parallax * m_lens.focalLength;
        // One row further, so that its soft lower edge does not let the sky through.
        const Range water{waterline, waterline + (1 - backdrop.waterline) * height + 1};
        addRepeated(picture, north, width, {waterline - backdrop.waterline * height, water.max}, backdrop.tint.rgb,
                    opacity);
        if (backdrop.waterline == 1)
            return;

        // Nearer highlights are larger, and drift faster and the other way from their neighbours.
        constexpr std::array<double, 5> bandEdges{0.02, 0.14, 0.34, 0.62, 1};
        const Texture& glints = m_textures.panorama(Asset::bundled(u"surfaces/glints.svg"));
        for (size_t band = 1; band < bandEdges.size(); ++band) {
            const double drift = m_seconds * double(band) * (band % 2 == 0 ? -2.5 : 3.5) * m_pixel;
            addRepeated(glints, north + drift, width / double(9 - band),
                        {mix(water.min, water.max, bandEdges[band - 1]), mix(water.min, water.max, bandEdges[band])},
                        backdrop.tint.rgb, 0.8 * opacity);
        }
    }

    DrawList& m_list;
    const Surroundings& m_around;
    TextureStore& m_textures;
    const StageCamera& m_lens;
    double m_bottom;
    double m_seconds;
    double m_pixel; ///< How many of the picture's pixels make one of a picture 600 high.
    double m_heading;
};

} // namespace

void addSky(DriveFrame& frame, double bottom)
{
    SkyPainter(frame, bottom).paint();
}

} // namespace chicane
