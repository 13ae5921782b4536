#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>

namespace chicane {

/// A straight, or an arc of less than a half turn, in a form that measures points without trigonometry.
struct ArcPiece {
    enum class Part : unsigned char { Side, Start, End };

    Vec2 start;
    Vec2 end;
    Vec2 startDirection;
    Vec2 endDirection;
    double curvature = 0; ///< Positive to the left.

    /// The arc in a corner that touches both legs `tangent` from it. The directions have length 1.
    static ArcPiece inCorner(Vec2 corner, Vec2 in, Vec2 out, double tangent)
    {
        return {corner - in * tangent, corner + out * tangent, in, out,
                halfTurnSlope(in, out) / std::max(tangent, 1e-9)};
    }

    /// The tangent of half the turn to the left.
    static double halfTurnSlope(Vec2 in, Vec2 out)
    {
        const double sine = cross(in, out);
        const double cosine = dot(in, out);
        return cosine > 0 ? sine / (1 + cosine) : (1 - cosine) / std::copysign(std::max(std::abs(sine), 1e-9), sine);
    }

    Part nearestPart(Vec2 point) const
    {
        if (dot(point - start, startDirection) >= 0 && dot(point - end, endDirection) <= 0)
            return Part::Side;
        return dot(point - start, point - start) < dot(point - end, point - end) ? Part::Start : Part::End;
    }

    /// From the side it is signed, and so smooth as the point crosses the piece.
    double distanceFrom(Part part, Vec2 point) const
    {
        if (part != Part::Side)
            return norm(point - (part == Part::Start ? start : end));
        // The radius less the distance from the centre, in a form that holds as the curvature goes to 0.
        const Vec2 away = point - start;
        const double power = 2 * cross(startDirection, away) - curvature * dot(away, away);
        return power / (1 + std::sqrt(std::max(0.0, 1 - curvature * power)));
    }

    double distanceTo(Vec2 point) const { return std::abs(distanceFrom(nearestPart(point), point)); }

    Vec2 middle() const
    {
        const Vec2 chord = end - start;
        return (start + end) / 2 + rightOf(chord) * (halfTurnSlope(startDirection, unit(chord)) / 2);
    }
};

} // namespace chicane
