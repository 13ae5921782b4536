#include "core/render/drive_scene.h"

#include "core/render/road_bands.h"
#include "core/render/roadside.h"
#include "core/render/sky.h"

namespace chicane {
namespace {

constexpr double groundRepeatMetres = 16;
/// Over this last share of the draw distance things fade in, so that nothing pops.
constexpr double fadingShare = 0.18;

class DrivePainter {
public:
    DrivePainter(const DriveScene& scene, TextureStore& textures, DrawList& list)
        : m_scene(scene), m_lens(scene.camera.lens), m_textures(textures), m_list(list),
          m_road(scene.path, scene.camera)
    {
    }

    void paint()
    {
        std::vector<SeenObject> objects;
        if (m_scene.shading != Shading::Mask)
            objects = objectsSeen(m_scene.network, m_road, m_scene.camera, m_textures);
        if (m_scene.shading == Shading::Textured)
            addSky(m_list, m_scene.environment, m_lens, m_road.heading(), solidGroundTop(), m_textures);
        else
            m_list.addBox(m_list.frame(), m_scene.shading == Shading::Mask ? black : DrawList::wireBackground);

        auto object = objects.begin();
        const auto addObjectsBeyond = [&](double depth) {
            for (; object != objects.end() && object->depth >= depth; ++object)
                addObject(*object);
        };
        const double carDepth = m_scene.carWheel ? depthOfCar() : 0;
        for (auto strip = m_road.strips().rbegin(); strip != m_road.strips().rend(); ++strip) {
            if (strip->visible())
                addStrip(*strip);
            addObjectsBeyond(std::max(strip->near.depth, carDepth));
        }
        if (m_scene.carWheel && m_scene.shading == Shading::Textured)
            addCar(carDepth, *m_scene.carWheel);
        addObjectsBeyond(0);
    }

private:
    double opacityAt(double depth) const { return std::min(1.0, (1 - depth / m_lens.drawDistance) / fadingShare); }

    Vertex vertexAt(Vec2 at, Vec2 uv, double depth) const
    {
        return {at, uv, 1 / depth, m_scene.environment.fog * depth / m_lens.drawDistance, opacityAt(depth)};
    }

    /// The sky need not be drawn below this row.
    double solidGroundTop() const
    {
        double top = m_list.size.height();
        if (!m_textures.ground(m_scene.environment.ground).opaque() || m_road.strips().empty() ||
            m_road.strips().front().near.centre.y < top)
            return top;
        for (const Strip& strip : m_road.strips()) {
            if (opacityAt(strip.far.depth) == 1)
                top = std::min(top, strip.far.centre.y);
        }
        return top;
    }

    /// `corner(station, isRight)` gives each vertex.
    static Quad quadOn(const Strip& strip, const auto& corner)
    {
        Quad quad;
        quad.corners = {corner(strip.far, false), corner(strip.far, true), corner(strip.near, true),
                        corner(strip.near, false)};
        quad.clipBottom = strip.clipBottom;
        return quad;
    }

    void addStrip(const Strip& strip)
    {
        if (m_scene.shading == Shading::Textured)
            addGround(strip);
        if (!strip.stretch)
            return;
        if (m_scene.shading == Shading::Textured) {
            if (std::exchange(m_bandsFor, strip.stretch) != strip.stretch)
                m_bands = bandsOf(m_scene.network, strip.stretch->shape->id, m_textures);
            for (const Band& band : m_bands)
                addBand(strip, band);
            return;
        }
        Quad surface = quadOn(strip, [](const Station& station, bool right) {
            return Vertex{station.at(right ? station.halfWidth : -station.halfWidth)};
        });
        surface.colour = white;
        if (m_scene.shading == Shading::Mask)
            m_list.quads.push_back(surface);
        else
            m_list.addOutline(surface, DrawList::wireRoad);
    }

