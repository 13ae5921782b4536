#include "core/render/rasteriser.h"

#include "core/base/parallel.h"
#include "core/render/rolling.h"
#include "core/render/spans.h"

namespace chicane {
namespace {

/// Few enough for a band to stay in the cache while all its quads are drawn.
constexpr int bandRows = 16;

/// What varies linearly over the screen. Most of it does so only when multiplied by the nearness.
struct Varying {
    double x = 0;
    Vec2 uvNear;
    double nearness = 0;
    double fogNear = 0;
    double opacityNear = 0;
    double closeness = 0;

    friend Varying operator+(const Varying& a, const Varying& b)
    {
        return {a.x + b.x,
                a.uvNear + b.uvNear,
                a.nearness + b.nearness,
                a.fogNear + b.fogNear,
                a.opacityNear + b.opacityNear,
                a.closeness + b.closeness};
    }
    friend Varying operator*(const Varying& a, double factor)
    {
        return {a.x * factor,       a.uvNear * factor,      a.nearness * factor,
                a.fogNear * factor, a.opacityNear * factor, a.closeness * factor};
    }
    friend Varying operator-(const Varying& a, const Varying& b) { return a + b * -1; }

    /// How fast the texture coordinates change here when all this changes by `step`.
    Vec2 uvRate(const Varying& step) const { return (step.uvNear - uvNear * (step.nearness / nearness)) / nearness; }
};

Varying varyingOf(const Vertex& vertex)
{
    return {vertex.at.x,
            vertex.uv * vertex.nearness,
            vertex.nearness,
            vertex.fog * vertex.nearness,
            vertex.opacity * vertex.nearness,
            vertex.closeness};
}

/// Always taken from its upper end, so that two quads that share an edge leave no crack.
struct Edge {
    double top = 0;
    double bottom = 0;
    Varying start;
    Varying perRow;

    Edge() = default;
    Edge(const Vertex& upper, const Vertex& lower)
        : top(upper.at.y), bottom(lower.at.y), start(varyingOf(upper)),
          perRow((varyingOf(lower) - start) * (1 / (bottom - top)))
    {
    }

