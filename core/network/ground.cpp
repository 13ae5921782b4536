#include "core/network/ground.h"

#include "core/network/network.h"
#include "core/network/sage_units.h"

namespace chicane {
namespace {

constexpr int tileCorners = Ground::tileCells + 1;
constexpr double districtSide = 400;

std::pair<double, double> districtOf(Vec2 position)
{
    const Vec2 centre = roundTo(position, districtSide);
    return {centre.x, centre.y};
}

Bounds areaOf(const Ground::Tile& tile)
{
    return {tile.origin, tile.origin + Vec2{1, 1} * (tile.cellSize * Ground::tileCells)};
}

Vec2 cornerOf(const Ground::Tile& tile, int index)
{
    const auto [row, column] = std::div(index, tileCorners);
    return tile.origin + Vec2{double(column), double(row)} * tile.cellSize;
}

/// Calls `visit(index, position)`. In a coarse tile, one road is near to few corners or none.
void forEachCornerIn(const Ground::Tile& tile, const Bounds& area, const auto& visit)
{
    const auto toLines = [](double from, double to) {
        constexpr Range lines{0, tileCorners};
        return std::pair(int(lines.clamp(std::ceil(from))), int(lines.clamp(std::floor(to) + 1)));
    };
    const Vec2 from = (area.min - tile.origin) / tile.cellSize;
    const Vec2 to = (area.max - tile.origin) / tile.cellSize;
    const auto [firstColumn, endColumn] = toLines(from.x, to.x);
    const auto [firstRow, endRow] = toLines(from.y, to.y);
    for (int row = firstRow; row < endRow; ++row) {
        for (int column = firstColumn; column < endColumn; ++column)
            visit(size_t(row) * tileCorners + size_t(column),
                  tile.origin + Vec2{double(column), double(row)} * tile.cellSize);
    }
}

/// Returns whether that leaves none of any height.
bool countOneFewer(std::map<double, qsizetype>& counts, double height)
{
    if (--counts[height] == 0)
        counts.erase(height);
    return counts.empty();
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
    static constexpr double baseWeight = 3e-5; ///< As much as a road about 80 m away.

    double weight = baseWeight;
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
    const QList<RoadId> near =
        felt > 0 ? m_network.roadsIn(areaOf(tile).grown(std::min(felt, reach))) : QList<RoadId>();
    const auto liesAtBase = [&](RoadId road) {
        const auto& keys = m_network.shape(road)->height.keys();
        return std::all_of(keys.begin(), keys.end(), [&](const auto& key) { return key.value == tile.level; });
    };
    const bool onPlain = !terrain && m_uplifts.empty();
    if (onPlain && std::all_of(near.begin(), near.end(), liesAtBase))
        return;

    std::vector<Spine> spines;
    for (const RoadId id : near) {
        if (const RoadShape& road = *m_network.shape(id); road.drawn)
            addSpines(road, tile.cellSize, spines);
    }
    // A bridge may rise between level ends.
    const auto isLevel = [&](const Spine& spine) {
        return std::all_of(spine.points.begin(), spine.points.end(),
                           [&](const Spine::Point& point) { return point.height == tile.level; });
    };
    if (onPlain && std::all_of(spines.begin(), spines.end(), isLevel))
        return;

    std::vector<Influence> corners(size_t(tileCorners * tileCorners));
    for (const Spine& spine : spines) {
        Bounds touched;
        for (const Spine::Point& point : spine.points)
            touched.include(Bounds::around(point.position, std::min(felt + spine.halfWidth, reach)));
        forEachCornerIn(tile, touched,
                        [&](size_t corner, Vec2 point) { corners[corner].add(spine, point, tile, nearRoad); });
    }
    const Bounds area = areaOf(tile);
    const std::array uplifts{upliftAt(area.min), upliftAt({area.max.x, area.min.y}), upliftAt({area.min.x, area.max.y}),
                             upliftAt(area.max)};
    for (int corner = 0; corner < std::ssize(corners); ++corner) {
        const Influence& roads = corners[size_t(corner)];
        const Vec2 within = (cornerOf(tile, corner) - area.min) / area.size().x;
        const double uplift =
            mix(mix(uplifts[0], uplifts[1], within.x), mix(uplifts[2], uplifts[3], within.x), within.y);
        const double height = terrain ? toSage(*terrain).heightAt(toSage(cornerOf(tile, corner))) / sageUnitsPerMetre
                                      : tile.level + (roads.rise + Influence::baseWeight * uplift) / roads.weight;
        tile.heights.push_back(float(std::min(height, roads.ceiling)));
    }
}

/// In mountains, each district's land lies a little below its lowest node. In steps, so that few edits change it.
std::vector<Vec3> Ground::findUplifts() const
{
    constexpr double tallestRidge = 40;
    constexpr double heightOfRidges = 10;
    std::vector<Vec3> uplifts;
    if (m_network.document().settings().terrain || heights().size() <= tallestRidge)
        return uplifts;
    for (const auto& [centre, nodes] : m_districts)
        uplifts.push_back({{centre.first, centre.second},
                           roundTo(std::max(0.0, nodes.begin()->first - baseHeight() - heightOfRidges), 5)});
    return uplifts;
}

double Ground::upliftAt(Vec2 point) const
{
    double sum = 0;
    double weights = 0;
    for (const auto& [centre, uplift] : m_uplifts) {
        const double apart = dot(point - centre, point - centre) / (districtSide * districtSide) + 0.5;
        const double weight = 1 / (apart * apart);
        sum += weight * uplift;
        weights += weight;
    }
    return m_uplifts.empty() ? 0 : sum / weights;
}

double Ground::heightAt(Vec2 point, int coarseness) const
{
    const Vec2 cells = point / cellSize(coarseness);
    const Tile& under =
        tile(coarseness, std::int64_t(std::floor(cells.x / tileCells)), std::int64_t(std::floor(cells.y / tileCells)));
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
    const Range oldHeights = heights();
    const double oldBase = baseHeight();
    const auto isBelowItsDistrict = [&](const Node& node) {
        const auto district = m_districts.find(districtOf(node.position));
        return district == m_districts.end() || node.height < district->second.begin()->first;
    };
    bool districtsChanged = false;
    for (const NodeId id : document.all<Node>().changesSince(before.all<Node>())) {
        if (const Node* node = document.find(id)) {
            districtsChanged = districtsChanged || isBelowItsDistrict(*node);
            ++m_nodeHeights[node->height];
            ++m_districts[districtOf(node->position)][node->height];
        }
        if (const Node* node = before.find(id)) {
            countOneFewer(m_nodeHeights, node->height);
            if (countOneFewer(m_districts[districtOf(node->position)], node->height))
                m_districts.erase(districtOf(node->position));
            districtsChanged = districtsChanged || isBelowItsDistrict(*node);
        }
    }
    const std::optional<Terrain>& terrain = document.settings().terrain;
    const bool newTerrain = terrain != before.settings().terrain;
    bool sameUplifts = true;
    if (districtsChanged || newTerrain || heights() != oldHeights) {
        const std::vector<Vec3> old = std::exchange(m_uplifts, findUplifts());
        sameUplifts = std::equal(old.begin(), old.end(), m_uplifts.begin(), m_uplifts.end(),
                                 [](const Vec3& a, const Vec3& b) { return a.at == b.at && a.z == b.z; });
    }
    if (newTerrain && terrain) {
        const auto [low, high] = std::minmax_element(terrain->heights.begin(), terrain->heights.end());
        m_terrainHeights = {*low, *high};
    }

    constexpr size_t mostTiles = 20'000;
    if (newTerrain || !sameUplifts || baseHeight() != oldBase || m_tiles.size() > mostTiles || changed.size() > 1000)
        m_tiles.clear();
    if (changed.empty())
        return;
    Bounds all;
    for (const Bounds& area : changed)
        all.include(area);
    std::erase_if(m_tiles, [&](const auto& entry) {
        const Bounds felt = areaOf(entry.second).grown(reach);
        return felt.overlaps(all) &&
               std::any_of(changed.begin(), changed.end(), [&](const Bounds& area) { return felt.overlaps(area); });
    });
}

} // namespace chicane
