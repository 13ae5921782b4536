#include "core/render/plan_scene.h"

#include "core/render/road_bands.h"
#include "core/render/roadside.h"

namespace chicane {
namespace {

constexpr Pixel planBackground = 0xff252b28;
constexpr Pixel minorGridLine = 0xff2b322f;
constexpr Pixel majorGridLine = 0xff363f3b;
constexpr Pixel distantRoad = 0xffa9adb3;

constexpr Range spritePixels{3, 160};
/// Thinner roads than this are drawn as plain lines.
constexpr double leastRoadPixels = 2.5;

class PlanPainter {
public:
    PlanPainter(const PlanScene& scene, TextureStore& textures, DrawList& list)
        : m_scene(scene), m_camera(scene.camera.magnified(scene.pixelRatio)), m_textures(textures), m_list(list)
    {
    }

    void paint()
    {
        const bool textured = m_scene.shading == Shading::Textured;
        const bool mask = m_scene.shading == Shading::Mask;
        const Pixel plainBackground = mask ? black : DrawList::wireBackground;
        m_list.addBox(m_list.frame(), textured ? planBackground : plainBackground);
        if (textured && m_scene.grid)
            addGrid();

        const std::vector<const RoadShape*> roads = roadsFromLowToHigh();
        for (const bool surface : {false, true}) {
            for (const RoadShape* road : roads) {
                if (textured)
                    addBands(*road, surface);
                else if (surface)
                    addPlainSurface(*road);
            }
        }
        if (!mask)
            addObjects();
    }

private:
    void addGrid()
    {
        const double step = m_scene.camera.gridStep();
        const Bounds area = m_camera.visible();
        const auto linesIn = [&](double from, double to, const auto& add) {
            for (auto line = std::llround(std::ceil(from / step)); double(line) * step <= to; ++line)
                add(double(line) * step, line % 5 == 0 ? majorGridLine : minorGridLine);
        };
        linesIn(area.min.x, area.max.x, [&](double x, Pixel colour) {
            m_list.addLine(m_camera.toScreen({x, area.min.y}), m_camera.toScreen({x, area.max.y}), 1, colour);
        });
        linesIn(area.min.y, area.max.y, [&](double y, Pixel colour) {
            m_list.addLine(m_camera.toScreen({area.min.x, y}), m_camera.toScreen({area.max.x, y}), 1, colour);
        });
    }

    std::vector<const RoadShape*> roadsFromLowToHigh() const
    {
        std::vector<const RoadShape*> roads;
        for (const RoadId id : m_scene.network.roadsIn(m_camera.visible().grown(leastRoadPixels / m_camera.scale))) {
            if (const RoadShape* road = m_scene.network.shape(id).get(); road->drawn)
                roads.push_back(road);
        }
        const auto height = [](const RoadShape* road) { return road->ribs.front().height + road->ribs.back().height; };
        std::stable_sort(roads.begin(), roads.end(), [&](auto* a, auto* b) { return height(a) < height(b); });
        return roads;
    }

    /// Calls `add(quad)` for each piece of road in view. Ribs closer than a pixel or two are passed over.
    void forEachPiece(const RoadShape& road, const auto& corner, const auto& add) const
    {
        const Rib* from = &road.ribs.front();
        for (const Rib& to : road.ribs) {
            const double apart = norm(to.centre - from->centre) + norm(to.right - from->right) * to.halfWidth;
            if (&to == from || (apart * m_camera.scale < 2 && &to != &road.ribs.back()))
                continue;
            Quad quad;
            quad.corners = {corner(*from, false), corner(*from, true), corner(to, true), corner(to, false)};
            Bounds box;
            for (const Vertex& vertex : quad.corners)
                box.include(vertex.at);
            if (box.overlaps(m_list.frame()))
                add(quad);
            from = &to;
        }
    }

    void addBands(const RoadShape& road, bool surface)
    {
        if (2 * road.ribs.front().halfWidth * m_scene.camera.scale < leastRoadPixels) {
            if (surface)
                addPlainSurface(road);
            return;
        }
        for (const Band& band : bandsOf(m_scene.network, road.id, m_textures)) {
            if (band.surface == surface)
                addBand(road, band);
        }
    }

    void addBand(const RoadShape& road, const Band& band)
    {
        const auto corner = [&](const Rib& rib, bool outer) {
            // A pixel past the texture, whose transparent border then smooths the edge.
            const double margin = std::min(0.5, 1 / (band.width(rib.halfWidth) * m_camera.scale));
            const double offset = rib.reach.clamp(band.offsetAt(outer ? 1 + margin : -margin, rib.halfWidth));
            const double start = band.offsetAt(0, rib.halfWidth);
            const double across = (offset - start) / (band.offsetAt(1, rib.halfWidth) - start);
            return Vertex{m_camera.toScreen(rib.at(offset)), {across, band.run.at(rib.distance)}};
        };
        forEachPiece(road, corner, [&](Quad& quad) {
            quad.texture = band.texture;
            m_list.quads.push_back(quad);
        });
    }

    void addPlainSurface(const RoadShape& road)
    {
        const bool textured = m_scene.shading == Shading::Textured;
        const double leastHalfWidth = textured ? leastRoadPixels / 2 / m_scene.camera.scale : 0;
        const auto corner = [&](const Rib& rib, bool right) {
            return Vertex{m_camera.toScreen(rib.at(std::max(rib.halfWidth, leastHalfWidth) * (right ? 1 : -1)))};
        };
        forEachPiece(road, corner, [&](Quad& quad) {
            quad.colour = textured ? distantRoad : white;
            if (m_scene.shading == Shading::Wireframe)
                m_list.addOutline(quad, DrawList::wireRoad);
            else
                m_list.quads.push_back(quad);
        });
    }

    void addObjects()
    {
        const Network& network = m_scene.network;
        const Document& document = network.document();
        std::vector<std::pair<Vec2, ObjectId>> feet;
        for (const ObjectId id : network.objectsIn(planSpriteReach(m_camera.visible(), m_scene.camera)))
            feet.emplace_back(m_camera.toScreen(network.footing(id).position), id);
        std::stable_sort(feet.begin(), feet.end(), [](const auto& a, const auto& b) { return a.first.y < b.first.y; });

        for (const auto& [foot, id] : feet) {
            const Object& object = document[id];
            const Texture& sprite = m_textures.sprite(document[object.type].sprite);
            const double height = planSpriteHeight(document, object, m_scene.camera) * m_scene.pixelRatio;
            const Quad quad = m_list.addBillboard(standingBox(foot, height, sprite), sprite, object.mirrored);
            if (m_scene.shading == Shading::Wireframe) {
                m_list.quads.pop_back();
                m_list.addOutline(quad, DrawList::wireObject);
            }
        }
    }

    const PlanScene& m_scene;
    PlanCamera m_camera;
    TextureStore& m_textures;
    DrawList& m_list;
};

} // namespace

double planSpriteHeight(const Document& document, const Object& object, const PlanCamera& camera)
{
    return spritePixels.clamp(document[object.type].height * object.scale * camera.scale);
}

Bounds planSpriteReach(const Bounds& area, const PlanCamera& camera)
{
    return area.grown(spritePixels.max / camera.scale);
}

DrawList buildDrawList(const PlanScene& scene, TextureStore& textures)
{
    DrawList list{(scene.camera.size * scene.pixelRatio).toSize(), 0, {}};
    PlanPainter(scene, textures, list).paint();
    return list;
}

} // namespace chicane
