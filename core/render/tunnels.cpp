// A tunnel's tube, its lights, its mouths and the hill over it.

#include "core/render/trackside.h"

namespace chicane {
namespace {

constexpr Pixel tunnelLight = 0xffffd9a0;

/// The hill's outline, as offsets and heights, from its left foot over to its right one.
std::array<Vec2, 6> hillOver(const Span& tunnel, double halfWidth)
{
    const double wall = halfWidth + tunnel.gap;
    const Vec2 foot{wall + moundWidth(tunnel), -1};
    const Vec2 shoulder{wall + 0.35 * moundWidth(tunnel), 1.1 * tunnel.height};
    const Vec2 top{0.55 * wall, 1.55 * tunnel.height};
    const auto left = [](Vec2 at) { return Vec2{-at.x, at.y}; };
    return {left(foot), left(shoulder), left(top), top, shoulder, foot};
}

void addMouth(Trackside& side, const TracksideContext& context, const Span& tunnel, double along, double halfWidth,
              double facing)
{
    constexpr double repeatMetres = 6;
    const Look stone{&context.textures.ground(tunnel.portal), 0, Depth::Solid, 0.08};
    const auto add = [&](std::array<Vec2, 4> corners) {
        CrossFace& face = side.faces.emplace_back(CrossFace{along, facing, {}, stone});
        std::transform(corners.begin(), corners.end(), face.corners.begin(), [](Vec2 at) {
            return SectionPoint{at.x, at.y, Vec2{at.x, -at.y} / repeatMetres};
        });
    };
    const std::array<Vec2, 6> hill = hillOver(tunnel, halfWidth);
    const Vec2 left{-halfWidth - tunnel.gap, tunnel.height};
    const Vec2 right{-left.x, left.y};
    // The foot of the hill goes into the ground, but the classic projection has nothing to hide that.
    add({{{hill[0].x, 0}, {left.x, 0}, left, hill[1]}});
    add({{{right.x, 0}, {hill[5].x, 0}, hill[4], right}});
    add({hill[1], left, right, hill[4]});
    add({hill[1], hill[4], hill[3], hill[2]});
}

void addHill(Trackside& side, const TracksideContext& context, const Span& tunnel, const SpanPiece& piece)
{
    constexpr double repeatMetres = 16;
    constexpr std::array shades{0.2, 0.1, 0.0, 0.06, 0.14};
    for (size_t i = 0; i < shades.size(); ++i) {
        const auto section = [&tunnel, piece, i](double along, double halfWidth) {
            const std::array<Vec2, 6> hill = hillOver(tunnel, halfWidth);
            const Vec2 uv = Vec2{norm(hill[i + 1] - hill[i]), piece.runAt(along)} / repeatMetres;
            return Ribbon::Section{{{hill[i].x, hill[i].y, {0, uv.y}}, {hill[i + 1].x, hill[i + 1].y, uv}}};
        };
        const Look look{context.hillside, 0xff6f8a58, Depth::Solid, shades[i], 1, context.hillsideTint};
        side.ribbons.push_back({Ribbon::Tier::Outside, piece.along, look, section, repeatMetres});
    }
}

Ribbon acrossTube(const Span& tunnel, const SpanPiece& piece, double up, const Look& look)
{
    const double repeatMetres = 2 * tunnel.height;
    return {up > 0 ? Ribbon::Tier::Upright : Ribbon::Tier::Flat, piece.along, look,
            [=, &tunnel](double along, double halfWidth) {
                const double v = piece.runAt(along) / repeatMetres;
                return Ribbon::Section{{{-halfWidth - tunnel.gap, up, {0, v}}, {halfWidth + tunnel.gap, up, {1, v}}}};
            }};
}

} // namespace

void addTunnel(Trackside& side, const TracksideContext& context, const SpanPiece& piece, Range along)
{
    const Span& tunnel = context.network.document()[piece.span];
    const RoadShape& road = *context.network.shape(piece.road);
    const auto lit = [](const Texture* texture, Pixel colour, Depth depth) {
        return Look{texture, colour, depth, 0, 1, white, true};
    };
    if (context.lineWidth > 0) {
        side.ribbons.push_back(acrossTube(tunnel, piece, 0, {nullptr, 0xa0201c14}));
        for (const double sign : {-1, 1})
            side.ribbons.push_back(
                bandBeside(piece, sign, {tunnel.gap, tunnel.gap + 2 * context.lineWidth}, 1, {nullptr, 0xffb8a47c}));
        return;
    }

    for (const double sign : {-1, 1}) {
        side.ribbons.push_back(
            bandBeside(piece, sign, {-0.2, tunnel.gap + 0.5}, 1, lit(nullptr, 0xff8a7c68, Depth::Tested)));
        side.ribbons.push_back(wallBeside(piece, sign, tunnel.gap, tunnel.height,
                                          lit(&context.textures.ground(tunnel.texture), 0, Depth::Solid)));
    }
    // One veil serves day and night: it dims the one and warms the other.
    side.ribbons.push_back(acrossTube(tunnel, piece, 0, lit(nullptr, 0x70382a16, Depth::Tested)));
    side.ribbons.push_back(
        acrossTube(tunnel, piece, tunnel.height, lit(&context.textures.ground(tunnel.trim), 0, Depth::Solid)));

    const auto [from, to] =
        std::minmax({piece.runAt(piece.along.clamp(along.min)), piece.runAt(piece.along.clamp(along.max))});
    for (auto lamp = std::int64_t(std::ceil(from / tunnel.interval - 0.5)); (double(lamp) + 0.5) * tunnel.interval < to;
         ++lamp) {
        const double at = piece.alongAt((double(lamp) + 0.5) * tunnel.interval);
        for (const double sign : {-0.5, 0.5}) {
            const SectionPoint place{sign * road.width.valueAt(at) / 2, tunnel.height - 0.6};
            side.gleams.push_back({at, place, {}, 1, tunnelLight, 0.9});
            side.gleams.push_back({at, place, {}, 0.45, white, 1});
        }
    }
    if (tunnel.portal.path.isEmpty())
        return;
    addHill(side, context, tunnel, piece);
    if (piece.runStart == 0)
        addMouth(side, context, tunnel, piece.alongAt(0), road.width.valueAt(piece.alongAt(0)) / 2, piece.sign());
    if (const double end = piece.alongAt(piece.runEnd()); piece.runEnd() >= piece.runLength)
        addMouth(side, context, tunnel, end, road.width.valueAt(end) / 2, -piece.sign());
}

} // namespace chicane
