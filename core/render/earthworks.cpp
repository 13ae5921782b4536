#include "core/render/earthworks.h"

#include "core/render/ribbons.h"

namespace chicane {
namespace {

constexpr Pixel concrete = 0xffc4c1b8;

Look lookOf(const GroundCover& cover)
{
    return {cover.texture, black, cover.opacity < 1 ? Depth::Tested : Depth::Solid, 0, cover.opacity, cover.tint};
}

WorldVertex groundVertex(const Vec3& point, const GroundCover& cover, double shade = 0)
{
    constexpr double levelShade = 0.18;
    return {point, point.at / cover.repeatMetres, cover.shadesSlopes ? levelShade + shade : 0};
}

/// Draws a tile of the ground in as few faces as its shape allows.
class TilePainter {
public:
    TilePainter(WorldCanvas& canvas, const Ground::Tile& tile, const Bounds& area, const GroundCover& cover)
        : m_canvas(canvas), m_tile(tile), m_area(area), m_cover(cover)
    {
    }

    /// A square of cells, whose side is a power of two.
    void add(int column, int row, int side) const
    {
        const Bounds box{placeOf(column, row), placeOf(column + side, row + side)};
        if (box.size().x <= 0 || box.size().y <= 0 || !m_canvas.projector().mayShow(box))
            return;
        if (side == 1 || isLevel(column, row, side)) {
            m_canvas.add({vertex(column, row), vertex(column + side, row), vertex(column + side, row + side),
                          vertex(column, row + side)},
                         lookOf(m_cover));
            return;
        }
        for (const int north : {0, side / 2}) {
            for (const int east : {0, side / 2})
                add(column + east, row + north, side / 2);
        }
    }

private:
    static int onTile(int index) { return std::clamp(index, 0, Ground::tileCells); }

    Vec2 placeOf(int column, int row) const
    {
        const Vec2 wanted = m_tile.origin + Vec2{double(column), double(row)} * m_tile.cellSize;
        return {std::clamp(wanted.x, m_area.min.x, m_area.max.x), std::clamp(wanted.y, m_area.min.y, m_area.max.y)};
    }

    bool isLevel(int column, int row, int side) const
    {
        // A corner's shade depends on its neighbours.
        const int margin = m_cover.shadesSlopes ? 1 : 0;
        for (int y = onTile(row - margin); y <= onTile(row + side + margin) && !m_tile.heights.empty(); ++y) {
            for (int x = onTile(column - margin); x <= onTile(column + side + margin); ++x) {
                if (m_tile.at(x, y) != m_tile.at(column, row))
                    return false;
            }
        }
        return true;
    }

    double shadeAt(int column, int row) const
    {
        const auto slope = [&](int east, int north) {
            const int fromColumn = onTile(column - east);
            const int fromRow = onTile(row - north);
            const int toColumn = onTile(column + east);
            const int toRow = onTile(row + north);
            return (m_tile.at(toColumn, toRow) - m_tile.at(fromColumn, fromRow)) /
                   ((toColumn - fromColumn + toRow - fromRow) * m_tile.cellSize);
        };
        return std::clamp(0.7 * dot({slope(1, 0), slope(0, 1)}, m_canvas.projector().light), -0.18, 0.45);
    }

    WorldVertex vertex(int column, int row) const
    {
        return groundVertex({placeOf(column, row), m_tile.at(column, row)}, m_cover,
                            m_cover.shadesSlopes ? shadeAt(column, row) : 0);
    }

