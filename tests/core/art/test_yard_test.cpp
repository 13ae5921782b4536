#include "core/art/test_yard.h"
#include "core/art/yard_scene.h"
#include "core/model/catalogue.h"
#include "core/model/validation.h"
#include "core/network/pieces.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"
#include "tests/support/fixtures.h"
#include "tests/support/networks.h"
#include "tests/support/suite.h"

namespace chicane {
namespace {

/// A mottled atlas with every texel that no piece wholly holds in one colour.
QImage atlasWithSpare(int side, double widthInTexture, QRgb spare)
{
    QImage atlas(side, side, QImage::Format_ARGB32);
    atlas.fill(spare);
    for (const AtlasRegion& region : atlasRegions(widthInTexture)) {
        const Bounds bounds = boundsOf(region.outline);
        const auto holds = [&](double x, double y) {
            const Outline& at = region.outline;
            const auto inside = [&](size_t i) {
                return cross(at[(i + 1) % 4] - at[i], Vec2{x, y} / side - at[i]) >= 0;
            };
            return inside(0) && inside(1) && inside(2) && inside(3);
        };
        for (auto y = int(bounds.min.y * side); y < bounds.max.y * side; ++y) {
            for (auto x = int(bounds.min.x * side); x < bounds.max.x * side; ++x) {
                if (holds(x + 0.05, y + 0.05) && holds(x + 0.95, y + 0.05) && holds(x + 0.05, y + 0.95) &&
                    holds(x + 0.95, y + 0.95))
                    atlas.setPixel(x, y, qRgb(90 + x % 7 * 9, 90 + y % 5 * 9, 90));
            }
        }
    }
    return atlas;
}

/// From above and at a slant, from a hairline to a few texels across, and from the road in both projections.
std::vector<QImage> viewsOfYard(const Document& yard, TextureStore& textures)
{
    const Network network(yard);
    const StagePath path(network, firstStage(yard));
    std::vector<QImage> views;
    for (const double scale : {0.33, 0.6, 1.1, 2.0}) {
        PlanCamera camera{{200, 160}, network.bounds().centre(), scale};
        camera.setIsometric(scale == 1.1);
        views.push_back(rasterise(buildDrawList(PlanScene{network, camera}, textures)));
    }
    for (const PlanPiece& piece : piecesIn(network, nth<RoadType>(yard, 0), network.bounds())) {
        if (piece.part != AtlasPart::Straight)
            views.push_back(
                rasterise(buildDrawList(PlanScene{network, {{48, 48}, piece.outline[1].at, 90}}, textures)));
    }
    for (int step = 0; step < 8; ++step)
        views.push_back(rasterise(
            buildDrawList(lapScene(network, path, step / 8.0, {160, 100}, DriveProjection(step % 2)), textures)));
    return views;
}

} // namespace

class TestYardTest : public QObject {
    Q_OBJECT

private slots:
    static void holdsEveryPieceAndAJoinAndLoopsAtAnySize()
    {
        for (const auto& [width, widthInTexture] : {std::pair(7.8, 1.0), {8.75, 0.9}, {0.5, 0.3}, {120.0, 1.0}}) {
            RoadType type = bundledRoadTypes().front();
            type.width = width;
            type.widthInTexture = widthInTexture;
            const Document yard = testYard({type});
            VERIFY_OK(checkChanges({}, yard));
            const Network network(yard);
            std::set<AtlasPart> parts;
            for (const PlanPiece& piece : piecesIn(network, nth<RoadType>(yard, 0), network.bounds()))
                parts.insert(piece.part);
            QCOMPARE(parts.size(), atlasRegions(widthInTexture).size());
            QVERIFY(std::any_of(yard.all<Node>().begin(), yard.all<Node>().end(), [&](const Node& node) {
                const std::optional<EndCap> end = capAt(network, node.id);
                return end && end->joined;
            }));
            QVERIFY(firstPath(yard).closed());
        }
    }

    static void spareAtlasSpaceShowsInNoView()
    {
        TextureStore textures;
        const std::vector<std::tuple<int, double, Filtering, bool>> cases{{256, 1, Filtering::Smooth, false},
                                                                          {200, 0.9, Filtering::Smooth, true},
                                                                          {64, 0.55, Filtering::Nearest, false}};
        for (const auto& [side, widthInTexture, filtering, asSage] : cases) {
            RoadType type = bundledRoadTypes().front();
            type.texture = {"painted"};
            type.widthInTexture = widthInTexture;
            type.filtering = filtering;
            Environment bare;
            bare.backdrops.clear();
            Document yard = testYard({type, bare});
            yard.change(Settings::id, [on = asSage](Settings& settings) { settings.asSage = on; });
            const auto viewsOf = [&](const QImage& atlas) {
                textures.replace("painted", atlas);
                return viewsOfYard(yard, textures);
            };
            // Were there a trace of the spare space, however faint, its colour would make a difference.
            QImage magenta = atlasWithSpare(side, widthInTexture, 0xffff00ff);
            const std::vector<QImage> views = viewsOf(magenta);
            QVERIFY(views == viewsOf(atlasWithSpare(side, widthInTexture, 0xff00ff00)));
            magenta.invertPixels();
            QVERIFY(views[3] != viewsOf(magenta)[3]);
        }
    }

    static void nearestFilteringShowsOnlyTheAtlassOwnColours()
    {
        QImage checks(32, 32, QImage::Format_RGB32);
        for (int i = 0; i < 32 * 32; ++i)
            checks.setPixel(i % 32, i / 32, (i + i / 32) % 2 == 0 ? white : black);
        TextureStore textures;
        textures.replace("checks", checks);
        const auto greysOn = [&](Filtering filtering, Vec2 along) {
            Document document = roadThrough({along * -50, along * 50});
            document.change(nth<RoadType>(document, 0), [&](RoadType& type) {
                type.texture = {"checks"};
                type.filtering = filtering;
            });
            const QImage view = rasterise(buildDrawList(PlanScene{Network(document), {{120, 120}, {}, 40}}, textures));
            QSet<QRgb> greys;
            for (int i = 0; i < 120 * 120; ++i)
                greys.insert(view.pixel(i % 120, i / 120));
            return greys.size();
        };
        // Spans that follow a row of the texture, and those that do not.
        for (const Vec2 along : {Vec2{0, 1}, Vec2{0.6, 0.8}}) {
            QCOMPARE(greysOn(Filtering::Nearest, along), 2);
            QVERIFY(greysOn(Filtering::Smooth, along) > 20);
        }
    }
};

CHICANE_SUITE(TestYardTest)

} // namespace chicane

#include "test_yard_test.moc"
