#include "tests/support/networks.h"

#include "core/edit/bend_list.h"
#include "core/edit/bend_numbers.h"
#include "core/edit/drawing.h"
#include "core/edit/erasing.h"
#include "core/edit/fragments.h"
#include "core/edit/joining.h"
#include "core/edit/nodes.h"
#include "core/edit/objects.h"
#include "core/edit/profile.h"
#include "core/edit/spans.h"
#include "core/edit/stages.h"
#include "core/edit/transforming.h"
#include "core/model/catalogue.h"
#include "core/model/span_kinds.h"

namespace chicane {
namespace {

class RandomEditor {
public:
    RandomEditor(const Document& document, Dice& dice) : m_document(document), m_dice(dice) {}

    Document edit()
    {
        if (m_document.all<Road>().empty())
            return drawRoad(m_document.add(Node{{}, m_dice.within(300), 0, {}, {}}));
        const std::vector<std::function<Document()>> edits{
            [&] { return drawRoad(any<Node>()); },
            [&] { return moveNodes(m_document, {any<Node>()}, m_dice.within(80)); },
            [&] {
                return moveNodes(m_document, {any<Node>()},
                                 [to = m_document[any<Node>()].position](Vec2) { return to; });
            },
            [&] {
                return setCorner(m_document, any<Node>(),
                                 {m_document[any<Node>()].corner.kind, std::max(0.0, m_dice.between(-50, 300))});
            },
            [&] { return setCornerKind(m_document, any<Node>(), CornerKind(m_dice.below(5))); },
            [&] { return changeNode(); },
            [&] { return changeType(); },
            [&] { return split(); },
            [&] { return withRoad(m_document, m_dice.within(300), m_dice.within(300), m_dice.below(4) == 0); },
            [&] {
                return documentOf(drawRoundabout(Network(m_document), {m_document[any<Node>()].position},
                                                 m_dice.between(10, 40), bundledRoadTypes().front()));
            },
            [&] { return mergeNodes(m_document, {any<Node>()}, any<Node>()); },
            [&] { return detachRoads(m_document, {any<Road>()}); },
            [&] { return reverseRoads(m_document, {any<Road>()}); },
            [&] { return reverseStage(m_document, firstStage(m_document)).value_or(m_document); },
            [&] {
                return transformed(Network(m_document), {any<Road>(), any<Road>()},
                                   {{}, m_dice.between(-1, 1), m_dice.between(0.5, 1.5), m_dice.below(2) == 0});
            },
            [&] { return copy(); },
            [&] { return erase(m_document, {any<Node>()}).value(); },
            [&] { return erase(m_document, {any<Road>()}).value(); },
            [&] { return placeObject(Network(m_document), bundledObjectTypes().front(), m_dice.within(500)).document; },
            [&] { return addPoint(); },
            [&] { return laySpan(); },
            [&] { return laySpan(); },
            [&] { return dragSpan(); },
            [&] { return typeBend(); },
            [&] { return typeBend(); },
            [&] { return documentOf(appendBend(m_document, firstStage(m_document))); },
        };
        return edits[size_t(m_dice.below(std::ssize(edits)))]();
    }

private:
    template <class Record>
    Id<Record> any()
    {
        return nth<Record>(m_document, m_dice.below(m_document.all<Record>().size()));
    }

    Document documentOf(const auto& made) const { return made ? made->document : m_document; }

    Document drawRoad(NodeId from)
    {
        const NodeId to = m_dice.below(4) == 0
                              ? any<Node>()
                              : m_document.add(Node{{}, m_document[from].position + m_dice.within(200), 0, {}, {}});
        const Result<Made<Road>> road = connectNodes(m_document, from, to, any<RoadType>());
        return road ? extendStage(road->document, firstStage(m_document), road->id).value_or(road->document)
                    : m_document;
    }

    Document changeNode()
    {
        m_document.change(any<Node>(), [&](Node& node) {
            node.height = m_dice.between(-10, 30);
            node.width = m_dice.below(3) == 0 ? std::optional(m_dice.between(3, 20)) : std::nullopt;
        });
        return m_document;
    }

    Document changeType()
    {
        const RoadTypeId type = adopt(m_document, bundledRoadTypes()[m_dice.below(3)]);
        m_document.change(any<Road>(), [&](Road& road) {
            road.type = type;
            road.end.cap = m_dice.below(2) == 0;
        });
        m_document.change(type, [&](RoadType& own) { own.width = m_dice.between(4, 14); });
        return m_document;
    }

    Document split()
    {
        const RoadId road = any<Road>();
        return splitRoad(m_document, road, Network(m_document).shape(road)->line.length() * m_dice.between(0, 1))
            .document;
    }

    Document copy()
    {
        const Network network(m_document);
        return paste(network, fragmentOf(network, {any<Road>()}), m_dice.within(300)).document;
    }

    Document addPoint()
    {
        const StagePath path = firstPath(m_document);
        if (path.empty())
            return m_document;
        return addProfilePoint(m_document, path, Quantity(m_dice.below(2)), m_dice.between(0, path.length()),
                               m_dice.between(3, 20))
            .document;
    }

    Document laySpan()
    {
        const StagePath path = firstPath(m_document);
        if (path.empty())
            return m_document;
        const double from = m_dice.between(0, path.length());
        const SpanId id = addSpan(m_document, bundledSpans()[m_dice.below(bundledSpans().size())], path,
                                  {from, from + m_dice.between(0, 500)});
        // Sparse, so that comparing all that is planted stays quick.
        m_document.change(
            id, [](Span& span) { span.interval *= fieldsOf(span.kind).testFlag(SpanField::Interval) ? 4 : 1; });
        return m_document;
    }

    Document dragSpan()
    {
        if (m_document.all<Span>().empty())
            return m_document;
        const Network network(m_document);
        const Span& span = m_document[any<Span>()];
        const RoadId road = any<Road>();
        if (m_dice.below(2) == 0)
            return erase(m_document, {span.id}).value();
        m_document.put(withEndAt(network, span, road, network.shape(road)->line.length() * m_dice.between(0, 1)));
        return m_document;
    }

    Document typeBend()
    {
        const std::vector<Bend> bends = firstBends(m_document);
        if (bends.empty())
            return m_document;
        const auto index = size_t(m_dice.below(std::ssize(bends)));
        const auto field = BendField(m_dice.below(4));
        const double value =
            field == BendField::Turn ? m_dice.between(-7, 7) : valueOf(bends, index, field) + m_dice.between(-30, 30);
        return setBendNumber(m_document, firstStage(m_document), index, field, value, Following(m_dice.below(2)))
            .value_or(m_document);
    }

    Document m_document;
    Dice& m_dice;
};

} // namespace

Document randomEdit(const Document& document, Dice& dice)
{
    return RandomEditor(document, dice).edit();
}

} // namespace chicane
