#include "core/edit/nodes.h"

#include "core/edit/bend_settling.h"
#include "core/model/limits.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"

#include <QSet>

namespace chicane {

QList<NodeId> withWholeBends(const Document& document, const QList<NodeId>& nodes)
{
    QList<NodeId> all;
    QSet<NodeId> seen;
    for (const NodeId node : nodes) {
        if (seen.contains(node))
            continue;
        const std::optional<BendChain> bend = longBendAt(document, node);
        for (const NodeId part : bend ? bend->nodes : QList<NodeId>{node}) {
            if (!seen.contains(part))
                all.append(part);
            seen.insert(part);
        }
    }
    return all;
}

Document moveNodes(const Document& document, const QList<NodeId>& nodes, const std::function<Vec2(Vec2)>& moved)
{
    const QList<NodeId> all = withWholeBends(document, nodes);
    Document result = document;
    for (const NodeId id : all)
        result.change(id, [&](Node& node) { node.position = moved(node.position); });
    if (!result.sameRecordsAs(document))
        settleBends(document, result, all);
    return result;
}

Document moveNodes(const Document& document, const QList<NodeId>& nodes, Vec2 step)
{
    constexpr double roundingNoise = 1e-9;
    return moveNodes(document, nodes, [&](Vec2 position) {
        return step == Vec2() ? position : roundTo(position + step, roundingNoise);
    });
}

Document setCorner(const Document& document, NodeId node, const Corner& corner)
{
    const QList<NodeId> parts = withWholeBends(document, {node});
    Document result = document;
    for (const NodeId id : parts)
        result.change(id, [&](Node& part) { part.corner = corner; });
    if (parts.size() > 1 && !result.sameRecordsAs(document))
        settleBends(document, result, parts);
    return result;
}

Document setCornerKind(const Document& document, NodeId node, CornerKind kind)
{
    if (kind == cornerKindAt(document, node))
        return document;
    if (kind != CornerKind::Eased && kind != CornerKind::Arc) {
        Document result = document;
        result.change(node, [](Node& own) { own.corner.fromFlags = true; });
        for (const RoadId arm : document.armsOf(node)) {
            result.change(arm, [&](Road& road) {
                road.flagsAt(node).angled = kind == CornerKind::Angled;
                road.flagsAt(node).tight = kind == CornerKind::Tight;
            });
        }
        return result;
    }

    const Corner& stored = document[node].corner;
    Corner corner{kind == CornerKind::Arc ? CurveKind::Arc : CurveKind::Eased, stored.size};
    const std::optional<BendChain> bend = bendAt(document, node);
    if (bend && corner.kind != stored.kind && std::abs(bend->turn()) >= leastTurn)
        corner.size = limits::cornerSize.clamp(
            roundTo(cornerFor(corner.kind, bendLength(stored, bend->turn()), bend->turn()).size, 0.01));
    return setCorner(document, node, corner);
}

double tangentPerSize(const Document& document, NodeId node)
{
    const BendChain bend = *bendAt(document, node);
    const double turn = bend.turns[bend.nodes.indexOf(node)];
    const Corner unitCorner{document[node].corner.kind, 1};
    return tangentsOf({{}, bendLength(unitCorner, turn), turn, unitCorner.kind}).in;
}

double largestCornerSize(const Document& document, NodeId node)
{
    const std::optional<BendChain> bend = bendAt(document, node);
    if (!bend || bend->nodes.size() > 1 || std::abs(bend->turn()) < leastTurn)
        return limits::cornerSize.max;

    Surveyor surveyor(document);
    double room = limits::distance.max;
    for (const Leg leg : bend->legs) {
        const std::optional<CornerShape> neighbour = surveyor.corner(document[leg.road].otherEnd(node));
        room = std::min(room, norm(spanOf(document, leg)) - (neighbour ? neighbour->tangentAlong(leg.road) : 0));
    }
    return limits::cornerSize.clamp(room / tangentPerSize(document, node));
}

} // namespace chicane
