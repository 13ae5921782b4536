#include "core/render/plan_scene.h"

#include "core/render/plan_sketch.h"
#include "core/render/world.h"

namespace chicane {
namespace {

constexpr Pixel planBackground = 0xff252b28;
constexpr Pixel minorGridLine = 0xff2b322f;
constexpr Pixel majorGridLine = 0xff363f3b;
constexpr Pixel isometricBackground = 0xff181b20;
constexpr Pixel groundBorder = 0xff8a9a8e;

/// Two by two cells of the grid.
Texture checker(bool lines)
{
    constexpr int cell = 64;
    QImage image(2 * cell, 2 * cell, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const bool onLine = lines && ((x + 1) % cell < 2 || (y + 1) % cell < 2);
            const Pixel ground = x / cell == y / cell ? 0xff5f7a52 : 0xff58724c;
            image.setPixel(x, y, onLine ? 0xff748f66 : ground);
        }
    }
    return {image, Wrap::Repeat, Wrap::Repeat, 1};
}

void addGrid(WorldCanvas& canvas, double step)
{
    const Bounds& area = canvas.projector().area;
    const auto linesIn = [&](double from, double to, const auto& add) {
        for (auto line = std::llround(std::ceil(from / step)); double(line) * step <= to; ++line)
            add(double(line) * step, line % 5 == 0 ? majorGridLine : minorGridLine);
    };
    linesIn(area.min.x, area.max.x, [&](double x, Pixel colour) {
        canvas.addLine({{x, area.min.y}}, {{x, area.max.y}}, colour);
    });
    linesIn(area.min.y, area.max.y, [&](double y, Pixel colour) {
        canvas.addLine({{area.min.x, y}}, {{area.max.x, y}}, colour);
    });
}

/// The isometric ground ends where the land has fallen back to its base, on a line of the grid.
Bounds groundExtent(const Network& network, double gridStep)
{
    Bounds extent = network.bounds().empty() ? Bounds::around({}, 300) : network.bounds();
    const std::optional<Terrain>& terrain = network.document().settings().terrain;
    if (terrain)
        return extent.include(terrain->origin)
            .include(terrain->origin +
                     Vec2{terrain->columns - 1, double(terrain->heights.size()) / terrain->columns - 1} *
                         Terrain::spacing);
    extent = extent.grown((network.ground().heights().size() > 0 ? 0.7 * Ground::reach : 40) + gridStep / 2);
    return {roundTo(extent.min, gridStep), roundTo(extent.max, gridStep)};
}

/// Returns the size of its cells.
double addIsometricGround(WorldCanvas& canvas, const Network& network, double gridStep, const GroundCover& cover)
{
    constexpr double mostCellsAcross = 110;
    const Bounds extent = groundExtent(network, gridStep);
    const Bounds& view = canvas.projector().area;
    if (!extent.overlaps(view))
        return 0;
    const Bounds area{{std::max(extent.min.x, view.min.x), std::max(extent.min.y, view.min.y)},
                      {std::min(extent.max.x, view.max.x), std::min(extent.max.y, view.max.y)}};
    const double base = network.ground().heights().min;
    const Face border{{{{extent.min, base}},
                       {{{extent.max.x, extent.min.y}, base}},
                       {{extent.max, base}},
                       {{{extent.min.x, extent.max.y}, base}}}};
    if (canvas.shading() != Shading::Mask)
        canvas.addOutline(border, groundBorder);
    const double cell = std::max(area.size().x, area.size().y) / mostCellsAcross;
    if (canvas.shading() != Shading::Wireframe)
        addGround(canvas, network.ground(), area, cell, cover);
    return cell;
}

void addReference(WorldCanvas& canvas, const ReferenceImage& reference, double height, TextureStore& textures)
{
    const Texture& image = textures.sprite(reference.image);
    const std::array<Vec2, 4> at = cornersOf(reference, image.aspect());
    canvas.add(
        {{{{at[0], height}, {0, 0}}, {{at[1], height}, {1, 0}}, {{at[2], height}, {1, 1}}, {{at[3], height}, {0, 1}}}},
        {&image, 0, Depth::Ignored, 0, reference.opacity});
}

PlanStrokes::Livery liveryOf(const RoadType& type, TextureStore& textures)
{
    const Verge& verge = type.left.width > type.right.width ? type.left : type.right;
    const bool hasVerge = verge.width > 0 && !verge.texture.path.isEmpty();
    return {textures.atlas(type).piece(sage::PieceKind::Straight).mean(),
            hasVerge ? textures.verge(verge.texture, type.filtering).mean() : 0,
            hasVerge ? (type.left.width + type.right.width) / 2 : 0};
}

/// Takes what is too small to show any detail out of the hands of the code that draws it from nearby.
class Sketcher {
public:
    Sketcher(const PlanScene& scene, const Projector& view, const Bounds& frame, TextureStore& textures)
        : m_scene(scene), m_document(scene.network.document()), m_view(view), m_frame(frame), m_textures(textures),
          m_leastScale(view.scale / (view.hasPerspective() ? view.depths.max : 1))
    {
    }

