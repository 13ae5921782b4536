#include "core/render/plan_strokes.h"

#include "core/render/plan_coverage.h"

#include <set>
#include <span>

namespace chicane {
namespace {

using StrokeTile = PlanTiles<Stroke>::Tile;

/// Douglas and Peucker's thinning. Calls `keep` with the points that matter after the first.
void thinLine(std::span<const Vec3> points, double tolerance, const auto& keep)
{
    const Vec3& first = points.front();
    const Vec3& last = points.back();
    size_t worst = 0;
    double furthest = tolerance;
    for (size_t i = 1; i + 1 < points.size(); ++i) {
        const double share = nearestFraction(first.at, last.at, points[i].at);
        const double away =
            norm(points[i].at - mix(first.at, last.at, share)) + std::abs(points[i].z - mix(first.z, last.z, share));
        if (away > furthest)
            std::tie(worst, furthest) = std::pair(i, away);
    }
    if (worst == 0) {
        keep(last);
        return;
    }
    thinLine(points.first(worst + 1), tolerance, keep);
    thinLine(points.subspan(worst), tolerance, keep);
}

double squashOf(const Projector& view)
{
    return std::sqrt(1 - view.uprightShare * view.uprightShare);
}

/// A projector's form for the points of one tile.
struct TileForm {
    TilePoint slopes;
    float constant = 0;

    TileForm(const Projector::Form& form, Vec2 origin)
        : slopes{float(form.plan.x), float(form.plan.y), float(form.up)}, constant(float(form({origin})))
    {
    }

    float operator()(const TilePoint& p) const { return slopes.x * p.x + slopes.y * p.y + slopes.z * p.z + constant; }
};

struct TileInView {
    std::span<const Stroke> strokes;
    Bounds pixels;
    TileForm x;
    TileForm y;
    TileForm depth;
    TileForm towardsViewer;
    // The pen's limits, in metres.
    float plainUpTo;
    float liveryUpTo;

    bool isPlain(const Stroke& stroke) const { return stroke.width < plainUpTo; }
    bool hasLivery(const Stroke& stroke) const
    {
        return !isPlain(stroke) && stroke.type >= 0 && stroke.width < liveryUpTo;
    }
    Vec2 pixelOf(const TilePoint& point) const { return Vec2{x(point), y(point)} / depth(point); }
};

/// One colour, laid over all the strokes that take it.
struct Coat {
    Pixel colour = 0;
    std::optional<int> type = {}; ///< None for the plain lines.
    float extraMetres = 0;
};

class StrokePainter : public BandPainter {
public:
    StrokePainter(const Projector& view, bool hiddenBySolids, double lineWidth, std::vector<Coat> coats,
                  std::vector<TileInView> tiles)
        : m_view(view), m_hiddenBySolids(hiddenBySolids), m_lineWidth(float(lineWidth)), m_coats(std::move(coats)),
          m_tiles(std::move(tiles))
    {
    }

    void paint(const PixelRows& rows) const override
    {
        const Bounds band{{0, double(rows.first)}, {double(rows.width), double(rows.end)}};
        QVarLengthArray<const TileInView*, 256> tiles;
        Bounds touched;
        for (const TileInView& tile : m_tiles) {
            if (tile.pixels.overlaps(band)) {
                tiles.append(&tile);
                touched.include(tile.pixels);
            }
        }
        if (tiles.isEmpty())
            return;
        for (const Coat& coat : m_coats) {
            LineCoverage coverage(rows, m_hiddenBySolids);
            for (const TileInView* tile : tiles) {
                if (m_view.hasPerspective())
                    addTile<true>(coverage, *tile, coat, rows);
                else
                    addTile<false>(coverage, *tile, coat, rows);
            }
            coverage.paint(coat.colour, int(std::max(touched.min.x, 0.0)),
                           int(std::min(touched.max.x + 1, band.max.x)));
        }
    }

private:
    static bool wears(const Stroke& stroke, const Coat& coat, const TileInView& tile)
    {
        return coat.type ? stroke.type == *coat.type && tile.hasLivery(stroke) : tile.isPlain(stroke);
    }

