#include "core/render/plan_strokes.h"

#include "core/render/plan_ink.h"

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
    float widestDrawn; ///< In metres.
};

/// A stroke's end, along the axis that it mostly follows and across that.
struct StrokeEnd {
    float along;
    float across;
    float closeness;
};

/// How much of each pixel of a band the strokes cover. Adding that up leaves no seam where two of them meet.
class Coverage {
public:
    /// A stroke may spill so far over the band's edges, which spares clipping each pixel.
    static constexpr int margin = 10;

    explicit Coverage(const PixelRows& rows, bool testsDepth)
        : m_rows(rows), m_height(rows.end - rows.first), m_stride(rows.width + 2 * margin),
          m_depths(testsDepth ? rows.depths : nullptr)
    {
        thread_local std::vector<float> store;
        store.assign(size_t(m_stride) * size_t(m_height + 2 * margin), 0);
        m_corner = store.data() + margin * m_stride + margin;
    }

    /// Walks the pixels along the stroke, and shares each step among those across it.
    template <bool Steep>
    void add(StrokeEnd from, StrokeEnd to, float width)
    {
        if (from.along > to.along)
            std::swap(from, to);
        const int alongCount = Steep ? m_height : m_rows.width;
        const int acrossCount = Steep ? m_rows.width : m_height;
        const float perStep = 1 / std::max(to.along - from.along, 1e-6F);
        const float slope = (to.across - from.across) * perStep;
        // What is thinner than a pixel is drawn a pixel wide and fainter, so that it does not shimmer as it moves.
        const float trueThickness = width * std::sqrt(1 + slope * slope);
        const float thickness = std::max(1.0F, trueThickness);
        const float strength = trueThickness / thickness;
        const float firstEdge = from.across - thickness / 2;

        float start = std::max(from.along, 0.0F);
        float stop = std::min(to.along, float(alongCount));
        if (stop - start > margin && slope != 0) {
            const float one = from.along + (-thickness - 1 - firstEdge) / slope;
            const float other = from.along + (float(acrossCount) + 1 - firstEdge) / slope;
            start = std::max(start, std::floor(std::min(one, other)));
            stop = std::min(stop, std::ceil(std::max(one, other)));
        }
        if (start >= stop)
            return;
        const std::ptrdiff_t acrossStride = Steep ? 1 : m_stride;
        for (int step = int(start); float(step) < stop; ++step) {
            const float enters = std::max(start, float(step));
            const float leaves = std::min(stop, float(step + 1));
            const float reached = (enters + leaves) / 2 - from.along;
            const float edge = firstEdge + slope * reached;
            if (edge <= -thickness || edge >= float(acrossCount))
                continue;
            if (m_depths) {
                const int middle = std::clamp(int(edge + thickness / 2), 0, acrossCount - 1);
                if (from.closeness + (to.closeness - from.closeness) * perStep * reached <
                    m_depths[Steep ? step * m_rows.width + middle : middle * m_rows.width + step])
                    continue;
            }
            const int first = int(edge + margin) - margin;
            const float ink = (leaves - enters) * strength;
            float* cell = m_corner + step * (Steep ? m_stride : 1) + first * acrossStride;
            float left = edge + thickness - float(first + 1);
            *cell += ink * (thickness - left);
            for (cell += acrossStride; left > 1; cell += acrossStride, left -= 1)
                *cell += ink;
            *cell += ink * left;
        }
    }

    void paint(Pixel colour, Range columns) const
    {
        const Range frame{0, double(m_rows.width)};
        const int first = int(frame.clamp(columns.min));
        const int end = int(frame.clamp(columns.max + 1));
        for (int row = 0; row < m_height; ++row) {
            Pixel* pixels = m_rows.pixels + row * m_rows.width;
            const float* covered = m_corner + row * m_stride;
            for (int x = first; x < end; ++x)
                pixels[x] = inked(pixels[x], colour, std::uint32_t(std::min(int(covered[x] * 256 + 0.25F), 256)));
        }
    }

private:
    PixelRows m_rows;
    int m_height;
    int m_stride;
    const float* m_depths;
    float* m_corner = nullptr;
};

class StrokePainter : public BandPainter {
public:
    StrokePainter(const Projector& view, const PlanStrokes::Pen& pen, double lineWidth, std::vector<TileInView> tiles)
        : m_view(view), m_pen(pen), m_lineWidth(float(lineWidth)), m_tiles(std::move(tiles))
    {
    }