    void sketchRoads(WorldContents& world)
    {
        constexpr double mostLiveryPixels = 6;
        const auto anyNarrowerThan = [&](double pixels) {
            return std::any_of(m_document.all<RoadType>().begin(), m_document.all<RoadType>().end(),
                               [&](const RoadType& type) { return type.drawnWidth() * m_leastScale < pixels; });
        };
        const bool textured = m_scene.shading == Shading::Textured;
        const bool liveries = textured && anyNarrowerThan(mostLiveryPixels) && isCrowded();
        // SAGE's layout is drawn whole or not at all.
        const bool asSage = m_document.settings().asSage;
        if (!(liveries || anyNarrowerThan(leastRoadPixels)) || (asSage && !isCrowded()))
            return;
        const PlanStrokes::Pen pen{
            .colour = textured ? distantRoadColour : DrawList::wireRoad,
            .width = leastRoadPixels,
            .plainUpTo = leastRoadPixels,
            .liveryUpTo = liveries ? mostLiveryPixels : 0,
            .liveryOf = [&](RoadTypeId type) { return liveryOf(m_document[type], m_textures); },
            .hiddenBySolids = m_scene.network.ground().heights().size() * m_view.scale * m_view.uprightShare > 2};
        const PlanStrokes::Drawing drawing = sketch().roads().draw(m_view, m_frame, pen);
        if (asSage && !drawing.left.empty())
            return;
        world.distantRoads = keepingSketch(drawing.painter);
        world.onlyRoads = inDocumentOrder<Road>(m_document, drawing.left);
    }

    /// Returns the objects that are left, unless all are.
    std::optional<QList<ObjectId>> sketchBuildings(WorldContents& world, double groundCell)
    {
        constexpr double mostPixelsInCrowd = 14;
        const auto isSmall = [&](const ObjectType& type) {
            return type.block && std::max(type.block->width, type.block->depth) * m_leastScale < mostPixelsInCrowd;
        };
        if (std::none_of(m_document.all<ObjectType>().begin(), m_document.all<ObjectType>().end(), isSmall))
            return {};
        const double mostPixels = isCrowded() ? mostPixelsInCrowd : leastBuildingPixels;
        const PlanBoxes::Drawing drawing = sketch().objects().draw(
            m_scene.network, {m_view, m_frame, m_scene.contents.layers, mostPixels, groundCell}, m_textures);
        if (m_scene.contents.objects.blocks)
            world.distantBlocks = keepingSketch(drawing.painter);
        return inDocumentOrder<Object>(m_document, drawing.left);
    }

private:
    /// Too many roads are in view to give each its crossings and markings for the sake of a pixel or two.
    bool isCrowded()
    {
        constexpr qsizetype mostRoads = 600;
        return m_document.all<Road>().size() > mostRoads && sketch().roads().countIn(m_view.area) > mostRoads;
    }

