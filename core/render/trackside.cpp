#include "core/render/trackside.h"

namespace chicane {
namespace {

Range overlapOf(Range a, Range b)
{
    return {std::max(a.min, b.min), std::min(a.max, b.max)};
}

Look plainLook(const Texture* texture, Pixel colour)
{
    return {texture, colour};
}

void addWater(Trackside& side, TextureStore& textures, const Span& water, const SpanPiece& piece, double sign)
{
    constexpr double repeatMetres = 16;
    const auto surface = [&water, piece, sign](double along, double halfWidth) {
        const Range across = waterAcross(water, piece, along);
        const auto point = [&](double fromEdge) {
            return SectionPoint{sign * (halfWidth + fromEdge), 0, Vec2{fromEdge, piece.runAt(along)} / repeatMetres};
        };
        return Ribbon::Section{point(across.min), point(across.max)};
    };
    side.ribbons.push_back(
        {Ribbon::Tier::Water, piece.along, {&textures.ground(water.texture)}, surface, repeatMetres});
    if (water.trim.path.isEmpty())
        return;
    for (const bool far : {true, false}) {
        const auto shore = [&water, piece, sign, far](double along, double halfWidth) {
            const Range across = waterAcross(water, piece, along);
            // A beach that runs away from the road is wider, measured square to the road.
            const Range next = waterAcross(water, piece, along + 1);
            const double slope = far ? next.max - across.max : next.min - across.min;
            const double half = std::min(shoreWidth * std::hypot(1, slope), across.size() / 2) * (far ? -1 : 1);
            const double edge = halfWidth + (far ? across.max : across.min);
            const double v = piece.runAt(along) / repeatMetres;
            return Ribbon::Section{{{sign * (edge - half), 0, {0, v}}, {sign * (edge + half), 0, {1, v}}}};
        };
        side.ribbons.push_back({Ribbon::Tier::Water, piece.along, {&textures.verge(water.trim)}, shore});
    }
}

Ribbon closedLane(TextureStore& textures, const Span& closed, const SpanPiece& piece, double sign)
{
    constexpr double repeatMetres = 8;
    return {Ribbon::Tier::Flat,
            piece.along,
            {&textures.ground(closed.texture)},
            [&closed, piece, sign](double along, double halfWidth) {
                const double run = piece.runAt(along);
                const double taken = closedWidth(closed, run, piece.runLength);
                return Ribbon::Section{{{sign * (halfWidth - taken), 0, {0, run / repeatMetres}},
                                        {sign * halfWidth, 0, {taken / closed.width, run / repeatMetres}}}};
            }};
}

Ribbon barrier(const TracksideContext& context, const Span& span, const SpanPiece& piece, double sign)
{
    const Texture& texture = context.textures.panorama(span.texture);
    if (context.lineWidth > 0)
        return bandBeside(piece, sign, {span.gap, span.gap + context.lineWidth}, 1,
                          plainLook(nullptr, qUnpremultiply(texture.mean()) | black));
    constexpr int nearlyOpaque = 230;
    return wallBeside(piece, sign, span.gap, span.height,
                      {&texture, 0, qAlpha(texture.mean()) > nearlyOpaque ? Depth::Solid : Depth::Tested});
}

Ribbon chequeredLine(const RoadShape& road, double at)
{
    static const Texture chequer = [] {
        QImage image(32, 32, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, x / 16 == y / 16 ? 0xfff2f0ea : 0xff24262b);
        }
        return Texture(image, Wrap::Repeat, Wrap::Repeat, 1);
    }();
    constexpr double square = 0.65;
    const double start = std::min(at, road.line.length() - 3 * square);
    return {Ribbon::Tier::Flat, {start, start + 3 * square}, {&chequer}, [start](double along, double halfWidth) {
                const double v = (along - start) / (2 * square);
                return Ribbon::Section{{{-halfWidth, 0, {0, v}}, {halfWidth, 0, {std::round(halfWidth / square), v}}}};
            }};
}

} // namespace

Ribbon bandBeside(const SpanPiece& piece, double sign, Range fromEdge, double repeatMetres, const Look& look)
{
    return {Ribbon::Tier::Flat, piece.along, look, [=](double along, double halfWidth) {
                const double v = piece.runAt(along) / repeatMetres;
                return Ribbon::Section{
                    {{sign * (halfWidth + fromEdge.min), 0, {0, v}}, {sign * (halfWidth + fromEdge.max), 0, {1, v}}}};
            }};
}

Ribbon wallBeside(const SpanPiece& piece, double sign, double gap, double height, const Look& look)
{
    const double repeatMetres = height * look.texture->aspect();
    return {
        Ribbon::Tier::Upright, piece.along, look, [=](double along, double halfWidth) {
            const double u = piece.runAt(along) / repeatMetres;
            return Ribbon::Section{{{sign * (halfWidth + gap), 0, {u, 1}}, {sign * (halfWidth + gap), height, {u, 0}}}};
        }};
}

void addSpan(Trackside& side, const TracksideContext& context, const SpanPiece& piece, Range along)
{
    constexpr double kerbRepeatMetres = 4;
    const Span& span = context.network.document()[piece.span];
    const RoadShape& road = *context.network.shape(piece.road);
    if (span.kind == SpanKind::Tunnel)
        addTunnel(side, context, piece, along);
    if (span.kind == SpanKind::Start || span.kind == SpanKind::Finish)
        side.ribbons.push_back(chequeredLine(road, piece.along.min));
    for (const double sign : {-1, 1}) {
        if (!piece.isOn(span, sign) || span.texture.path.isEmpty())
            continue;
        if (isWater(span.kind))
            addWater(side, context.textures, span, piece, sign);
        else if (span.kind == SpanKind::ClosedLane)
            side.ribbons.push_back(closedLane(context.textures, span, piece, sign));
        else if (span.kind == SpanKind::Barrier)
            side.ribbons.push_back(barrier(context, span, piece, sign));
        else if (span.kind == SpanKind::Kerb)
            side.ribbons.push_back(
                bandBeside(piece, sign, {0, span.width}, kerbRepeatMetres, {&context.textures.ground(span.texture)}));
        // These leave side roads open.
        if (span.kind == SpanKind::Barrier || span.kind == SpanKind::Kerb)
            side.ribbons.back().along = overlapOf(piece.along, betweenCrossings(road));
    }
}

Trackside tracksideOf(const TracksideContext& context, const RoadShape& road, Range along)
{
    constexpr double margin = 3;
    Trackside side;
    for (const SpanPiece& piece : context.network.scenery().piecesOn(road.id)) {
        if (context.layers.shows(context.network.document()[piece.span].layer) &&
            overlapOf(piece.along, along).size() > -margin)
            addSpan(side, context, piece, along);
    }
    addNightLights(side, context, road, along);
    for (Ribbon& ribbon : side.ribbons)
        ribbon.along = overlapOf(ribbon.along, overlapOf(along, {0, road.line.length()}));
    std::erase_if(side.ribbons, [](const Ribbon& ribbon) { return ribbon.along.size() <= 0; });

    // Of upright ones, the outer go first.
    const auto order = [](const Ribbon& ribbon) {
        const bool upright = ribbon.tier == Ribbon::Tier::Upright;
        return std::pair(ribbon.tier, upright ? -std::abs(ribbon.sectionAt(ribbon.along.min, 0)[0].offset) : 0);
    };
    std::stable_sort(side.ribbons.begin(), side.ribbons.end(),
                     [&](const Ribbon& a, const Ribbon& b) { return order(a) < order(b); });
    return side;
}

} // namespace chicane
