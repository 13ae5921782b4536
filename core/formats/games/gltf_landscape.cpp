#include "core/formats/games/gltf_parts.h"

#include "core/model/limits.h"
#include "core/render/earthworks.h"
#include "core/render/paving.h"
#include "core/render/world_trackside.h"

namespace chicane {
namespace {

/// The views paint one surface over another. An engine tests depth, so they are parted by so many metres instead.
namespace lifts {
constexpr double ground = -0.08;
constexpr double bed = -0.05;
constexpr double verge = -0.02;
constexpr double perLayer = 0.001;
constexpr double patch = 0.004;
constexpr double piece = 0.008;
constexpr double trackside = 0.02;
} // namespace lifts

/// Puts the whole plan in a "picture" whose pixels are metres and whose depth is height, so that drawing into it
/// loses nothing.
constexpr double captureShift = 4 * limits::coordinate.max;

Projector capturingView()
{
    Projector view;
    view.x = {{1, 0}, 0, captureShift};
    view.y = {{0, 1}, 0, captureShift};
    view.towardsViewer = {{}, 1, 0};
    view.scale = 1e4;
    view.area = Bounds::around({}, captureShift);
    return view;
}

/// Gathers faces into square chunks, which an engine can cull, and whose corners stay small enough for floats.
class Chunks {
public:
    struct Use {
        QString name;
        double lift = 0;
    };
    using Uses = QHash<const Texture*, Use>;

    /// `others` is for the textures that are not among the `uses`. Each lies a layer above those drawn before it.
    Chunks(GlbFile& file, Uses uses, Use others) : m_file(file), m_uses(std::move(uses)), m_others(std::move(others)) {}

    void capture(const std::function<void(WorldCanvas&)>& draw)
    {
        static const Projector view = capturingView();
        DrawList list{QSize(int(2 * captureShift), int(2 * captureShift)), 0, {}};
        WorldCanvas canvas(list, view, Shading::Textured);
        draw(canvas);
        for (const Quad& quad : list.quads)
            add(quad);
    }

    void addAsGroup(const QString& name)
    {
        std::vector<int> nodes;
        for (auto& [chunk, meshes] : m_chunks) {
            const QString label = QStringLiteral("%1 %2,%3").arg(name).arg(chunk.first).arg(chunk.second);
            tinygltf::Node node = nodeAt(label, {originOf(chunk)});
            node.mesh = m_file.addMesh(label, {std::move_iterator(meshes.begin()), std::move_iterator(meshes.end())});
            nodes.push_back(m_file.addNode(std::move(node)));
        }
        m_file.addGroup(name, nodes);
        m_chunks.clear();
    }

private:
    using Chunk = std::pair<int, int>;
    static constexpr double side = 1024;

    static Vec2 originOf(Chunk chunk) { return Vec2{double(chunk.first), double(chunk.second)} * side; }

    void add(const Quad& quad)
    {
        constexpr Vec2 shift{captureShift, captureShift};
        const Vec2 middle = mix(quad.corners[0].at, quad.corners[2].at, 0.5) - shift;
        const Chunk chunk{int(std::lround(middle.x / side)), int(std::lround(middle.y / side))};
        if (!m_uses.contains(quad.texture)) {
            m_uses.insert(quad.texture, m_others);
            m_others.lift += lifts::perLayer;
        }
        const Use& use = m_uses[quad.texture];
        // Far along a road, a texture has repeated too often for floats.
        constexpr double wholeRepeats = 64;
        const Vec2 repeats = roundTo(quad.corners[0].uv, wholeRepeats);
        Face face;
        for (size_t i = 0; i < face.size(); ++i) {
            const Vertex& corner = quad.corners[i];
            face[i] = {{roundTo(corner.at - shift - originOf(chunk), 1e-4), corner.closeness + use.lift},
                       corner.uv - repeats};
        }
        m_chunks[chunk][m_file.material({quad.texture, quad.texture ? quad.tint : quad.colour}, use.name)].add(face);
    }

