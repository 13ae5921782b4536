#include "core/render/plan_boxes.h"

#include "core/render/earthworks.h"
#include "core/render/plan_ink.h"
#include "core/render/standing.h"

namespace chicane {
namespace {

using PlotTile = PlanTiles<PlanBoxes::Plot>::Tile;

/// The strip between two parallel edges.
struct Slab {
    float normalX = 0;
    float normalY = 0;
    float halfWidth = 0;

    Slab(Vec2 along, Vec2 across)
    {
        const Vec2 normal = rightOf(unit(along));
        normalX = float(normal.x);
        normalY = float(normal.y);
        halfWidth = float(std::abs(dot(normal, across)));
    }

    /// How much it covers of the pixel that is so far from its middle.
    float cover(float x, float y) const
    {
        const float away = std::abs(normalX * x + normalY * y);
        return std::max(0.0F, std::min(halfWidth + 0.5F - away, std::min(1.0F, 2 * halfWidth)));
    }
};

/// A flat-coloured parallelogram on the screen.
struct Facet {
    Vec2 centre;
    Vec2 one; ///< From the centre to the middles of two sides.
    Vec2 other;
    Pixel colour = 0;
    float closeness = 0;

    Bounds bounds() const
    {
        const Vec2 half{std::abs(one.x) + std::abs(other.x), std::abs(one.y) + std::abs(other.y)};
        return {centre - half, centre + half};
    }

    void paint(const PixelRows& rows, bool isShadow) const
    {
        const Bounds box = bounds();
        const Slab first(one, other);
        const Slab second(other, one);
        const float fullWeight = isShadow ? qAlpha(shadowColour) : 256;
        const int left = std::max(0, int(box.min.x));
        const int right = std::min(rows.width, int(box.max.x + 1));
        for (int y = std::max(rows.first, int(box.min.y)); y < std::min(rows.end, int(box.max.y + 1)); ++y) {
            const int start = (y - rows.first) * rows.width;
            const auto down = float(y + 0.5 - centre.y);
            for (int x = left; x < right; ++x) {
                const float across = float(x) - float(centre.x - 0.5);
                float cover = first.cover(across, down) * second.cover(across, down);
                if (rows.depths) {
                    float& depth = rows.depths[start + x];
                    cover = closeness < depth ? 0 : cover;
                    depth = cover > 0.5F && !isShadow ? closeness : depth;
                }
                rows.pixels[start + x] = inked(rows.pixels[start + x], colour, std::uint32_t(int(cover * fullWeight)));
            }
        }
    }
};

/// What all the buildings of a type share.
struct BoxKind {
    Vec2 half;
    double height = 0;
    Pixel roof = 0;
    Pixel wall = 0;
};

/// A building on the screen. It is so small that perspective does not bend it.
class BoxInView {
public:
    BoxInView(const Projector& view, const BoxKind& kind, const PlanBoxes::Plot& plot, const Vec3& foot, Vec2 pixel)
        : m_view(&view), m_kind(&kind), m_plot(&plot), m_foot(foot), m_pixel(pixel)
    {
    }