    double xAt(double y) const { return start.x + perRow.x * (y - top); }
    Varying at(double y) const { return start + perRow * (y - top); }
};

/// The first pixel whose centre is at or past `position`.
int pixelFrom(double position, int limit)
{
    return position > 0 ? int(std::ceil(std::min(position - 0.5, double(limit)))) : 0;
}

Vec2 absolute(Vec2 a)
{
    return {std::abs(a.x), std::abs(a.y)};
}

/// A camera with a depth buffer turns freely over what it sees.
bool mayBeLevel(const DrawList& list, const Quad& quad)
{
    return !list.hasDepth || quad.billboard || quad.depth == Depth::Ignored;
}

Vec2 footprintOf(const Edge& leftEdge, const Varying& left, const Edge& rightEdge, const Varying& right,
                 const Varying& perPixel, bool level)
{
    const auto perRow = [&](const Edge& edge, const Varying& at) {
        return absolute(at.uvRate(edge.perRow - perPixel * edge.perRow.x));
    };
    const Vec2 sideways = absolute(mix(left, right, 0.5).uvRate(perPixel));
    const Vec2 down = (perRow(leftEdge, left) + perRow(rightEdge, right)) / 2;
    // Along a level span, blurring by the full slant from row to row would smear the markings in every bend.
    const double slant = level && sideways.y == 0 ? 0.4 : 1;
    return {std::max(sideways.x, down.x * slant), std::max(sideways.y, down.y)};
}

/// One row of the picture and of the depth buffer, if there is one.
struct Row {
    double y;
    Pixel* pixels;
    float* depths;
};

void drawRun(const DrawList& list, const Quad& quad, const Varying& start, const Varying& perPixel, Vec2 footprint,
             Pixel* pixels, int count)
{
    const Varying middle = start + perPixel * ((count - 1) / 2.0);
    const kernels::Veil veil{list.haze, kernels::weightOf(middle.fogNear / middle.nearness),
                             kernels::weightOf(middle.opacityNear / middle.nearness), quad.tint};
    if (quad.texture)
        drawSpan({pixels, count, start.uvNear, perPixel.uvNear, start.nearness, perPixel.nearness, start.fogNear,
                  perPixel.fogNear, footprint, veil, mayBeLevel(list, quad)},
                 *quad.texture);
    else
        kernels::fill(pixels, count, quad.colour, veil);
}

/// A billboard's footprint is the same on every row, and is kept in `known`.
void drawRow(const DrawList& list, const Quad& quad, const Edge& leftEdge, const Edge& rightEdge, const Row& row,
             std::optional<Vec2>& known)
{
    const Varying left = leftEdge.at(row.y);
    const Varying right = rightEdge.at(row.y);
    const int first = pixelFrom(left.x, list.size.width());
    const int count = pixelFrom(right.x, list.size.width()) - first;
    if (count <= 0)
        return;

    const Varying perPixel = (right - left) * (1 / (right.x - left.x));
    const Varying start = left + perPixel * (first + 0.5 - left.x);
    if (quad.texture && (!quad.billboard || !known))
        known = footprintOf(leftEdge, left, rightEdge, right, perPixel, mayBeLevel(list, quad));
    const Vec2 footprint = known.value_or(Vec2());
    if (!row.depths || quad.depth == Depth::Ignored) {
        drawRun(list, quad, start, perPixel, footprint, row.pixels + first, count);
        return;
    }
    const kernels::DepthSpan depths{row.depths + first, float(start.closeness), float(perPixel.closeness)};
    for (int from = kernels::endOfRun(depths, 0, count, false); from < count;) {
        const int to = kernels::endOfRun(depths, from, count, true);
        drawRun(list, quad, start + perPixel * from, perPixel, footprint, row.pixels + first + from, to - from);
        if (quad.depth == Depth::Solid)
            kernels::writeDepth(depths, from, to);
        from = kernels::endOfRun(depths, to, count, false);
    }
}

struct QuadRows {
    const Quad* quad;
    int first;
    int end;
};

std::array<Edge, 4> edgesOf(const Quad& quad)
{
    const auto& corners = quad.corners;
    std::array<Edge, 4> edges;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vertex& a = corners[i];
        const Vertex& b = corners[(i + 1) % corners.size()];
        if (a.at.y != b.at.y)
            edges[i] = a.at.y < b.at.y ? Edge(a, b) : Edge(b, a);
    }
    return edges;
}

void drawQuad(const DrawList& list, const QuadRows& rows, Pixel* frame, float* bandDepths)
{
    if (const BandPainter* painter = rows.quad->painter) {
        const int width = list.size.width();
        painter->paint({rows.first, rows.end, width, frame + std::ptrdiff_t(rows.first) * width, bandDepths});
        return;
    }
    const std::array<Edge, 4> edges = edgesOf(*rows.quad);
    std::optional<Vec2> footprint;
    for (int row = rows.first; row < rows.end; ++row) {
        const double y = row + 0.5;
        const Edge* left = nullptr;
        const Edge* right = nullptr;
        for (const Edge& edge : edges) {
            if (y < edge.top || y >= edge.bottom)
                continue;
            left = !left || edge.xAt(y) < left->xAt(y) ? &edge : left;
            right = !right || edge.xAt(y) > right->xAt(y) ? &edge : right;
        }
        if (left != right)
            drawRow(list, *rows.quad, *left, *right,
                    {y, frame + std::ptrdiff_t(row) * list.size.width(),
                     bandDepths ? bandDepths + row % bandRows * list.size.width() : nullptr},
                    footprint);
    }
}

std::vector<std::vector<QuadRows>> sortIntoBands(const DrawList& list)
{
    const int height = list.size.height();
    std::vector<std::vector<QuadRows>> bands(size_t((height + bandRows - 1) / bandRows));
    for (const Quad& quad : list.quads) {
        Bounds box;
        for (const Vertex& corner : quad.corners)
            box.include(corner.at);
        if (!box.overlaps(list.frame()))
            continue;
        const int end = pixelFrom(std::min(box.max.y, quad.clipBottom), height);
        for (int first = pixelFrom(box.min.y, height); first < end; first += bandRows - first % bandRows)
            bands[size_t(first / bandRows)].push_back(
                {&quad, first, std::min(end, first + bandRows - first % bandRows)});
    }
    return bands;
}

void drawBands(const DrawList& list, Pixel* pixels)
{
    const std::vector<std::vector<QuadRows>> bands = sortIntoBands(list);
    parallelFor(int(bands.size()), [&](int band) {
        thread_local std::vector<float> depths;
        if (list.hasDepth)
            depths.assign(size_t(bandRows * list.size.width()) + Texture::slack, std::numeric_limits<float>::lowest());
        for (const QuadRows& rows : bands[size_t(band)])
            drawQuad(list, rows, pixels, list.hasDepth ? depths.data() : nullptr);
    });
}

} // namespace

void rasterise(const DrawList& list, QImage& frame)
{
    const QSize size = list.turn ? list.turn->size : list.size;
    if (frame.size() != size || frame.format() != QImage::Format_RGB32)
        frame = QImage(size, QImage::Format_RGB32);
    if (frame.isNull())
        return;
    if (!list.turn) {
        drawBands(list, reinterpret_cast<Pixel*>(frame.bits()));
        return;
    }
    thread_local Texture::Level level;
    level.width = list.size.width();
    level.height = list.size.height();
    level.pixels.resize(std::max(level.pixels.size(), size_t(level.width) * size_t(level.height) + Texture::slack));
    drawBands(list, level.pixels.data());
    drawTurned(level, list.turn->angle, frame);
}

QImage rasterise(const DrawList& list)
{
    QImage frame;
    rasterise(list, frame);
    return frame;
}

} // namespace chicane
