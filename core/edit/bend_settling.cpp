#include "core/edit/bend_settling.h"

#include "core/network/surveyor.h"

#include <numeric>

namespace chicane {
namespace {

Vec2 centroid(const std::vector<Vec2>& points)
{
    return std::accumulate(points.begin(), points.end(), Vec2()) / double(points.size());
}

struct Pulley {
    Corner corner;
    int count = 0;
    Vec2 middle;
    Vec2 previous;
    Vec2 next;

    /// `guess` holds the heading of the leg in, and the turn.
    std::vector<Vec2> nodesFor(Vec2 guess) const
    {
        std::vector<Vec2> nodes =
            cornersAround({{{}, guess.x}, bendLength(corner, guess.y), guess.y, corner.kind}, count);
        const Vec2 shift = middle - centroid(nodes);
        for (Vec2& node : nodes)
            node += shift;
        return nodes;
    }

    /// The angles by which the two outer legs miss their neighbours.
    Vec2 miss(Vec2 guess) const
    {
        const std::vector<Vec2> nodes = nodesFor(guess);
        return {wrapAngle(headingOf(nodes.front() - previous) - guess.x),
                wrapAngle(headingOf(next - nodes.back()) - guess.x - guess.y)};
    }

    /// Newton's method.
    std::optional<std::vector<Vec2>> solve(Vec2 guess) const
    {
        constexpr int mostSteps = 40;
        constexpr double nudge = 1e-6;
        constexpr double longestStep = 0.4;
        const double side = std::copysign(1.0, guess.y);
        const Range turns{radians(1), radians(170) * count};
        for (int step = 0; step < mostSteps && turns.contains(guess.y * side); ++step) {
            const Vec2 error = miss(guess);
            if (norm(error) < 1e-9)
                return nodesFor(guess);
            const Vec2 byHeading = (miss(guess + Vec2{nudge, 0}) - error) / nudge;
            const Vec2 byTurn = (miss(guess + Vec2{0, nudge}) - error) / nudge;
            const Vec2 change = Vec2{cross(error, byTurn), cross(byHeading, error)} / cross(byHeading, byTurn);
            guess -= change * std::min(1.0, longestStep / norm(change));
        }
        return {};
    }
};

/// Returns whether any node moved.
bool settle(const BendChain& bend, Document& document)
{
    std::vector<Vec2> nodes;
    for (const NodeId node : bend.nodes)
        nodes.push_back(document[node].position);
    const Pulley pulley{document[bend.nodes.front()].corner, int(nodes.size()), centroid(nodes),
                        document[document.startOf(bend.legs.front())].position,
                        document[document.endOf(bend.legs.back())].position};
    if (pulley.corner.size <= 0)
        return false;

    const double turnIn = bend.turns.front();
    const auto settled = pulley.solve({headingOf(nodes[1] - nodes[0]) - turnIn, bend.turn()});
    const auto unmoved = [](Vec2 a, Vec2 b) { return norm(a - b) < 1e-5; };
    if (!settled || std::equal(nodes.begin(), nodes.end(), settled->begin(), unmoved))
        return false;
    for (size_t i = 0; i < nodes.size(); ++i)
        document.change(bend.nodes[qsizetype(i)], [&](Node& node) { node.position = (*settled)[i]; });
    return true;
}

} // namespace

std::optional<BendChain> longBendAt(const Document& document, NodeId node)
{
    const Document::Arms& arms = document.armsOf(node);
    if (std::none_of(arms.begin(), arms.end(), [&](RoadId arm) { return document[arm].insideBend; }))
        return {};
    std::optional<BendChain> bend = bendAt(document, node);
    return bend && bend->nodes.size() > 1 ? bend : std::nullopt;
}

void settleBends(const Document& before, Document& after, const QList<NodeId>& changed)
{
    QList<NodeId> waiting = changed;
    for (const NodeId node : changed) {
        for (const RoadId arm : before.armsOf(node))
            waiting.append(before[arm].otherEnd(node));
    }

    // Neighbouring bends pull on each other less with each round; the budget ends a pair that never agrees.
    const qsizetype budget = waiting.size() + 200;
    for (qsizetype i = 0; i < std::min(waiting.size(), budget); ++i) {
        const std::optional<BendChain> bend = longBendAt(before, waiting[i]);
        if (bend && settle(*bend, after))
            waiting.append({before.startOf(bend->legs.front()), before.endOf(bend->legs.back())});
    }
}

} // namespace chicane
