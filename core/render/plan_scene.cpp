#include "core/render/plan_scene.h"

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

void addIsometricGround(WorldCanvas& canvas, const Network& network, double gridStep, const GroundCover& cover)
{
    constexpr double mostCellsAcross = 110;
    const Bounds extent = groundExtent(network, gridStep);
    const Bounds& view = canvas.projector().area;
    if (!extent.overlaps(view))
        return;
    const Bounds area{{std::max(extent.min.x, view.min.x), std::max(extent.min.y, view.min.y)},
                      {std::min(extent.max.x, view.max.x), std::min(extent.max.y, view.max.y)}};
    const double base = network.ground().heights().min;
    const Face border{{{{extent.min, base}},
                       {{{extent.max.x, extent.min.y}, base}},
                       {{extent.max, base}},
                       {{{extent.min.x, extent.max.y}, base}}}};
    if (canvas.shading() != Shading::Mask)
        canvas.addOutline(border, groundBorder);
    if (canvas.shading() != Shading::Wireframe)
        addGround(canvas, network.ground(), area, std::max(area.size().x, area.size().y) / mostCellsAcross, cover);
}

void addReference(WorldCanvas& canvas, const ReferenceImage& reference, double height, TextureStore& textures)
{
    const Texture& image = textures.sprite(reference.image);
    const std::array<Vec2, 4> at = cornersOf(reference, image.aspect());
    canvas.add(
        {{{{at[0], height}, {0, 0}}, {{at[1], height}, {1, 0}}, {{at[2], height}, {1, 1}}, {{at[3], height}, {0, 1}}}},
        {&image, 0, Depth::Ignored, 0, reference.opacity});
}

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
    if (camera.isometric())
        addIsometricGround(canvas, scene.network, gridStep, cover);
    else if (canvas.textured() && scene.contents.grid)
        addGrid(canvas, gridStep);
    if (const auto& reference = scene.network.document().settings().reference;
        reference && scene.contents.reference && canvas.textured())
        addReference(canvas, *reference, scene.network.ground().baseHeight(), textures);

    const bool showsObjects = scene.camera.scale >= leastScaleForObjects && scene.shading != Shading::Mask;
    TracksideContext trackside{scene.network, textures, scene.contents.layers};
    trackside.lineWidth = camera.isometric() ? 0 : std::max(0.4, 1.2 / scene.camera.scale);
    addWorld(canvas, trackside, {scene.contents.roads, cover},
             objectsSeen(scene.network, projector, list.frame(),
                         showsObjects ? scene.contents.objects : ObjectKinds{false, false}, scene.contents.layers,
                         textures));
    return list;
}

} // namespace chicane
