#pragma once

#include "core/network/junction.h"
#include "core/network/road_shape.h"
#include "core/render/world_canvas.h"

#include <span>

namespace chicane {

constexpr double usualVerge = 2;

/// Calls `visit(from, to)` along the ribs, passing over those that the view cannot tell apart.
void forEachRibPair(std::span<const Rib> ribs, const Projector& projector, const auto& visit)
{
    constexpr double leastPixels = 2;
    const Rib* from = ribs.data();
    for (const Rib& to : ribs.subspan(std::min<size_t>(1, ribs.size()))) {
        const double outside = to.halfWidth + usualVerge;
        const double apart =
            std::max(norm(to.at(-outside) - from->at(-outside)), norm(to.at(outside) - from->at(outside)));
        if (&to == &ribs.back() || apart * projector.scaleAt({to.centre, to.height}) >= leastPixels)
            visit(*std::exchange(from, &to), to);
    }
}

/// How far, in pixels, the road's edges at `between` lie from the straight lines that join those at two other ribs.
double pixelsOffChord(const Rib& from, const Rib& between, const Rib& to, const Projector& projector);

/// The same, for what follows the road's edges exactly. It also passes over ribs that lie on a line.
void forEachChord(std::span<const Rib> ribs, const Projector& projector, const auto& visit)
{
    // Halved until no rib is further off than this.
    constexpr double mostPixels = 0.25;
    const auto isOff = [&](const Rib& rib) {
        return pixelsOffChord(ribs.front(), rib, ribs.back(), projector) > mostPixels;
    };
    if (ribs.size() > 2 && (isOff(ribs[ribs.size() / 2]) || std::any_of(ribs.begin() + 1, ribs.end() - 1, isOff))) {
        forEachChord(ribs.first(ribs.size() / 2 + 1), projector, visit);
        forEachChord(ribs.subspan(ribs.size() / 2), projector, visit);
    } else if (ribs.size() > 1) {
        visit(ribs.front(), ribs.back());
    }
}

/// The face between two ribs; `corner(rib, isRight)` gives each vertex.
Face faceBetween(const Rib& from, const Rib& to, const auto& corner)
{
    return {corner(from, false), corner(from, true), corner(to, true), corner(to, false)};
}

/// A crossing's kerbs as ribs of no width, whose right side is outwards, so that they can be dressed as roads are.
std::vector<std::vector<Rib>> kerbRibs(const Junction& junction, double height);

/// The triangles that fill a crossing, with texture coordinates in metres on the plan.
std::vector<Face> fanFaces(const Junction& junction, double height);

} // namespace chicane
