#include "core/render/classic_trackside.h"
#include "core/render/road_bands.h"
#include "core/render/roadside.h"
#include "core/render/side_roads.h"
#include "core/render/sky.h"

namespace chicane {
namespace {

class ClassicPainter {
public:
    explicit ClassicPainter(DriveFrame& frame)
        : m_frame(frame), m_scene(frame.scene), m_lens(m_scene.camera.lens), m_textures(frame.trackside.textures),
          m_list(frame.list), m_canvas(frame), m_road(m_canvas.road()), m_trackside(frame, m_canvas)
    {
        for (const auto& [ground, opacity] : frame.around.grounds())
            m_grounds.append({&m_textures.ground(ground), 0, Depth::Ignored, 0, opacity, frame.around.groundTint});
    }

    void paint()
    {
        const bool textured = m_scene.shading == Shading::Textured;
        std::vector<SeenObject> objects;
        if (m_scene.shading != Shading::Mask)
            objects = objectsSeen(m_scene, m_road, m_textures);
        if (textured)
            addSky(m_frame, solidGroundTop());
        if (m_road.strips().empty())
            return;
        m_trackside.addFarEnd();

        const std::vector<SideRoad> sideRoads = sideRoadsOf(m_scene.network.document(), m_road);
        auto object = objects.begin();
        const auto addObjectsBeyond = [&](double depth) {
            for (; object != objects.end() && object->depth - nearEndOf(*object) >= depth; ++object)
                addObject(*object);
        };
        for (auto strip = m_road.strips().rbegin(); strip != m_road.strips().rend(); ++strip) {
            if (textured && coversARow(*strip))
                addGround(*strip);
            if (textured ? coversARow(*strip) : strip->visible())
                addRoad(*strip, sideRoads);
            if (strip->stretch) {
                m_trackside.addRibbons(*strip, Ribbon::Tier::Upright);
                m_trackside.addHills(*strip);
                m_trackside.addCrossings(*strip);
            }
            addObjectsBeyond(strip->near.depth);
        }
        addObjectsBeyond(-std::numeric_limits<double>::infinity());
    }

private:
    /// How much nearer than its middle an object begins. It is drawn after all the ground that it stands on.
    static double nearEndOf(const SeenObject& seen)
    {
        if (seen.motion)
            return seen.motion->isPlayer ? seen.depth : 0.12 * seen.depth;
        return std::min(seen.depth, seen.halfFootprint().y);
    }

    bool coversARow(const Strip& strip) const
    {
        const int rows = m_list.size.height();
        return firstPixelFrom(strip.far.centre.y, rows) <
               firstPixelFrom(std::min(strip.near.centre.y, strip.clipBottom), rows);
    }

    /// The sky need not be drawn below this row.
    double solidGroundTop() const
    {
        double top = m_list.size.height();
        if (!m_grounds.front().texture->opaque() || m_road.strips().empty() ||
            m_road.strips().front().near.centre.y < top)
            return top;
        for (const Strip& strip : m_road.strips()) {
            if (m_canvas.opacityAt(strip.far.depth) == 1)
                top = std::min(top, strip.far.centre.y);
        }
        return top;
    }

    void addGround(const Strip& strip)
    {
        // A lap holds a whole number of repeats, so that the ground has no seam at the start line.
        const double lap = m_scene.path.length();
        const double perMetre =
            m_scene.path.repeats() ? std::max(1.0, std::round(lap / groundRepeatMetres)) / lap : 1 / groundRepeatMetres;
        for (const Look& look : m_grounds) {
            m_canvas.add(strip.near, strip.far, strip.clipBottom, look, [&](const Station& station, bool right) {
                const double x = right ? m_list.size.width() : 0;
                const double offset = (x - station.centre.x) / station.scale;
                return m_canvas.vertexAt({x, station.centre.y},
                                         {offset / groundRepeatMetres, station.distance * perMetre}, station.depth,
                                         look);
            });
        }
    }

    const Bands& bandsOn(const Stretch& stretch)
    {
        if (std::exchange(m_bandsFor, &stretch) != &stretch)
            m_bands = bandsOf(m_scene.network, stretch.shape->id, m_textures);
        return m_bands;
    }

    void addRoad(const Strip& strip, const std::vector<SideRoad>& sideRoads)
    {
        if (strip.stretch) {
            m_trackside.addRibbons(strip, Ribbon::Tier::Water);
            m_scene.shading == Shading::Textured ? addBands(strip) : addPlainSurface(strip);
        }
        for (const SideRoad& side : sideRoads)
            addSideRoad(strip, side);
        if (strip.stretch)
            m_trackside.addRibbons(strip, Ribbon::Tier::Flat);
    }

    void addPlainSurface(const Strip& strip)
    {
        m_canvas.add(strip.near, strip.far, strip.clipBottom, {.colour = white, .shines = true},
                     [](const Station& station, bool right) {
                         return Vertex{station.at(right ? station.halfWidth : -station.halfWidth)};
                     });
        if (m_scene.shading == Shading::Wireframe)
            m_list.outlineLast(DrawList::wireRoad);
    }