    void paint(const PixelRows& rows, bool shadow) const
    {
        constexpr std::uint32_t roofShade = 30;
        const Vec2 ahead{m_plot->aheadX, m_plot->aheadY};
        const Vec2 half = m_kind->half * m_plot->scale;
        const double height = m_kind->height * m_plot->scale;
        const Vec2 side = step({rightOf(ahead) * half.x});
        const Vec2 front = step({ahead * half.y});
        const Vec2 up = step({{}, height});
        const float closeness = closenessAt(norm(half));
        if (shadow) {
            const Vec2 cast = step({shadowShift(*m_view, height)}) / 2;
            for (const auto& [out, along] : {std::pair(side, front), std::pair(front, side)}) {
                const Vec2 wall = cross(along, out) * cross(along, cast) > 0 ? out : -out;
                Facet{m_pixel + wall + cast, along, cast, black, closeness}.paint(rows, true);
            }
            return;
        }
        const auto tinted = [&](Pixel colour) {
            return m_plot->tint == white ? colour : multiplied(colour, m_plot->tint);
        };
        const auto paintWall = [&](Vec2 outwards, Vec2 out, Vec2 along) {
            const double sign = cross(along, out) * along.x > 0 ? 1 : -1;
            const auto shade = std::uint32_t(wallShade(*m_view, outwards * sign) * 256);
            Facet{m_pixel + out * sign + up / 2, along, up / 2, inked(tinted(m_kind->wall), black, shade), closeness}
                .paint(rows, false);
        };
        if (m_view->seesSides()) {
            paintWall(rightOf(ahead), side, front);
            paintWall(ahead, front, side);
        }
        Facet{m_pixel + up, side, front, inked(tinted(m_kind->roof), black, roofShade), closeness}.paint(rows, false);
    }

private:
    Vec2 step(const Vec3& metres) const
    {
        const auto change = [&](const Projector::Form& form) { return dot(form.plan, metres.at) + form.up * metres.z; };
        const Vec2 flat{change(m_view->x), change(m_view->y)};
        return m_view->hasPerspective() ? (flat - m_pixel * change(m_view->depth)) / m_view->depth(m_foot) : flat;
    }

    /// All of it counts as being as near as its nearest corner can be, which puts it over the ground that it stands on.
    float closenessAt(double radius) const
    {
        if (!m_view->hasPerspective())
            return float(m_view->towardsViewer(m_foot) + radius + m_view->depthTolerance);
        return float(1 / (m_view->depth(m_foot) - radius * norm(m_view->depth.plan) - m_view->depthTolerance));
    }

    const Projector* m_view;
    const BoxKind* m_kind;
    const PlanBoxes::Plot* m_plot;
    Vec3 m_foot;
    Vec2 m_pixel;
};

class BoxPainter : public BandPainter {
public:
    BoxPainter(const PlanBoxes::Viewing& viewing, const Document& document, TextureStore& textures)
        : m_view(viewing.view), m_frame(viewing.frame), m_mostPixels(viewing.mostPixels),
          m_bins(size_t(m_frame.max.y) / binRows + 1)
    {
        for (const ObjectType& type : document.all<ObjectType>()) {
            if (type.block && !type.isPrefab())
                m_kinds[type.id] = {Vec2{type.block->width, type.block->depth} / 2, type.height, type.block->roof.rgb,
                                    textures.facade(type.sprite).mean()};
        }
    }

    /// Returns false for what is no box, but may show.
    bool add(const PlanBoxes::Plot& plot, Vec2 origin)
    {
        // Smaller ones cast none in any view.
        constexpr double leastShadowPixels = 6;
        const auto kind = m_kinds.constFind(plot.type);
        if (kind == m_kinds.cend())
            return false;
        const Vec3 foot{origin + Vec2{plot.foot.x, plot.foot.y}, m_view.seesSides() ? plot.foot.z + plot.lift : 0};
        const double scale = m_view.scaleAt(foot) * plot.scale;
        const double side = 2 * std::max(kind->half.x, kind->half.y) * scale;
        const double rise = kind->height * m_view.uprightShare * scale;
        const Vec2 pixel = m_view.toScreen(foot);
        const bool castsShadow = std::max(side, rise + side / 2) >= leastShadowPixels;
        const double reach = 0.75 * side + (castsShadow ? kind->height * scale / 2 : 0) + 1;
        const Bounds box{pixel - Vec2{reach, reach + rise}, pixel + Vec2{reach, reach}};
        if (std::max(side, rise) >= m_mostPixels)
            return !m_view.hasPerspective() && !box.overlaps(m_frame);
        if (!box.overlaps(m_frame) || !m_view.depths.contains(m_view.depth(foot)))
            return true;
        const auto binOf = [&](double row) { return size_t(std::clamp(row, 0.0, m_frame.max.y)) / binRows; };
        for (size_t bin = binOf(box.min.y); bin <= binOf(box.max.y); ++bin) {
            m_bins[bin].boxes.emplace_back(m_view, *kind, plot, foot, pixel);
            if (castsShadow)
                m_bins[bin].shadows.push_back(m_bins[bin].boxes.back());
        }
        return true;
    }

