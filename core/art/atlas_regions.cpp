#include "core/art/atlas_regions.h"

#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/geometry/pose.h"
#include "core/render/atlas.h"
#include "core/sage/cap.h"
#include "core/sage/crossing.h"

#include <QPolygonF>

namespace chicane {
namespace {

static_assert(int(AtlasPart::Cap) == int(sage::PieceKind::Cap));

/// One road width, in the texture.
constexpr double widthInUv = 0.25;

/// A stretch of road, as far as a rectangular region holds it.
Outline barWithin(const AtlasRegion& region, Vec2 from, Vec2 to, Vec2 half)
{
    const Bounds box = boundsOf(region.outline);
    Polygon<Vec2> bar{from + half, to + half, to - half, from - half};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        bar = clipped(bar, [&](Vec2 point) { return point.*axis - box.min.*axis; });
        bar = clipped(bar, [&](Vec2 point) { return box.max.*axis - point.*axis; });
    }
    return {bar.begin(), bar.end()};
}

AtlasRegion bareRegion(sage::PieceKind kind, double inTexture)
{
    const sage::Corners corners = sage::atlasCorners(kind, inTexture);
    return {AtlasPart(kind), {corners.begin(), corners.end()}};
}

/// Where a point of a rectangular piece on the plan is in the texture.
Vec2 textureAt(const sage::Piece& piece, Vec2 point)
{
    const auto share = [&](size_t corner) {
        const Vec2 side = piece.corners[corner] - piece.corners[0];
        return (piece.uv[corner] - piece.uv[0]) * (dot(point - piece.corners[0], side) / dot(side, side));
    };
    return piece.uv[0] + share(1) + share(3);
}

Joint jointAt(const QString& name, const sage::Piece& piece, const sage::Socket& socket, double inTexture)
{
    const Vec2 middle = textureAt(piece, socket.position);
    return {name, middle, textureAt(piece, socket.position + leftOf(socket.direction) * (inTexture / 2)) - middle,
            textureAt(piece, socket.position - socket.direction) - middle};
}

/// Two arms of the asymmetric Y have not yet parted where their straights begin.
Range clearPartOf(const sage::Crossing& crossing, size_t arm, double inTexture)
{
    const sage::Socket& own = crossing.sockets[arm];
    const auto isCovered = [&](double halves) {
        const Vec2 point = own.position + leftOf(own.direction) * (halves * inTexture / 2);
        return std::any_of(crossing.sockets.begin(), crossing.sockets.begin() + crossing.armCount(),
                           [&](const sage::Socket& other) {
                               constexpr double roomForAKerb = 0.05;
                               return other != own && dot(own.direction, other.direction) > 0.5 &&
                                      std::abs(cross(other.direction, point)) < inTexture / 2 + roomForAKerb;
                           });
    };
    const auto reach = [&](double side) {
        return bisect({0, 1}, 12, [&](double halves) { return isCovered(side * halves); }).max;
    };
    return {-reach(-1), reach(1)};
}

/// `angles` are those of arms that make this kind of crossing, counter-clockwise from east.
AtlasRegion crossingRegion(std::initializer_list<double> angles, double inTexture)
{
    const QStringList roles{Text::tr("top"), Text::tr("bottom"), Text::tr("left"), Text::tr("right"), Text::tr("side")};
    std::vector<Vec2> farEnds;
    for (const double angle : angles)
        farEnds.push_back(directionOf(radians(90 - angle)) * 100);
    const sage::Crossing crossing = sage::crossingAt({}, farEnds, {1, inTexture});
    AtlasRegion region = bareRegion(crossing.piece.kind, inTexture);
    for (size_t arm = 0; arm < crossing.armCount(); ++arm) {
        Joint joint = jointAt(roles[int(crossing.roles[arm])], crossing.piece, crossing.sockets[arm], inTexture);
        joint.clear = clearPartOf(crossing, arm, inTexture);
        region.joints.push_back(joint);
        region.surface.push_back(barWithin(region, textureAt(crossing.piece, {}) + joint.inward * 0.002,
                                           joint.middle - joint.inward * 0.05, joint.half));
    }
    return region;
}

AtlasRegion wedgeRegion(sage::PieceKind kind, double inTexture)
{
    AtlasRegion region = bareRegion(kind, inTexture);
    const double half = inTexture * widthInUv / 2;
    const double sweep = radians(sage::wedgeDegrees);
    const double radius = region.outline[1].x / std::sin(sweep) + half;
    const Vec2 pivot = region.outline[0] - Vec2{0, radius - half};
    const auto jointOn = [&](const QString& name, double angle, double towards) {
        const Vec2 radial = directionOf(angle);
        const Vec2 inward = rightOf(radial) * towards;
        // Its straight runs on under it this far, which near the pivot of a narrow wedge is out at the other side.
        const double overlap = Atlas::wedgeStart;
        const Range clear{std::clamp((3 * overlap - radius) / half, -1.0, 0.0), 1};
        return Joint{name, pivot + radial * radius + inward * overlap, radial * half, inward * widthInUv, clear};
    };
    region.joints = {jointOn(Text::tr("start"), 0, 1), jointOn(Text::tr("end"), sweep, -1)};

    constexpr int steps = 16;
    Outline& ring = region.surface.emplace_back();
    for (int i = 0; i <= steps; ++i)
        ring.push_back(pivot + directionOf(sweep * i / steps) * (radius - half));
    for (int i = steps; i >= 0; --i)
        ring.push_back(pivot + directionOf(sweep * i / steps) * (radius + half));
    return region;
}

AtlasRegion capRegion(double inTexture)
{
    AtlasRegion region = bareRegion(sage::PieceKind::Cap, inTexture);
    const sage::Cap cap = sage::capAt({}, {1, 0}, {}, {1, inTexture});
    Joint joint = jointAt(Text::tr("end"), cap.piece, cap.socket, inTexture);
    region.surface = {barWithin(region, joint.middle + joint.inward * 0.1, joint.middle - joint.inward, joint.half)};
    region.joints = {joint};
    return region;
}

} // namespace

