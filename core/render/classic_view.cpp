#include "core/render/drive_scene.h"

#include "core/render/road_bands.h"
#include "core/render/side_roads.h"
#include "core/render/sky.h"

namespace chicane {
namespace {

class ClassicPainter {
public:
    ClassicPainter(const DriveScene& scene, TextureStore& textures, DrawList& list)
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
            addSky(m_list, m_scene.environment(), m_lens, m_road.heading(), solidGroundTop(), m_textures);

        const std::vector<SideRoad> sideRoads = sideRoadsOf(m_scene.network.document(), m_road);
        auto object = objects.begin();
        const auto addObjectsBeyond = [&](double depth) {
            for (; object != objects.end() && object->depth - nearEndOf(*object) >= depth; ++object)
                object->isBlock ? addBlock(*object) : addSprite(*object);
        };
        const double carDepth = m_scene.carWheel ? depthOfCar(m_scene.camera) : 0;
        for (auto strip = m_road.strips().rbegin(); strip != m_road.strips().rend(); ++strip) {
            if (strip->visible()) {
                addStrip(*strip);
                for (const SideRoad& side : sideRoads)
                    addSideRoad(*strip, side);
            }
            addObjectsBeyond(std::max(strip->near.depth, carDepth));
        }
        if (const Strip* under = m_road.stripAt(carDepth); under && m_scene.shading == Shading::Textured) {
            const Station station = m_road.stationAt(*under, carDepth);
            addCar(m_list, station.at(m_scene.camera.offset), station.scale, *m_scene.carWheel, m_textures);
        }
        addObjectsBeyond(0);
    }

private:
    /// How much nearer than its middle an object begins. It is drawn after all the ground that it stands on.
    double nearEndOf(const SeenObject& seen) const
    {
        const Object& object = m_scene.network.document()[seen.id];
        return seen.isBlock
                   ? std::min(seen.depth, m_scene.network.document()[object.type].block->depth * object.scale / 2)
                   : 0;
    }

    double opacityAt(double depth) const { return std::min(1.0, (1 - depth / m_lens.drawDistance) / fadingShare); }

    Vertex vertexAt(Vec2 at, Vec2 uv, double depth) const
    {
        return {at, uv, 1 / depth, m_scene.environment().fog * depth / m_lens.drawDistance, opacityAt(depth)};
    }

    /// The sky need not be drawn below this row.
    double solidGroundTop() const
    {
        double top = m_list.size.height();
        if (!m_textures.ground(m_scene.environment().ground).opaque() || m_road.strips().empty() ||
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
        m_list.quads.push_back(surface);
        if (m_scene.shading == Shading::Wireframe)
            m_list.outlineLast(DrawList::wireRoad);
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
        quad.texture = &m_textures.ground(m_scene.environment().ground);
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

    void addSprite(const SeenObject& object)
    {
        Quad& quad = m_list.addBillboard(object.box, *object.sprite, object.mirrored);
        quad.clipBottom = object.clipBottom;
        for (Vertex& corner : quad.corners)
            corner = vertexAt(corner.at, corner.uv, object.depth);
        if (m_scene.shading == Shading::Wireframe)
            m_list.outlineLast(DrawList::wireObject);
    }

    /// Its near end, and the side that faces the road. It stands square to the stage, whatever its heading.
    void addBlock(const SeenObject& seen)
    {
        const Object& object = m_scene.network.document()[seen.id];
        const ObjectType& type = m_scene.network.document()[object.type];
        const Vec2 half = Vec2{type.block->width, type.block->depth} * (object.scale / 2);
        const double height = type.height * object.scale;
        const double inner = seen.foot.at.x - std::copysign(half.x, seen.foot.at.x);
        const Range depths{std::max(seen.depth - half.y, m_lens.nearLimit),
                           std::min(seen.depth + half.y, m_lens.drawDistance - 0.01)};
        const auto addWall = [&](Vec2 from, Vec2 to, Range bays, double shade) {
            const auto corner = [&](Vec2 at, double bay, bool top) {
                const Station station =
                    m_road.stationAt(m_road.stripAt(at.y) ? *m_road.stripAt(at.y) : m_road.strips().back(), at.y);
                return vertexAt(station.at(at.x) - Vec2{0, top ? height * station.scale : 0},
                                {bay, top ? 0 : facadeRepeats(1, height).y}, at.y);
            };
            Quad& quad = m_list.quads.emplace_back();
            quad.corners = {corner(from, bays.min, true), corner(to, bays.max, true), corner(to, bays.max, false),
                            corner(from, bays.min, false)};
            quad.texture = seen.sprite;
            quad.tint = darkened(white, shade);
            quad.clipBottom = m_road.stripAt(depths.min) ? m_road.stripAt(depths.min)->clipBottom : seen.clipBottom;
            if (m_scene.shading == Shading::Wireframe)
                m_list.outlineLast(DrawList::wireObject);
        };
        const auto bayAt = [&](double depth) {
            return (depth - seen.depth + half.y) / (2 * half.y) * facadeRepeats(2 * half.y, height).x;
        };
        addWall({inner, depths.min}, {inner, depths.max}, {bayAt(depths.min), bayAt(depths.max)},
                seen.foot.at.x < 0 ? 0.08 : 0.36);
        if (depths.min > m_lens.nearLimit)
            addWall({inner, depths.min}, {2 * seen.foot.at.x - inner, depths.min},
                    {0, facadeRepeats(2 * half.x, height).x}, 0.2);
    }

    void addSideRoad(const Strip& strip, const SideRoad& side)
    {
        Polygon<Vertex> outline;
        for (const SideRoad::Point& point : side.on(strip)) {
            Vertex vertex = vertexAt(m_road.stationAt(strip, point.depth).at(point.offset), point.uv, point.depth);
            vertex.opacity *= m_scene.shading == Shading::Textured ? point.opacity : 1;
            outline.append(m_scene.shading == Shading::Textured ? vertex : Vertex{vertex.at});
        }
        if (outline.isEmpty())
            return;
        Quad look;
        look.colour = white;
        look.clipBottom = strip.clipBottom;
        if (m_scene.shading == Shading::Textured)
            look.texture = &m_textures.atlas(m_scene.network.document()[side.type]).piece(sage::PieceKind::Straight);
        if (m_scene.shading != Shading::Wireframe)
            m_list.addPolygon(outline, look);
        for (qsizetype i = 0; i < outline.size() && m_scene.shading == Shading::Wireframe; ++i)
            m_list.addLine(outline[i].at, outline[(i + 1) % outline.size()].at, 1, DrawList::wirePiece).clipBottom =
                strip.clipBottom;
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

void addClassicView(DrawList& list, const DriveScene& scene, TextureStore& textures)
{
    ClassicPainter(scene, textures, list).paint();
}

} // namespace chicane