    void paint(const PixelRows& rows) const override
    {
        for (int first = rows.first; first < rows.end; first += binRows - first % binRows) {
            const int skipped = (first - rows.first) * rows.width;
            const PixelRows part{first, std::min(rows.end, first + binRows - first % binRows), rows.width,
                                 rows.pixels + skipped, rows.depths ? rows.depths + skipped : nullptr};
            const Bin& bin = m_bins[size_t(first / binRows)];
            for (const BoxInView& box : bin.shadows)
                box.paint(part, true);
            for (const BoxInView& box : bin.boxes)
                box.paint(part, false);
        }
    }

private:
    static constexpr int binRows = 16;

    struct Bin {
        std::vector<BoxInView> shadows;
        std::vector<BoxInView> boxes;
    };

    Projector m_view;
    Bounds m_frame;
    double m_mostPixels;
    QHash<ObjectTypeId, BoxKind> m_kinds;
    std::vector<Bin> m_bins;
};

} // namespace

void PlanBoxes::add(const Network& network, const Object& object)
{
    const Footing footing = network.footing(object.id);
    const Vec2 ahead = directionOf(footing.heading);
    const double aboutHigh =
        object.place ? network.shape(object.place->road)->ribs.front().height : network.ground().baseHeight();
    PlotTile& tile = m_tiles.tileFor(object.id.value, footing.position);
    tile.add(object.id.value, {tile.take({footing.position, footing.roadHeight.value_or(aboutHigh)}), float(ahead.x),
                               float(ahead.y), float(object.scale), float(object.lift), !footing.roadHeight,
                               object.tint.rgb, object.type, object.layer});
}

std::vector<Vec3> PlanBoxes::feetOf(const QSet<std::uint64_t>& objects) const
{
    std::vector<Vec3> feet;
    m_tiles.forEachTile([&](const PlotTile& tile) {
        for (size_t i = 0; i < tile.items.size(); ++i) {
            if (const TilePoint foot = tile.items[i].foot; objects.contains(tile.owners[i]))
                feet.push_back({tile.origin + Vec2{foot.x, foot.y}, foot.z});
        }
    });
    return feet;
}

/// On the ground as it is drawn from here. The finest would take far longer to shape than the view to draw.
void PlanBoxes::putOnGround(PlotTile& tile, const Ground& ground, int coarseness)
{
    if (m_grounded.value(&tile, -1) == coarseness)
        return;
    m_grounded.insert(&tile, coarseness);
    for (Plot& plot : tile.items) {
        if (plot.onGround)
            plot.foot.z = float(ground.heightAt(tile.origin + Vec2{plot.foot.x, plot.foot.y}, coarseness));
    }
}

PlanBoxes::Drawing PlanBoxes::draw(const Network& network, const Viewing& viewing, TextureStore& textures)
{
    const Projector& view = viewing.view;
    const Bounds& frame = viewing.frame;
    const int coarseness = int(std::ceil(std::log2(std::max(1.0, viewing.groundCell / network.ground().cellSize(0)))));
    const double reach = objectReach(network.document(), view);
    const Bounds area = view.area.grown(reach);
    const Range heights = network.ground().heights();
    const auto painter = std::make_shared<BoxPainter>(viewing, network.document(), textures);
    Drawing drawing{painter, {}};
    m_tiles.forEachTile([&](PlotTile& tile) {
        const Range rises{std::min(heights.min, tile.heights.min), std::max(heights.max, tile.heights.max)};
        if (!tile.bounds.overlaps(area) || !appearanceOf(tile.bounds.grown(reach), rises, view).pixels.overlaps(frame))
            return;
        if (view.seesSides())
            putOnGround(tile, network.ground(), coarseness);
        for (size_t i = 0; i < tile.items.size(); ++i) {
            const Plot& plot = tile.items[i];
            if (viewing.layers.shows(plot.layer) && !painter->add(plot, tile.origin) &&
                area.contains(tile.origin + Vec2{plot.foot.x, plot.foot.y}))
                drawing.left.push_back(tile.owners[i]);
        }
    });
    return drawing;
}

} // namespace chicane