    PlanSketch& sketch()
    {
        if (!m_scene.sketch && !m_ownSketch)
            m_ownSketch = std::make_shared<PlanSketch>();
        PlanSketch& sketch = m_scene.sketch ? *m_scene.sketch : *m_ownSketch;
        sketch.update(m_scene.network);
        return sketch;
    }

    SharedPainter keepingSketch(const SharedPainter& painter) const
    {
        return {std::make_shared<std::pair<SharedPainter, std::shared_ptr<PlanSketch>>>(painter, m_ownSketch),
                painter.get()};
    }

    const PlanScene& m_scene;
    const Document& m_document;
    const Projector& m_view;
    Bounds m_frame;
    TextureStore& m_textures;
    double m_leastScale;
    std::shared_ptr<PlanSketch> m_ownSketch;
};

} // namespace

void fitToNetwork(PlanCamera& camera, const Network& network)
{
    camera.fit(camera.isometric() ? groundExtent(network, 1) : network.bounds(), network.ground().heights());
}

Range heightsOf(const Network& network)
{
    constexpr double allowance = 20;
    const Range heights = network.ground().heights();
    return {heights.min - allowance, heights.max + allowance};
}

std::array<Vec2, 4> cornersOf(const ReferenceImage& reference, double aspect)
{
    const Pose pose{reference.centre, radians(reference.heading)};
    const Vec2 half = Vec2{reference.width, reference.width / aspect} / 2;
    return {pose.toPlan({-half.x, half.y}), pose.toPlan(half), pose.toPlan({half.x, -half.y}), pose.toPlan(-half)};
}

DrawList buildDrawList(const PlanScene& scene, TextureStore& textures)
{
    static const std::array<Texture, 2> checkers{checker(false), checker(true)};
    const PlanCamera camera = scene.camera.magnified(scene.pixelRatio);
    const Projector projector = camera.projector(heightsOf(scene.network));
    DrawList list{camera.size.toSize(), black, {}};
    WorldCanvas canvas(list, projector, scene.shading);
    list.addBackground(scene.shading, camera.isometric() ? isometricBackground : planBackground);

    const double gridStep = scene.camera.gridStep();
    const GroundCover cover{canvas.textured() ? &checkers[scene.contents.grid ? 1 : 0] : nullptr, 2 * gridStep, true};
    double groundCell = 0;
    if (camera.isometric())
        groundCell = addIsometricGround(canvas, scene.network, gridStep, cover);
    else if (canvas.textured() && scene.contents.grid)
        addGrid(canvas, gridStep);
    if (const auto& reference = scene.network.document().settings().reference;
        reference && scene.contents.reference && canvas.textured())
        addReference(canvas, *reference, scene.network.ground().baseHeight(), textures);

    const bool showsObjects = scene.camera.scale >= leastScaleForObjects && scene.shading != Shading::Mask;
    TracksideContext trackside{scene.network, textures, scene.contents.layers};
    trackside.lineWidth = camera.isometric() ? 0 : std::max(0.4, 1.2 / scene.camera.scale);
    WorldContents world{scene.contents.roads, cover};
    Sketcher sketcher(scene, projector, list.frame(), textures);
    if (scene.contents.roads && scene.shading != Shading::Mask)
        sketcher.sketchRoads(world);
    const std::optional<QList<ObjectId>> onlyObjects =
        showsObjects && canvas.textured() ? sketcher.sketchBuildings(world, groundCell) : std::nullopt;
    addWorld(canvas, trackside, world,
             objectsSeen(scene.network, projector, list.frame(),
                         showsObjects ? scene.contents.objects : ObjectKinds{false, false}, scene.contents.layers,
                         textures, onlyObjects));
    return list;
}

} // namespace chicane
