#include "core/sage/straight_ends.h"

#include "core/sage/angles.h"

#include <algorithm>

namespace chicane::sage {
namespace {

Vec2 towardsFarNode(const EdgeGraph& graph, Arm arm)
{
    return unit(graph.junctionOf(arm.opposite()).node - graph.junctionOf(arm).node);
}

bool continuesAtFarEnd(const EdgeGraph& graph, Arm arm)
{
    return graph.junctionOf(arm.opposite()).arms.size() > 1;
}

/// Due west comes last for a straight that starts at the node, and first for one that ends there.
double sortingAngle(Arm arm, Vec2 direction)
{
    if (direction.y == 0 && direction.x < 0)
        return arm.end == 0 ? pi : -pi;
    return angleOf(direction);
}

} // namespace

StraightEnds::StraightEnds(const EdgeGraph& graph) : m_graph(graph), m_ends(graph.links.size())
{
    for (const Junction& junction : graph.junctions) {
        for (const Arm arm : junction.arms)
            endOf(arm).position = junction.node;
    }
}

Vec2 StraightEnds::direction(Arm arm) const
{
    return armDirection(m_graph.junctionOf(arm).node, position(arm.opposite()));
}

std::vector<Arm> StraightEnds::armsAround(const Junction& junction) const
{
    // Coinciding arms of different lengths have directions that differ by rounding.
    constexpr double coinciding = 1e-12;
    std::vector<Arm> arms;
    arms.reserve(junction.arms.size());
    for (const Arm arm : junction.arms) {
        const auto twin = std::find_if(arms.begin(), arms.end(),
                                       [&](Arm other) { return norm(direction(other) - direction(arm)) < coinciding; });
        if (twin == arms.end())
            arms.push_back(arm);
        else if (!continuesAtFarEnd(m_graph, *twin) && continuesAtFarEnd(m_graph, arm))
            *twin = arm;
    }
    std::sort(arms.begin(), arms.end(),
              [&](Arm a, Arm b) { return sortingAngle(a, direction(a)) < sortingAngle(b, direction(b)); });
    return arms;
}

void StraightEnds::plug(Arm arm, Socket socket, PieceKind piece)
{
    End& end = endOf(arm);
    end.position = socket.position;
    end.socketDirection = socket.direction;
    end.atCrossing = piece >= PieceKind::T && piece <= PieceKind::AsymmetricY;
}

void StraightEnds::mitre(Arm a, Arm b)
{
    endOf(a).mitredWith = b;
    endOf(b).mitredWith = a;
}

Piece StraightEnds::straight(size_t link, TypeSize size) const
{
    const auto endAt = [&](Arm arm) { return StraightEnd{position(arm), halfVector(arm, size)}; };
    return straightBetween(endAt({link, 0}), endAt({link, 1}), size);
}

Vec2 StraightEnds::halfVector(Arm arm, TypeSize size) const
{
    const End& end = endOf(arm);
    const Arm start{arm.link, 0};
    // Turns a direction away from this end's node into the direction of travel.
    const double sign = arm == start ? 1 : -1;
    if (end.socketDirection)
        return squareHalf(*end.socketDirection * sign, size);
    if (end.mitredWith)
        return mitredHalf(unit(span(start)), towardsFarNode(m_graph, *end.mitredWith) * -sign, size);
    // A crossing pulls its end of the straight sideways, but the free end stays square to the edge as drawn.
    return squareHalf(endOf(arm.opposite()).atCrossing ? towardsFarNode(m_graph, start) : unit(span(start)), size);
}

} // namespace chicane::sage
