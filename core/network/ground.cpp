#include "core/network/ground.h"

#include "core/network/network.h"
#include "core/network/sage_units.h"

namespace chicane {
namespace {

constexpr int tileCorners = Ground::tileCells + 1;

Bounds areaOf(const Ground::Tile& tile)
{
    return {tile.origin, tile.origin + Vec2{1, 1} * (tile.cellSize * Ground::tileCells)};
}

Vec2 cornerOf(const Ground::Tile& tile, int index)
{
    const auto [row, column] = std::div(index, tileCorners);
    return tile.origin + Vec2{double(column), double(row)} * tile.cellSize;
}

struct Spine {
    struct Point {
        Vec2 position;
        double height = 0;
    };

    std::vector<Point> points;
    double halfWidth = 0;

    /// The distance from its edge, and its height there.
    std::pair<double, double> nearestTo(Vec2 position) const
    {
        double least = std::numeric_limits<double>::infinity();
        double height = 0;
        for (size_t i = 1; i < points.size(); ++i) {
            const double fraction = nearestFraction(points[i - 1].position, points[i].position, position);
            const Vec2 away = position - mix(points[i - 1].position, points[i].position, fraction);
            if (dot(away, away) < least) {
                least = dot(away, away);
                height = mix(points[i - 1].height, points[i].height, fraction);
            }
        }
        return {std::max(0.0, std::sqrt(least) - halfWidth), height};
    }
};

/// A road's line, thinned to about one point for each cell. A bridge rests on the land only at its ends.
void addSpines(const RoadShape& road, double spacing, std::vector<Spine>& spines)
{
    const Spine::Point first{road.line.poseAt(0).position, road.height.keys().front().value};
    const Spine::Point last{road.line.curves[2].end().position, road.height.keys().back().value};
    const double halfWidth = road.ribs.front().halfWidth + road.vergeWidth;
    if (road.bridge) {
        spines.push_back({{first, first}, halfWidth});
        spines.push_back({{last, last}, halfWidth});
        return;
    }
    Spine& spine = spines.emplace_back(Spine{{first}, halfWidth});
    for (const Rib& rib : road.ribs) {
        if (norm(rib.centre - spine.points.back().position) >= spacing)
            spine.points.push_back({rib.centre, rib.height});
    }
    spine.points.push_back(last);
}

/// What the roads around a point ask of the ground there: their heights weighted by inverse distance, and a ceiling
/// that keeps every cell that a road touches just under it.
struct Influence {
    double weight = 3e-5; ///< The base height weighs as much as a road about 80 m away.
    double rise = 0;
    double ceiling = std::numeric_limits<double>::infinity();