    void paint(const PixelRows& rows) const override
    {
        const Bounds band{{0, double(rows.first)}, {double(rows.width), double(rows.end)}};
        std::optional<Coverage> coverage;
        Bounds touched;
        for (const TileInView& tile : m_tiles) {
            if (!tile.pixels.overlaps(band))
                continue;
            if (!coverage)
                coverage.emplace(rows, m_pen.hiddenBySolids);
            touched.include(tile.pixels);
            if (m_view.hasPerspective())
                addTile<true>(*coverage, tile, rows);
            else
                addTile<false>(*coverage, tile, rows);
        }
        if (coverage)
            coverage->paint(m_pen.colour, {touched.min.x, touched.max.x});
    }

private:
    template <bool Perspective>
    void addTile(Coverage& coverage, const TileInView& tile, const PixelRows& rows) const
    {
        const auto top = float(rows.first);
        const auto height = float(rows.end - rows.first);
        const auto reach = float(m_pen.width);
        const auto scale = float(m_view.scale);
        const auto tolerance = float(m_view.depthTolerance + m_view.depthToleranceShare);
        const auto nearest = float(m_view.depths.min);
        const auto closenessOf = [&](const TilePoint& point, float depth) {
            return Perspective ? 1 / std::max(depth - tolerance, depth / 2) : tile.towardsViewer(point) + tolerance;
        };
        for (const Stroke& stroke : tile.strokes) {
            const float fromDepth = Perspective ? tile.depth(stroke.from) : 1;
            const float toDepth = Perspective ? tile.depth(stroke.to) : 1;
            const float fromY = tile.y(stroke.from) / fromDepth - top;
            const float toY = tile.y(stroke.to) / toDepth - top;
            if (std::max(fromY, toY) < -reach || std::min(fromY, toY) > height + reach ||
                stroke.width >= tile.widestDrawn || (Perspective && std::min(fromDepth, toDepth) < nearest))
                continue;
            const float fromX = tile.x(stroke.from) / fromDepth;
            const float toX = tile.x(stroke.to) / toDepth;
            const float fromCloseness = closenessOf(stroke.from, fromDepth);
            const float toCloseness = closenessOf(stroke.to, toDepth);
            const float width = std::min(std::max(stroke.width * scale / fromDepth, m_lineWidth), reach);
            if (std::abs(toY - fromY) > std::abs(toX - fromX))
                coverage.add<true>({fromY, fromX, fromCloseness}, {toY, toX, toCloseness}, width);
            else
                coverage.add<false>({fromX, fromY, fromCloseness}, {toX, toY, toCloseness}, width);
        }
    }

    Projector m_view;
    PlanStrokes::Pen m_pen;
    float m_lineWidth;
    std::vector<TileInView> m_tiles;
};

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

    StrokeTile& tile = m_tiles.tileFor(road.id.value, road.bounds.centre());
    TilePoint last = tile.take(points.front());
    thinLine({points.data(), size_t(points.size())}, width / 10, [&](const Vec3& point) {
        const TilePoint next = tile.take(point);
        tile.add(road.id.value, {std::exchange(last, next), next, float(width)});
    });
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
    constexpr double coveredShare = 0.36;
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
    const double slant = std::sqrt(1 - view.uprightShare * view.uprightShare / 2);
    return std::min(pen.width, slant * coveredShare * tilePixels * tilePixels / (*m_lengthPerTile * view.scale));
}

PlanStrokes::Drawing PlanStrokes::draw(const Projector& view, Pen pen) const
{
    pen.width = std::min(pen.width, widest);
    const Bounds area = view.area.grown(m_widestRoad + pen.width / view.scale);
    Drawing drawing;
    std::vector<TileInView> tiles;
    m_tiles.forEachTile([&](const StrokeTile& tile) {
        if (!tile.bounds.overlaps({area.min - pen.shift, area.max - pen.shift}))
            return;
        const auto [pixels, scale] =
            appearanceOf({tile.bounds.min + pen.shift, tile.bounds.max + pen.shift}, tile.heights, view);
        const auto widestDrawn = float(pen.leavesFrom / scale);
        const Vec2 origin = tile.origin + pen.shift;
        tiles.push_back({tile.items,
                         pixels.grown(pen.width),
                         {view.x, origin},
                         {view.y, origin},
                         {view.depth, origin},
                         {view.towardsViewer, origin},
                         widestDrawn});
        for (size_t i = 0; i < tile.items.size() && float(m_widestRoad) >= widestDrawn; ++i) {
            if (tile.items[i].width >= widestDrawn && (i == 0 || tile.owners[i] != tile.owners[i - 1]))
                drawing.left.push_back(tile.owners[i]);
        }
    });
    drawing.painter = std::make_shared<StrokePainter>(view, pen, lineWidth(view, pen), std::move(tiles));
    return drawing;
}

} // namespace chicane