    void addBands(const Strip& strip)
    {
        // The quad reaches a little past the texture, whose transparent border then smooths the edge.
        const Vec2 lean = strip.far.centre - strip.near.centre;
        const double marginPixels = 1.5 + std::abs(lean.x / lean.y) / 2;
        for (const Band& band : bandsOn(*strip.stretch)) {
            m_canvas.add(
                strip.near, strip.far, strip.clipBottom, {band.texture}, [&](const Station& station, bool right) {
                    const double bandPixels = band.width(station.halfWidth) * station.scale;
                    const double margin = std::min(0.5, marginPixels / bandPixels + 0.5 / band.texture->width());
                    const double across = right ? 1 + margin : -margin;
                    return m_canvas.vertexAt(
                        station.at(band.offsetAt(across, station.halfWidth) * strip.stretch->sign()),
                        {across, band.run.at(strip.stretch->toRoad(station.distance))}, station.depth);
                });
        }
    }

    void addObject(const SeenObject& seen)
    {
        if (seen.isBlock())
            addBlock(seen);
        else
            addFigure(m_list, seen, m_canvas.vertexAt({}, {}, seen.depth), m_frame.around.lighting, m_scene.shading);
    }

    /// Its near end, and the side that faces the road. It stands square to the stage, whatever its heading.
    void addBlock(const SeenObject& seen)
    {
        const Vec2 half = seen.halfFootprint();
        const double inner = seen.foot.at.x - std::copysign(half.x, seen.foot.at.x);
        const double nearest = m_road.strips().front().near.depth;
        const Range depths{std::max(seen.depth - half.y, nearest),
                           std::min(seen.depth + half.y, m_lens.drawDistance - 0.01)};
        const auto bayAt = [&](double depth) {
            return (depth - seen.depth + half.y) / (2 * half.y) * facadeRepeats(2 * half.y, seen.height()).x;
        };
        addWall(seen, {inner, depths.min}, {inner, depths.max}, {bayAt(depths.min), bayAt(depths.max)},
                seen.foot.at.x < 0 ? 0.08 : 0.36);
        if (depths.min > nearest)
            addWall(seen, {inner, depths.min}, {2 * seen.foot.at.x - inner, depths.min},
                    {0, facadeRepeats(2 * half.x, seen.height()).x}, 0.2);
    }

    /// `from` and `to` are offsets and depths.
    void addWall(const SeenObject& block, Vec2 from, Vec2 to, Range bays, double shade)
    {
        const auto stripAt = [&](double depth) {
            return m_road.stripAt(depth) ? m_road.stripAt(depth) : &m_road.strips().back();
        };
        const Station near = m_road.stationAt(*stripAt(from.y), from.y);
        const Station far = m_road.stationAt(*stripAt(to.y), to.y);
        const auto add = [&](const Look& look, const auto& uvAt) {
            m_canvas.add(near, far, stripAt(from.y)->clipBottom, look, [&](const Station& station, bool top) {
                const bool isNear = &station == &near;
                const Vec2 uv{isNear ? bays.min : bays.max, top ? 0 : facadeRepeats(1, block.height()).y};
                Vertex vertex =
                    m_canvas.vertexAt(station.at(isNear ? from.x : to.x, block.foot.z + (top ? block.height() : 0)),
                                      uvAt(uv), station.depth, look);
                // All of it fades in together, from when its middle comes into view.
                vertex.opacity = look.opacity * m_canvas.opacityAt(block.depth);
                return vertex;
            });
        };
        add({block.sprite, 0, Depth::Ignored, shade, 1, block.tint}, std::identity());
        if (m_scene.shading == Shading::Wireframe)
            m_list.outlineLast(DrawList::wireObject);
        else if (const std::optional<Look> windows = litWindows(block, m_frame.around.lighting, m_textures))
            add(*windows, [&](Vec2 uv) { return windowsAt(block, uv); });
    }

    void addSideRoad(const Strip& strip, const SideRoad& side)
    {
        const bool textured = m_scene.shading == Shading::Textured;
        Polygon<Vertex> outline;
        for (const SideRoad::Point& point : side.on(strip)) {
            Vertex vertex =
                m_canvas.vertexAt(m_road.stationAt(strip, point.depth).at(point.offset), point.uv, point.depth);
            vertex.opacity *= point.opacity;
            outline.append(textured ? vertex : Vertex{vertex.at});
        }
        if (outline.isEmpty())
            return;
        Quad look = Look{.colour = white, .shines = !textured}.quad(m_frame.around.lighting);
        look.clipBottom = strip.clipBottom;
        if (textured)
            look.texture = &m_textures.atlas(m_scene.network.document()[side.type]).piece(sage::PieceKind::Straight);
        if (m_scene.shading != Shading::Wireframe)
            m_list.addPolygon(outline, look);
        for (qsizetype i = 0; i < outline.size() && m_scene.shading == Shading::Wireframe; ++i)
            m_list.addLine(outline[i].at, outline[(i + 1) % outline.size()].at, 1, DrawList::wirePiece).clipBottom =
                strip.clipBottom;
    }

    DriveFrame& m_frame;
    const DriveScene& m_scene;
    const StageCamera& m_lens;
    TextureStore& m_textures;
    DrawList& m_list;
    ClassicCanvas m_canvas;
    const UnrolledRoad& m_road;
    ClassicTrackside m_trackside;
    QVarLengthArray<Look, 3> m_grounds;
    const Stretch* m_bandsFor = nullptr;
    Bands m_bands;
};

} // namespace

void addClassicView(DriveFrame& frame)
{
    ClassicPainter(frame).paint();
}

} // namespace chicane
