#pragma once

#include "core/network/junction.h"
#include "core/network/road_shape.h"
#include "core/render/world_canvas.h"

#include <span>

namespace chicane {

/// Calls `visit(from, to)` along the ribs, passing over those that the view cannot tell apart.
void forEachRibPair(std::span<const Rib> ribs, const Projector& projector, const auto& visit)
{
    constexpr double leastPixels = 2;
    constexpr double usualVerge = 2;
    const Rib* from = ribs.data();
    for (const Rib& to : ribs.subspan(std::min<size_t>(1, ribs.size()))) {
        const double outside = to.halfWidth + usualVerge;
        const double apart =
            std::max(norm(to.at(-outside) - from->at(-outside)), norm(to.at(outside) - from->at(outside)));
        if (&to == &ribs.back() || apart * projector.scaleAt({to.centre, to.height}) >= leastPixels)
            visit(*std::exchange(from, &to), to);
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