    GlbFile& m_file;
    Uses m_uses;
    Use m_others;
    std::map<Chunk, std::map<int, Mesh>> m_chunks;
};

Chunks::Uses pavingUses(const GltfScene& scene, double straightLift)
{
    static const std::array<QString, 8> pieceNames{"straight", "broad curve", "tight curve", "T",
                                                   "X",        "Y",           "slanted Y",   "cap"};
    const Document& document = scene.network.document();
    std::map<qsizetype, QSet<RoadTypeId>> layers;
    for (const Road& road : document.all<Road>())
        layers[scene.network.layerOf(road.type)].insert(road.type);

    Chunks::Uses uses;
    double lift = 0;
    for (const auto& [layer, ids] : layers) {
        for (const RoadType& type : document.all<RoadType>()) {
            if (!ids.contains(type.id))
                continue;
            const Atlas& atlas = scene.textures.atlas(type);
            for (size_t kind = 0; kind < pieceNames.size(); ++kind)
                uses[&atlas.piece(sage::PieceKind(kind))] = {type.name + u' ' + pieceNames[kind],
                                                             lift + (kind == 0 ? straightLift : lifts::piece)};
            uses[&atlas.plain()] = {type.name + " patch", lift + lifts::patch};
            for (const Verge& verge : {type.left, type.right})
                uses[&scene.textures.verge(verge.texture)] = {QFileInfo(verge.texture.path).baseName(), lifts::verge};
        }
        lift += lifts::perLayer;
    }
    return uses;
}

/// Calls `draw` with one road or site at a time, so that the faces of a whole country are never held twice.
Status captureEach(Chunks& chunks, const RoadsInView& all, const Progress& progress,
                   const std::function<void(WorldCanvas&, const RoadsInView&)>& draw)
{
    const qsizetype roads = std::ssize(all.roads);
    const qsizetype count = roads + std::ssize(all.sites);
    for (qsizetype i = 0; i < count; ++i) {
        if (Status wanted = progress.report(i, count); !wanted)
            return wanted;
        const RoadsInView one =
            i < roads ? RoadsInView{{all.roads[size_t(i)]}, {}} : RoadsInView{{}, {all.sites[size_t(i - roads)]}};
        chunks.capture([&](WorldCanvas& canvas) { draw(canvas, one); });
    }
    return {};
}

Bounds landOf(const Network& network)
{
    const std::optional<Terrain>& terrain = network.document().settings().terrain;
    if (!terrain)
        return network.bounds().grown(Ground::reach);
    const Vec2 cells{terrain->columns - 1, double(terrain->heights.size()) / terrain->columns - 1};
    return Bounds::between(terrain->origin, terrain->origin + cells * Terrain::spacing);
}

/// The finest at which the tiles that are not flat make no more than about 800,000 triangles.
int coarsenessFor(const Network& network, const Bounds& land)
{
    constexpr double mostTiles = 40'000;
    constexpr int mostShapedTiles = 1600;
    const bool terrain = network.document().settings().terrain.has_value();
    for (int coarseness = 0;; ++coarseness) {
        const double side = network.ground().cellSize(coarseness) * Ground::tileCells;
        const Vec2 tiles{std::ceil(land.size().x / side), std::ceil(land.size().y / side)};
        if (tiles.x * tiles.y > mostTiles)
            continue;
        int shaped = 0;
        for (int tile = 0; tile < int(tiles.x * tiles.y) && shaped <= mostShapedTiles; ++tile) {
            const auto [row, column] = std::div(tile, int(tiles.x));
            const Vec2 middle = land.min + Vec2{column + 0.5, row + 0.5} * side;
            shaped += terrain || !network.roadsIn(Bounds::around(middle, side / 2 + Ground::reach)).isEmpty() ? 1 : 0;
        }
        if (shaped <= mostShapedTiles)
            return coarseness;
    }
}

Status captureGround(Chunks& chunks, const Network& network, const GroundCover& cover, const Progress& progress)
{
    const Bounds land = landOf(network);
    if (land.empty())
        return {};
    const double cell = network.ground().cellSize(coarsenessFor(network, land));
    const double side = cell * Ground::tileCells;
    // Row by row, between the borders of tiles.
    for (auto row = std::llround(std::floor(land.min.y / side)); double(row) * side < land.max.y; ++row) {
        const Bounds strip{{land.min.x, std::max(land.min.y, double(row) * side)},
                           {land.max.x, std::min(land.max.y, double(row + 1) * side)}};
        if (Status wanted = progress.report((strip.min.y - land.min.y) / land.size().y); !wanted)
            return wanted;
        chunks.capture([&](WorldCanvas& canvas) { addGround(canvas, network.ground(), strip, cell, cover); });
    }
    return {};
}

} // namespace

Status addLandscape(const GltfScene& scene, const Progress& progress)
{
    const Network& network = scene.network;
    const Document& document = network.document();
    const std::array<RoadsInView, 2> levels = roadsInView(network, capturingView());
    const RoadsInView grounded = document.settings().asSage ? RoadsInView() : levels[0];
    const RoadsInView& bridges = levels[1];
    RoadsInView roads{grounded.roads, {}};
    RoadsInView sites{{}, grounded.sites};
    roads.roads.insert(roads.roads.end(), bridges.roads.begin(), bridges.roads.end());
    sites.sites.insert(sites.sites.end(), bridges.sites.begin(), bridges.sites.end());

    const Environment& around = document.environment(scene.stage ? scene.stage->environment : EnvironmentId());
    const GroundCover cover{.texture = &scene.textures.ground(around.ground), .tint = around.groundTint.rgb};
    const auto pave = [&](WorldCanvas& canvas, const RoadsInView& some) {
        addPaving(canvas, network, some, scene.textures);
    };
    const auto bed = [&](WorldCanvas& canvas, const RoadsInView& some) { addRoadBeds(canvas, network, some, cover); };
    const auto span = [&](WorldCanvas& canvas, const RoadsInView& some) { addBridgeWorks(canvas, network, some); };

    // At a patch, the straight's texture edges the kerbs.
    Chunks paving(scene.file, pavingUses(scene, 0), {"Roadside", lifts::piece});
    Chunks crossings(scene.file, pavingUses(scene, lifts::piece), {"Roadside", lifts::piece});
    Chunks works(scene.file, {}, {"Concrete", lifts::bed});
    Chunks beds(scene.file, {}, {"Ground", lifts::bed});
    Chunks ground(scene.file, {}, {"Ground", lifts::ground});
    Chunks trackside(scene.file, {}, {"Trackside", lifts::trackside});
    trackside.capture([&](WorldCanvas& canvas) {
        addTrackside(canvas, {network, scene.textures, {document, scene.stageId()}, cover.texture, cover.tint});
    });
    if (document.settings().asSage)
        paving.capture([&](WorldCanvas& canvas) { addSagePaving(canvas, network, scene.textures); });
    return captureEach(paving, roads, progress.step(0, 0.2), pave)
        .and_then([&] { return captureEach(crossings, sites, progress.step(0.2, 0.3), pave); })
        .and_then([&] { return captureEach(works, bridges, progress.step(0.3, 0.35), span); })
        .and_then([&] { return captureEach(beds, grounded, progress.step(0.35, 0.7), bed); })
        .and_then([&] { return captureGround(ground, network, cover, progress.step(0.7, 1)); })
        .map([&] {
            paving.addAsGroup("Roads");
            crossings.addAsGroup("Crossings");
            works.addAsGroup("Bridges");
            trackside.addAsGroup("Trackside");
            beds.addAsGroup("Banks");
            ground.addAsGroup("Ground");
        });
}

} // namespace chicane
