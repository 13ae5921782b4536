#include "core/paint/atlas_layout.h"

#include "core/paint/pigment.h"
#include "core/sage/atlas.h"

#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace chicane::paint {
namespace {

constexpr double wedgeAngle = sage::wedgeDegrees * std::numbers::pi / 180;

/// A quarter turn clockwise in the texture, where v runs down.
QPointF quarterTurn(QPointF direction)
{
    return {-direction.y(), direction.x()};
}

double distanceToRay(QPointF fromStart, QPointF direction)
{
    const QPointF gap = fromStart - direction * std::max(0.0, QPointF::dotProduct(fromStart, direction));
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

} // namespace

// The numbers are fixed by the format; k is RoadWidthInTexture and b half a road in texture units.
AtlasLayout::AtlasLayout(const RoadLook& look) : m_width(look.widthMetres), m_halfWidth(look.halfWidthMetres())
{
    const double k = look.widthInTexture;
    const double b = k / 8;
    const auto box = [](double left, double right, double top, double bottom) {
        return QRectF(QPointF(left, top), QPointF(right, bottom));
    };
    const auto cell = [&](sage::PieceKind kind) {
        const sage::Corners uv = sage::atlasCorners(kind, k);
        return box(uv[0].x, uv[2].x, uv[0].y, uv[2].y);
    };
    const auto wedge = [&](double v, double radius) {
        const double pivot = v - radius;
        const QRectF uv = box(0, (radius + b) / 2, pivot + (radius - b) * std::cos(wedgeAngle), v + b);
        return Piece{Shape::Wedge, uv, {(uv.topLeft() - QPointF(0, pivot)) * 4, uv.size() * 4}, {}, radius * 4};
    };
    const QPointF up(0, -1);
    const QPointF right(1, 0);
    const QPointF downRight = (right - up) / std::numbers::sqrt2;

    m_pieces = {
        {Shape::Straight, cell(sage::PieceKind::Straight), {0, -k / 2, 4, k}},
        wedge(0.498, 3.5 * b),
        wedge(0.830, 1.28 * b),
        {Shape::Cap, cell(sage::PieceKind::Cap), {-0.245, -0.532, 0.375, 1.064}},
        {Shape::Crossing,
         cell(sage::PieceKind::T),
         box(-k / 2, 0.515, -0.515, 0.515),
         {{up, 0.5, true, 1}, {right, 0.5}, {-up, 0.5, true, 1}}},
        {Shape::Crossing,
         cell(sage::PieceKind::X),
         box(-0.515, 0.515, -0.515, 0.515),
         {{up, 0.5}, {right, 0.5}, {-up, 0.5}, {-right, 0.5}}},
        {Shape::Crossing,
         cell(sage::PieceKind::SymmetricY),
         {-0.795, -0.269 * 1.08, 1.59, 1.08},
         {{up, 0.27552, true, 0.551}, {downRight, 0.547, true, 1.094}, {quarterTurn(downRight), 0.547, true, 1.094}}},
        {Shape::Crossing,
         cell(sage::PieceKind::AsymmetricY),
         {-k / 2, -0.2 * 1.345, 1.2 + k / 2, 1.345},
         {{up, 0.229, true, 1.25}, {downRight, 1.047, false, 0.34}, {-up, 1.021, true, 1.25}}},
    };
}

RoadSpot AtlasLayout::locate(QPointF uv) const
{
    // The texture repeats, so its right margin is what filtering finds to the left of the wedges.
    if (uv.x() > 0.98)
        uv.rx() -= 1;

    const Piece& piece = nearestPiece(uv);
    const QPointF within = uv - piece.uv.topLeft();
    const QPointF at = m_width * (piece.plan.topLeft() + QPointF(within.x() * piece.plan.width() / piece.uv.width(),
                                                                 within.y() * piece.plan.height() / piece.uv.height()));
    RoadSpot spot = [&] {
        switch (piece.shape) {
        case Shape::Wedge:
            return onWedge(at, piece.radius * m_width);
        case Shape::Crossing:
            return onCrossing(at, piece.arms);
        case Shape::Cap:
            return onCap(at);
        case Shape::Straight:
            break;
        }
        return onStraight(at);
    }();
    spot.grain = uv * 4 * m_width;
    return spot;
}

const AtlasLayout::Piece& AtlasLayout::nearestPiece(QPointF uv) const
{
    const auto distance = [uv](const Piece& piece) {
        return std::max(
            {piece.uv.left() - uv.x(), uv.x() - piece.uv.right(), piece.uv.top() - uv.y(), uv.y() - piece.uv.bottom()});
    };
    return *std::ranges::min_element(m_pieces, {}, distance);
}

RoadSpot AtlasLayout::onRoad(double along, double across) const
{
    RoadSpot spot;
    spot.along = along;
    spot.across = across;
    spot.inset = m_halfWidth - std::abs(across);
    spot.run = 4 * m_width;
    spot.streams.append({across, 1});
    return spot;
}

RoadSpot AtlasLayout::onStraight(QPointF at) const
{
    RoadSpot spot = onRoad(at.x(), at.y());
    // The mesh ends at the edge, so carrying the edge on outwards keeps it solid in every mipmap.
    spot.inset = std::max(spot.inset, 0.0);
    spot.onStraight = true;
    return spot;
}

RoadSpot AtlasLayout::onWedge(QPointF at, double radius) const
{
    const double angle = std::atan2(at.x(), at.y());
    const double distance = std::hypot(at.x(), at.y());
    RoadSpot spot = onRoad(angle * radius, distance - radius);
    spot.run = wedgeAngle * radius;
    // Stop soon after the wedge does: the cap next door must stay clear.
    spot.opacity = ramp(0.08, 0.04, (angle - wedgeAngle) * distance / m_width);
    return spot;
}

RoadSpot AtlasLayout::onCap(QPointF at) const
{
    RoadSpot spot = onRoad(at.x(), at.y());
    spot.hasLaneLines = spot.hasEdgeLines = at.x() > -0.02 * m_width;
    spot.opacity = ramp(-0.2, -0.02, at.x() / m_width);
    return spot;
}

RoadSpot AtlasLayout::onCrossing(QPointF at, const std::vector<Arm>& arms) const
{
    const auto along = [at](const Arm& arm) { return QPointF::dotProduct(at, arm.direction); };
    const auto across = [at](const Arm& arm) { return QPointF::dotProduct(at, quarterTurn(arm.direction)); };
    const auto prevails = [&](const Arm& arm) {
        return arm.through && along(arm) >= 0 && std::abs(across(arm)) < m_halfWidth - RoadLook::marginMetres / 2;
    };
    const Arm& ahead = *std::ranges::max_element(arms, {}, along);
    const Arm& owner =
        *std::ranges::max_element(arms, {}, [&](const Arm& arm) { return std::pair(prevails(arm), along(arm)); });

    RoadSpot spot = onRoad(along(owner) - owner.reach * m_width, across(owner));
    spot.run = owner.run * m_width;
    spot.inset = crossingInset(at, arms);
    spot.hasPriority = prevails(owner);
    spot.hasLaneLines = owner.through || along(owner) > m_halfWidth - RoadLook::marginMetres;
    // A straight may leave its socket at an angle, so the arm must not reach far beyond it.
    spot.opacity = ramp(0.05, 0.02, along(ahead) / m_width - ahead.reach);
    spot.streams.clear();
    for (const Arm& arm : arms) {
        const double fullFrom = arm.through ? 0 : arm.reach * m_width;
        spot.streams.append({across(arm), ramp(-m_halfWidth / 2, fullFrom, along(arm))});
    }
    return spot;
}

// Between two neighbouring arms the edge is a pair of rays from the point where their sides meet. The true distance
// to those rays makes the edge line curve round each corner.
double AtlasLayout::crossingInset(QPointF at, const std::vector<Arm>& arms) const
{
    double inset = std::numeric_limits<double>::max();
    QPointF first = arms.back().direction;
    for (const Arm& arm : arms) {
        const QPointF firstSide = quarterTurn(first);
        const QPointF secondSide = -quarterTurn(arm.direction);
        const QPointF offset =
            at - (firstSide + secondSide) * m_halfWidth / (1 + QPointF::dotProduct(firstSide, secondSide));
        const double distance = std::min(distanceToRay(offset, first), distanceToRay(offset, arm.direction));
        if (QPointF::dotProduct(offset, firstSide) > 0 && QPointF::dotProduct(offset, secondSide) > 0)
            return -distance;
        inset = std::min(inset, distance);
        first = arm.direction;
    }
    return inset;
}

} // namespace chicane::paint