    void addGround(const Strip& strip)
    {
        // A lap holds a whole number of repeats, so that the ground has no seam at the start line.
        const double lap = m_scene.path.length();
        const double perMetre =
            m_scene.path.repeats() ? std::max(1.0, std::round(lap / groundRepeatMetres)) / lap : 1 / groundRepeatMetres;
        Quad quad = quadOn(strip, [&](const Station& station, bool right) {
            const double x = right ? m_list.size.width() : 0;
            const double offset = (x - station.centre.x) / station.scale;
            return vertexAt({x, station.centre.y}, {offset / groundRepeatMetres, station.distance * perMetre},
                            station.depth);
        });
        quad.texture = &m_textures.ground(m_scene.environment.ground);
        m_list.quads.push_back(quad);
    }

    void addBand(const Strip& strip, const Band& band)
    {
        // The quad reaches a little past the texture, whose transparent border then smooths the edge.
        const Vec2 lean = strip.far.centre - strip.near.centre;
        const double marginPixels = 1.5 + std::abs(lean.x / lean.y) / 2;
        Quad quad = quadOn(strip, [&](const Station& station, bool right) {
            const double bandPixels = band.width(station.halfWidth) * station.scale;
            const double margin = std::min(0.5, marginPixels / bandPixels + 0.5 / band.texture->width());
            const double across = right ? 1 + margin : -margin;
            return vertexAt(station.at(band.offsetAt(across, station.halfWidth) * strip.stretch->sign()),
                            {across, band.run.at(strip.stretch->toRoad(station.distance))}, station.depth);
        });
        quad.texture = band.texture;
        m_list.quads.push_back(quad);
    }

    void addObject(const SeenObject& object)
    {
        Quad& quad = m_list.addBillboard(object.box, *object.sprite, object.mirrored);
        quad.clipBottom = object.clipBottom;
        for (Vertex& corner : quad.corners)
            corner = vertexAt(corner.at, corner.uv, object.depth);
        if (m_scene.shading == Shading::Wireframe) {
            const Quad box = quad;
            m_list.quads.pop_back();
            m_list.addOutline(box, DrawList::wireObject);
        }
    }

    /// The car's rear axle sits at a fixed height in the picture, within reason for extreme cameras.
    double depthOfCar() const
    {
        constexpr double axleRow = 0.82;
        constexpr Range depths{2, 16};
        const double rowsBelowHorizon = std::max(1.0, axleRow * m_list.size.height() - m_lens.horizon);
        return std::max(depths.clamp(m_lens.focalLength * m_lens.height / rowsBelowHorizon), m_lens.nearLimit);
    }

    void addCar(double depth, double wheel)
    {
        constexpr double widthMetres = 1.8;
        constexpr double mostLean = radians(2.5);
        const Strip* strip = m_road.stripAt(depth);
        if (!strip)
            return;
        const Texture& sprite = m_textures.sprite(TextureStore::playerCar());
        const Station station = m_road.stationAt(*strip, depth);
        const Vec2 foot = station.at(m_scene.camera.offset);
        Quad& quad =
            m_list.addBillboard(standingBox({}, widthMetres / sprite.aspect() * station.scale, sprite), sprite);
        for (Vertex& corner : quad.corners)
            corner.at = Pose{foot, wheel * mostLean}.toPlan(corner.at);
    }

    const DriveScene& m_scene;
    const StageCamera& m_lens;
    TextureStore& m_textures;
    DrawList& m_list;
    UnrolledRoad m_road;
    const Stretch* m_bandsFor = nullptr;
    Bands m_bands;
};

} // namespace

DrawList buildDrawList(const DriveScene& scene, TextureStore& textures)
{
    DrawList list{scene.camera.size, scene.environment.haze.rgb, {}};
    list.quads.reserve(1024);
    if (!scene.path.empty())
        DrivePainter(scene, textures, list).paint();
    else if (scene.shading == Shading::Textured)
        addSky(list, scene.environment, scene.camera.lens, 0, list.size.height(), textures);
    else
        list.addBox(list.frame(), black);
    return list;
}

} // namespace chicane