    template <bool Perspective>
    void addTile(LineCoverage& coverage, const TileInView& tile, const Coat& coat, const PixelRows& rows) const
    {
        const auto top = float(rows.first);
        const auto height = float(rows.end - rows.first);
        const float reach = coat.type ? LineCoverage::widestLine : m_lineWidth + 1;
        const auto scale = float(m_view.scale);
        const auto squash = float(squashOf(m_view));
        const auto tolerance = float(m_view.depthTolerance + m_view.depthToleranceShare);
        const auto nearest = float(m_view.depths.min);
        const auto closenessOf = [&](const TilePoint& point, float depth) {
            return Perspective ? 1 / std::max(depth - tolerance, depth / 2) : tile.towardsViewer(point) + tolerance;
        };
        for (const Stroke& stroke : tile.strokes) {
            if (!wears(stroke, coat, tile))
                continue;
            const float fromDepth = Perspective ? tile.depth(stroke.from) : 1;
            const float toDepth = Perspective ? tile.depth(stroke.to) : 1;
            const float fromY = tile.y(stroke.from) / fromDepth - top;
            const float toY = tile.y(stroke.to) / toDepth - top;
            if (std::max(fromY, toY) < -reach || std::min(fromY, toY) > height + reach ||
                (Perspective && std::min(fromDepth, toDepth) < nearest))
                continue;
            const float fromX = tile.x(stroke.from) / fromDepth;
            const float toX = tile.x(stroke.to) / toDepth;
            const float fromCloseness = m_hiddenBySolids ? closenessOf(stroke.from, fromDepth) : 0;
            const float toCloseness = m_hiddenBySolids ? closenessOf(stroke.to, toDepth) : 0;
            const float across = std::abs(toX - fromX);
            const float down = std::abs(toY - fromY);
            float width = m_lineWidth / std::max(fromDepth, 1.0F);
            if (coat.type) {
                // A slanting view narrows a road that runs across it, and not one that runs away.
                const float foreshortening = std::sqrt((across * across * squash * squash + down * down) /
                                                       std::max(across * across + down * down, 1e-9F));
                width = (stroke.width + coat.extraMetres) * scale / fromDepth * foreshortening;
            }
            if (down > across)
                coverage.add<true>({fromY, fromX, fromCloseness, stroke.fromCrossing},
                                   {toY, toX, toCloseness, stroke.toCrossing}, width);
            else
                coverage.add<false>({fromX, fromY, fromCloseness, stroke.fromCrossing},
                                    {toX, toY, toCloseness, stroke.toCrossing}, width);
        }
    }