    void add(const Spine& spine, Vec2 point, const Ground::Tile& tile, double nearRoad)
    {
        const auto [away, height] = spine.nearestTo(point);
        const double closeness = std::max(0.0, 1 - (away + spine.halfWidth) / Ground::reach) / (away + 2);
        weight += closeness * closeness;
        rise += closeness * closeness * (height - tile.level);
        const double justUnder = height - 0.03 * tile.cellSize;
        if (away < nearRoad)
            ceiling = std::min(ceiling, height < tile.level ? justUnder : std::max(tile.level, justUnder));
    }
};

} // namespace

double Ground::cellSize(int coarseness) const
{
    return std::ldexp(m_network.document().settings().terrain ? Terrain::spacing : 8, coarseness);
}

Range Ground::heights() const
{
    const double highest = m_nodeHeights.empty() ? 0 : m_nodeHeights.rbegin()->first;
    if (m_network.document().settings().terrain)
        return {m_terrainHeights.min, m_terrainHeights.max + std::max(0.0, highest)};
    return {baseHeight(), highest};
}

const Ground::Tile& Ground::tile(int coarseness, std::int64_t column, std::int64_t row) const
{
    const auto [entry, isNew] = m_tiles.try_emplace({coarseness, column, row});
    Tile& made = entry->second;
    if (!isNew)
        return made;
    made.cellSize = cellSize(coarseness);
    made.origin = Vec2{double(column), double(row)} * (made.cellSize * tileCells);
    made.level = baseHeight();
    shape(made);
    return made;
}

void Ground::shape(Tile& tile) const
{
    const std::optional<Terrain>& terrain = m_network.document().settings().terrain;
    // Roads lie just over a height grid's own cells, and matter only to coarser ones.
    const double nearRoad = terrain && tile.cellSize == Terrain::spacing ? 0 : 1.5 * tile.cellSize;
    const double felt = terrain ? nearRoad : reach;
    std::vector<Spine> spines;
    for (const RoadId id : felt > 0 ? m_network.roadsIn(areaOf(tile).grown(std::min(felt, reach))) : QList<RoadId>()) {
        if (const RoadShape& road = *m_network.shape(id); road.drawn)
            addSpines(road, tile.cellSize, spines);
    }
    const auto isLevel = [&](const Spine& spine) {
        return std::all_of(spine.points.begin(), spine.points.end(),
                           [&](const Spine::Point& point) { return point.height == tile.level; });
    };
    if (!terrain && std::all_of(spines.begin(), spines.end(), isLevel))
        return;

    std::vector<Influence> corners(size_t(tileCorners * tileCorners));
    for (const Spine& spine : spines) {
        Bounds area;
        for (const Spine::Point& point : spine.points)
            area.include(Bounds::around(point.position, std::min(felt + spine.halfWidth, reach)));
        for (int corner = 0; corner < std::ssize(corners); ++corner) {
            if (area.contains(cornerOf(tile, corner)))
                corners[size_t(corner)].add(spine, cornerOf(tile, corner), tile, nearRoad);
        }
    }
    for (int corner = 0; corner < std::ssize(corners); ++corner) {
        const Influence& roads = corners[size_t(corner)];
        const double height = terrain ? toSage(*terrain).heightAt(toSage(cornerOf(tile, corner))) / sageUnitsPerMetre
                                      : tile.level + roads.rise / roads.weight;
        tile.heights.push_back(float(std::min(height, roads.ceiling)));
    }
}

double Ground::heightAt(Vec2 point) const
{
    const Vec2 cells = point / cellSize(0);
    const Tile& under =
        tile(0, std::int64_t(std::floor(cells.x / tileCells)), std::int64_t(std::floor(cells.y / tileCells)));
    const Vec2 within = (point - under.origin) / under.cellSize;
    const int column = std::clamp(int(within.x), 0, tileCells - 1);
    const int row = std::clamp(int(within.y), 0, tileCells - 1);
    const auto alongRow = [&](int at) {
        return mix(under.at(column, at), under.at(column + 1, at), within.x - column);
    };
    return mix(alongRow(row), alongRow(row + 1), within.y - row);
}

void Ground::update(const Document& before, const std::vector<Bounds>& changed)
{
    const Document& document = m_network.document();
    const double oldBase = baseHeight();
    for (const NodeId id : document.all<Node>().changesSince(before.all<Node>())) {
        if (const Node* node = document.find(id))
            ++m_nodeHeights[node->height];
        if (const Node* node = before.find(id); node && --m_nodeHeights[node->height] == 0)
            m_nodeHeights.erase(node->height);
    }
    const std::optional<Terrain>& terrain = document.settings().terrain;
    const bool newTerrain = terrain != before.settings().terrain;
    if (newTerrain && terrain) {
        const auto [low, high] = std::minmax_element(terrain->heights.begin(), terrain->heights.end());
        m_terrainHeights = {*low, *high};
    }

    constexpr size_t mostTiles = 20'000;
    if (newTerrain || baseHeight() != oldBase || m_tiles.size() > mostTiles || changed.size() > 1000)
        m_tiles.clear();
    for (const Bounds& area : changed)
        std::erase_if(m_tiles, [&](const auto& entry) { return areaOf(entry.second).grown(reach).overlaps(area); });
}

} // namespace chicane