const char* englishNameOf(AtlasPart part)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("chicane::Text", "Straight"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Broad bend"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Tight bend"),
                               QT_TRANSLATE_NOOP("chicane::Text", "T"),
                               QT_TRANSLATE_NOOP("chicane::Text", "X"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Symmetric Y"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Asymmetric Y"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Cap"),
                               QT_TRANSLATE_NOOP("chicane::Text", "Patch")};
    return names.at(size_t(part));
}

QString nameOf(AtlasPart part)
{
    return Text::tr(englishNameOf(part));
}

std::vector<AtlasRegion> atlasRegions(double widthInTexture)
{
    AtlasRegion straight = bareRegion(sage::PieceKind::Straight, widthInTexture);
    straight.surface = {straight.outline};
    const Bounds plain = Atlas::plainRegion();
    return {straight,
            wedgeRegion(sage::PieceKind::Broad, widthInTexture),
            wedgeRegion(sage::PieceKind::Tight, widthInTexture),
            crossingRegion({-90, 0, 90}, widthInTexture),
            crossingRegion({-90, 0, 90, 180}, widthInTexture),
            crossingRegion({-135, -45, 90}, widthInTexture),
            crossingRegion({-90, -45, 90}, widthInTexture),
            capRegion(widthInTexture),
            {AtlasPart::Patch, {plain.min, {plain.max.x, plain.min.y}, plain.max, {plain.min.x, plain.max.y}}}};
}

std::vector<AtlasRegion> regionsInUse(double widthInTexture)
{
    std::vector<AtlasRegion> regions = atlasRegions(widthInTexture);
    if (isDecal(widthInTexture))
        regions.resize(1);
    return regions;
}

double straightCentre()
{
    return sage::atlasCorners(sage::PieceKind::Straight, 0)[0].y;
}

Bounds boundsOf(const Outline& outline)
{
    Bounds bounds;
    for (const Vec2 point : outline)
        bounds.include(point);
    return bounds;
}

bool encloses(const Outline& outline, Vec2 point)
{
    QPolygonF polygon;
    for (const Vec2 corner : outline)
        polygon.append({corner.x, corner.y});
    return polygon.containsPoint({point.x, point.y}, Qt::WindingFill);
}

} // namespace chicane