    Projector m_view;
    bool m_hiddenBySolids;
    float m_lineWidth;
    std::vector<Coat> m_coats;
    std::vector<TileInView> m_tiles;
};

/// Lists the tile's roads that are too wide for strokes and may show, and notes which types have their livery.
void sortWideRoads(const StrokeTile& tile, const TileInView& seen, const Bounds& reached,
                   std::vector<std::uint64_t>& left, std::set<int>& liveries)
{
    for (size_t i = 0; i < tile.items.size(); ++i) {
        const Stroke& stroke = tile.items[i];
        if (seen.hasLivery(stroke)) {
            liveries.insert(stroke.type);
        } else if (!seen.isPlain(stroke) && (left.empty() || left.back() != tile.owners[i])) {
            const bool passesCamera = std::min(seen.depth(stroke.from), seen.depth(stroke.to)) <= 0;
            if (passesCamera || Bounds::between(seen.pixelOf(stroke.from), seen.pixelOf(stroke.to)).overlaps(reached))
                left.push_back(tile.owners[i]);
        }
    }
}

} // namespace

void PlanStrokes::add(const RoadShape& road)
{
    const double width = 2 * road.ribs.front().halfWidth;
    // With no crossings drawn, a line runs on to its nodes.
    QVarLengthArray<Vec3, 32> points;
    if (road.endings[0] == Ending::Mouth)
        points.append({road.line.curves[0].start.position, road.ribs.front().height});
    for (const Rib& rib : road.ribs)
        points.append({rib.centre, rib.height});
    if (road.endings[1] == Ending::Mouth)
        points.append({road.line.curves[2].end().position, road.ribs.back().height});

    if (!m_types.contains(road.type))
        m_types.append(road.type);
    const auto type = std::int16_t(road.bridge ? -1 : m_types.indexOf(road.type));
    StrokeTile& tile = m_tiles.tileFor(road.id.value, road.bounds.centre());
    bool fromCrossing = road.endings[0] == Ending::Mouth;
    Stroke* newest = nullptr;
    TilePoint last = tile.take(points.front());
    thinLine({points.data(), size_t(points.size())}, width / 10, [&](const Vec3& point) {
        const TilePoint next = tile.take(point);
        newest = &tile.add(road.id.value, {std::exchange(last, next), next, float(width),
                                           std::exchange(fromCrossing, false), false, type});
    });
    newest->toCrossing = road.endings[1] == Ending::Mouth;
    m_widestRoad = std::max(m_widestRoad, width);
    m_lengthPerTile.reset();
}

std::unique_ptr<PlanStrokes> PlanStrokes::only(const QSet<std::uint64_t>& roads) const
{
    auto part = std::make_unique<PlanStrokes>();
    m_tiles.forEachTile([&](const StrokeTile& tile) {
        for (size_t i = 0; i < tile.items.size(); ++i) {
            if (!roads.contains(tile.owners[i]))
                continue;
            StrokeTile& copy = part->m_tiles.tileAt(tile.origin);
            copy.bounds = tile.bounds;
            copy.heights = tile.heights;
            copy.add(tile.owners[i], tile.items[i]);
        }
    });
    return part;
}

void PlanStrokes::addSpot(const Vec3& point, double metres)
{
    StrokeTile& tile = m_tiles.tileAt(point.at);
    const Vec2 half{metres / 2, 0};
    tile.add(0, {tile.take({point.at - half, point.z}), tile.take({point.at + half, point.z}), float(metres)});
    m_lengthPerTile.reset();
}

void PlanStrokes::remove(const QSet<std::uint64_t>& roads)
{
    m_tiles.remove(roads);
    m_lengthPerTile.reset();
}

qsizetype PlanStrokes::countIn(const Bounds& area) const
{
    qsizetype count = 0;
    m_tiles.forEachTile(
        [&](const StrokeTile& tile) { count += tile.bounds.overlaps(area) ? std::ssize(tile.items) : 0; });
    return count;
}

/// Thin enough that lines cover only a share of the ground where roads are as dense as they usually are. It does not
/// depend on what is in view, so panning does not change it.
double PlanStrokes::lineWidth(const Projector& view, const Pen& pen) const
{
    constexpr double coveredShare = 0.3;
    constexpr double leastTilePixels = 8;
    if (!m_lengthPerTile) {
        double total = 0;
        double squares = 0;
        m_tiles.forEachTile([&](const StrokeTile& tile) {
            float length = 0;
            for (const Stroke& stroke : tile.items) {
                const float east = stroke.to.x - stroke.from.x;
                const float north = stroke.to.y - stroke.from.y;
                length += std::min(std::sqrt(east * east + north * north), float(PlanTiles<Stroke>::side));
            }
            total += length;
            squares += double(length) * length;
        });
        m_lengthPerTile = total > 0 ? squares / total : 1;
    }
    const double tilePixels = std::max(leastTilePixels, PlanTiles<Stroke>::side * view.scale);
    return std::min(pen.width, std::sqrt(squashOf(view)) * coveredShare * tilePixels * tilePixels /
                                   (*m_lengthPerTile * view.scale));
}

PlanStrokes::Drawing PlanStrokes::draw(const Projector& view, const Bounds& frame, const Pen& pen) const
{
    // What is drawn of a road, with its crossings, banks and piers, lies within this of its centre line.
    const double roadReach = 2 * m_widestRoad + 30;
    const Bounds area = view.area.grown(roadReach + LineCoverage::widestLine / view.scale);
    Drawing drawing;
    std::vector<TileInView> tiles;
    std::set<int> liveries;
    m_tiles.forEachTile([&](const StrokeTile& tile) {
        if (!tile.bounds.overlaps(area))
            return;
        const auto [pixels, scale] = appearanceOf(tile.bounds, tile.heights, view);
        const bool allPlain = m_widestRoad * scale < pen.plainUpTo;
        const TileInView seen{tile.items,
                              pixels.grown(allPlain ? pen.width : LineCoverage::widestLine),
                              {view.x, tile.origin},
                              {view.y, tile.origin},
                              {view.depth, tile.origin},
                              {view.towardsViewer, tile.origin},
                              float(pen.plainUpTo / scale),
                              float(pen.liveryUpTo / scale)};
        if (!allPlain)
            sortWideRoads(tile, seen, frame.grown(roadReach * scale), drawing.left, liveries);
        if (seen.pixels.overlaps(frame))
            tiles.push_back(seen);
    });

    std::vector<Coat> coats{{pen.colour}};
    std::vector<Coat> surfaces;
    for (const int type : liveries) {
        const Livery livery = pen.liveryOf(m_types[type]);
        if (livery.vergeMetres > 0)
            coats.push_back({livery.verge, type, float(2 * livery.vergeMetres)});
        surfaces.push_back({livery.surface, type});
    }
    coats.insert(coats.end(), surfaces.begin(), surfaces.end());
    drawing.painter = std::make_shared<StrokePainter>(view, pen.hiddenBySolids, lineWidth(view, pen), std::move(coats),
                                                      std::move(tiles));
    return drawing;
}

} // namespace chicane