    WorldCanvas& m_canvas;
    const Ground::Tile& m_tile;
    const Bounds& m_area;
    const GroundCover& m_cover;
};

bool liesOnLevelGround(const Network& network, std::span<const Rib> ribs)
{
    return !network.document().settings().terrain && std::all_of(ribs.begin(), ribs.end(), [&](const Rib& rib) {
        return rib.height == network.ground().baseHeight();
    });
}

void addBank(WorldCanvas& canvas, const Ground& ground, std::span<const Rib> ribs, double verge, double side,
             const GroundCover& cover)
{
    const auto corner = [&](const Rib& rib, bool foot) {
        const double edge = rib.halfWidth + verge + 0.3;
        if (!foot)
            return groundVertex({rib.at(side * edge), rib.height}, cover);
        const double drop = std::max(0.0, rib.height - ground.heightAt(rib.at(side * edge))) + 0.8;
        return groundVertex({rib.at(side * (edge + std::min(2.5 * drop, 1.5 + drop))), rib.height - drop}, cover, 0.06);
    };
    forEachRibPair(ribs, canvas.projector(), [&](const Rib& from, const Rib& to) {
        canvas.add(faceBetween(from, to, corner), lookOf(cover));
        canvas.add(faceBetween(from, to,
                               [&](const Rib& rib, bool outer) {
                                   return outer ? corner(rib, false) : groundVertex({rib.centre, rib.height}, cover);
                               }),
                   lookOf(cover));
    });
}

/// An upright face from `a` to `b`, between two heights above them.
void addWall(WorldCanvas& canvas, const Vec3& a, const Vec3& b, Range heights, Vec2 outwards)
{
    canvas.add({{{{a.at, a.z + heights.min}},
                 {{b.at, b.z + heights.min}},
                 {{b.at, b.z + heights.max}},
                 {{a.at, a.z + heights.max}}}},
               {nullptr, canvas.textured() ? concrete : black, Depth::Solid, wallShade(canvas.projector(), outwards)});
}

double deckHalfWidth(const RoadShape& road, const Rib& rib)
{
    return rib.halfWidth + road.vergeWidth + 0.3;
}

void addPiers(WorldCanvas& canvas, const Network& network, const RoadShape& road)
{
    constexpr double spacing = 18;
    const int spans = std::min(2000, int(road.line.length() / spacing));
    for (int pier = 1; pier < spans; ++pier) {
        const double distance = road.line.length() * pier / spans;
        const Pose pose = road.line.poseAt(distance);
        if (!canvas.projector().area.contains(pose.position))
            continue;
        const double halfWidth = road.width.valueAt(distance) / 3;
        const QList<RoadId> near = network.roadsIn(Bounds::around(pose.position, halfWidth + 1));
        const bool inTheWay = std::any_of(near.begin(), near.end(), [&](RoadId id) {
            const RoadShape& below = *network.shape(id);
            return !below.bridge &&
                   below.project(pose.position).gap < below.ribs.front().halfWidth + below.vergeWidth + halfWidth;
        });
        const double top = road.height.valueAt(distance) - 0.5;
        const double foot = network.ground().heightAt(pose.position) - 1;
        const std::array<Vec2, 4> corners{{{-halfWidth, -0.6}, {halfWidth, -0.6}, {halfWidth, 0.6}, {-halfWidth, 0.6}}};
        for (size_t i = 0; i < 4 && !inTheWay && top > foot; ++i) {
            const Vec2 a = pose.toPlan(corners[i]);
            const Vec2 b = pose.toPlan(corners[(i + 1) % 4]);
            addWall(canvas, {a, 0}, {b, 0}, {foot, top}, rightOf(unit(b - a)));
        }
    }
}

} // namespace

void addGround(WorldCanvas& canvas, const Ground& ground, const Bounds& area, double leastCell,
               const GroundCover& cover)
{
    const int coarseness = std::max(0, int(std::ceil(std::log2(leastCell / ground.cellSize(0)))));
    const double side = ground.cellSize(coarseness) * Ground::tileCells;
    const auto indexOf = [&](double metres) { return std::int64_t(std::floor(metres / side)); };
    for (auto row = indexOf(area.min.y); row <= indexOf(area.max.y); ++row) {
        for (auto column = indexOf(area.min.x); column <= indexOf(area.max.x); ++column)
            TilePainter(canvas, ground.tile(coarseness, column, row), area, cover).add(0, 0, Ground::tileCells);
    }
}

void addRoadBeds(WorldCanvas& canvas, const Network& network, const RoadsInView& view, const GroundCover& cover)
{
    for (const RoadShape* road : view.roads) {
        if (isHairline(*road, canvas.projector()) || liesOnLevelGround(network, road->ribs))
            continue;
        for (const double side : {-1, 1})
            addBank(canvas, network.ground(), road->ribs, road->vergeWidth, side, cover);
    }
    const Document& document = network.document();
    for (const auto& [node, height, junction] : view.sites) {
        if (!junction || (!document.settings().terrain && height == network.ground().baseHeight()))
            continue;
        for (Face face : fanFaces(*junction, height)) {
            for (WorldVertex& vertex : face)
                vertex = groundVertex(vertex.point, cover);
            canvas.add(face, lookOf(cover));
        }
        for (const std::vector<Rib>& kerb : kerbRibs(*junction, height))
            addBank(canvas, network.ground(), kerb, document[junction->type].right.width, 1, cover);
    }
}

void addBridgeWorks(WorldCanvas& canvas, const Network& network, const RoadsInView& bridges)
{
    constexpr Range sideHeights{-0.9, 0.7};
    const Look deck{nullptr, canvas.textured() ? concrete : black, Depth::Solid};
    for (const RoadShape* road : bridges.roads) {
        const auto edge = [&](const Rib& rib, bool right) {
            return WorldVertex{{rib.at(deckHalfWidth(*road, rib) * (right ? 1 : -1)), rib.height}};
        };
        forEachRibPair(road->ribs, canvas.projector(), [&](const Rib& from, const Rib& to) {
            Face face = faceBetween(from, to, edge);
            canvas.add(face, deck);
            if (!canvas.projector().seesSides())
                return;
            addWall(canvas, face[0].point, face[3].point, sideHeights, -from.right);
            addWall(canvas, face[1].point, face[2].point, sideHeights, from.right);
            for (WorldVertex& vertex : face)
                vertex.point.z += sideHeights.min;
            canvas.add(face, {nullptr, deck.colour, Depth::Solid, 0.55});
        });
        if (canvas.projector().seesSides() && !isHairline(*road, canvas.projector()))
            addPiers(canvas, network, *road);
    }
}

void addBridgeShadows(WorldCanvas& canvas, const Network& network, const RoadsInView& bridges)
{
    for (const RoadShape* road : bridges.roads) {
        const auto corner = [&](const Rib& rib, bool right) {
            const double clearance = std::max(0.0, rib.height - network.ground().heightAt(rib.centre));
            const Vec2 at =
                rib.at(deckHalfWidth(*road, rib) * (right ? 1 : -1)) + shadowShift(canvas.projector(), clearance);
            return WorldVertex{{at, network.ground().heightAt(at)}};
        };
        if (!isHairline(*road, canvas.projector()))
            forEachRibPair(road->ribs, canvas.projector(), [&](const Rib& from, const Rib& to) {
                canvas.add(faceBetween(from, to, corner), {nullptr, shadowColour});
            });
    }
}

} // namespace chicane
