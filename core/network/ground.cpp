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
    if (m_network.document().settings().terrain)
        sampleTerrain(made);
    else
        deriveFromRoads(made);
    return made;
}

void Ground::sampleTerrain(Tile& tile) const
{
    const sage::HeightGrid grid = toSage(*m_network.document().settings().terrain);
    for (int corner = 0; corner < tileCorners * tileCorners; ++corner)
        tile.heights.push_back(float(grid.heightAt(toSage(cornerOf(tile, corner))) / sageUnitsPerMetre));
}

void Ground::deriveFromRoads(Tile& tile) const
{
    std::vector<Spine> spines;
    for (const RoadId id : m_network.roadsIn(areaOf(tile).grown(reach))) {
        if (const RoadShape& road = *m_network.shape(id); road.drawn)
            addSpines(road, tile.cellSize, spines);
    }
    const auto isLevel = [&](const Spine& spine) {
        return std::all_of(spine.points.begin(), spine.points.end(),
                           [&](const Spine::Point& point) { return point.height == tile.level; });
    };
    if (std::all_of(spines.begin(), spines.end(), isLevel))
        return;

    // Inverse distance weighting. The base height weighs as much as a road about 80 m away.
    constexpr double baseWeight = 3e-5;
    struct Sums {
        double weight = baseWeight;
        double rise = 0;
        double ceiling = std::numeric_limits<double>::infinity();
    };
    std::vector<Sums> corners(size_t(tileCorners * tileCorners));
    for (const Spine& spine : spines) {
        Bounds felt;
        for (const Spine::Point& point : spine.points)
            felt.include(Bounds::around(point.position, reach));
        for (int corner = 0; corner < std::ssize(corners); ++corner) {
            if (!felt.contains(cornerOf(tile, corner)))
                continue;
            const auto [away, height] = spine.nearestTo(cornerOf(tile, corner));
            const double closeness = std::max(0.0, 1 - (away + spine.halfWidth) / reach) / (away + 2);
            Sums& sums = corners[size_t(corner)];
            sums.weight += closeness * closeness;
            sums.rise += closeness * closeness * (height - tile.level);
            // Every cell that a road touches stays just under it.
            if (away < 1.5 * tile.cellSize)
                sums.ceiling = std::min(sums.ceiling, std::max(tile.level, height - 0.03 * tile.cellSize));
            if (height < tile.level && away < 1.5 * tile.cellSize)
                sums.ceiling = std::min(sums.ceiling, height - 0.03 * tile.cellSize);
        }
    }
    for (const Sums& sums : corners)
        tile.heights.push_back(float(std::min(tile.level + sums.rise / sums.weight, sums.ceiling)));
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
    for (const Bounds& area : terrain ? std::vector<Bounds>() : changed)
        std::erase_if(m_tiles, [&](const auto& entry) { return areaOf(entry.second).grown(reach).overlaps(area); });
}

} // namespace chicane
