#include "core/edit/bend_list.h"

#include "core/base/text.h"
#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/network/topology.h"

namespace chicane {

Status checkBendNumbers(const BendNumbers& bend)
{
    if (bend.start < 0)
        return failure(Text::tr("the start, %1, is below 0").arg(roundedNumber(bend.start, 3)));
    if (bend.end < bend.start)
        return failure(Text::tr("the end, %1, comes before the start, %2")
                           .arg(roundedNumber(bend.end, 3), roundedNumber(bend.start, 3)));
    if (bend.end > limits::coordinate.max / 2)
        return failure(Text::tr("the end is past the limit of %1 m").arg(roundedNumber(limits::coordinate.max / 2, 0)));
    if (!limits::turnDegrees.contains(roundTo(degrees(bend.turn), 1e-6)))
        return failure(Text::tr("the turn is past the limit of %1 degrees").arg(limits::turnDegrees.max));
    if (bend.length() == 0 && std::abs(bend.turn) > pi - leastTurn)
        return failure(Text::tr("a bend of no length must turn by less than 180 degrees"));
    return {};
}

BendWriter::BendWriter(Document document, NodeId start, double heading, RoadTypeId type)
    : m_document(std::move(document)), m_type(type), m_last(start), m_pose{m_document[start].position, heading}
{
}

void BendWriter::add(const BendNumbers& bend)
{
    const Pose start{m_pose.toPlan({0, bend.start - m_distance}), m_pose.heading};
    const Curve curve{start, bend.length(), bend.turn, CurveKind::Eased};
    m_pose = curve.end();
    m_distance = bend.end;
    if (std::abs(bend.turn) < leastTurn)
        return;
    bool insideBend = false;
    for (const Vec2 corner : cornersAround(curve, curve.length > 0 ? nodeCountFor(curve.turn) : 1))
        addNode(corner, {CurveKind::Eased, roundTo(curve.length, 1e-9)}, std::exchange(insideBend, true));
}

Route BendWriter::finish()
{
    addNode(m_pose.position, {}, false);
    return m_route;
}

void BendWriter::addNode(Vec2 position, const Corner& corner, bool insideBend)
{
    const NodeId node = m_document.add(Node{{}, roundTo(position, 1e-9), m_document[m_last].height, {}, corner});
    m_route.append({m_document.add(Road{{}, m_last, node, m_type, insideBend})});
    m_last = node;
}

Result<Made<Node>> appendBend(const Document& document, StageId stage)
{
    const Route& route = document[stage].route;
    if (!route.isEmpty() && document.armsOf(document.endOf(route.back())).size() > 1)
        return failure(Text::tr("This stage has no loose end. Double-click a road to add a node, then drag it aside"));

    Document start = document;
    const NodeId from = route.isEmpty() ? start.add(Node()) : document.endOf(route.back());
    const RoadTypeId type =
        route.isEmpty() ? adopt(start, availableRoadTypes(document).front()) : document[route.back().road].type;
    BendWriter writer(start, from, route.isEmpty() ? 0 : headingOf(spanOf(document, route.back())), type);
    writer.add({40, 140, radians(30)});
    writer.add({140, 180, 0});
    const Route added = writer.finish();

    Document result = writer.document();
    result.change(stage, [&](Stage& own) { own.route += added; });
    const NodeId corner = result.endOf(added.front());
    // The old end now lies on a straight, where it only matters if it holds a height or a width.
    const bool plain = !route.isEmpty() && !document[from].width && document.pointsOn(route.back().road).isEmpty() &&
                       document[from].height == document[document.startOf(route.back())].height;
    return Made<Node>{plain ? dissolveNode(result, from).value_or(result) : result, corner};
}

} // namespace chicane
