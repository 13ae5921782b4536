#include "core/network/planting.h"

#include "core/geometry/dice.h"
#include "core/network/clearance.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

class Planter {
public:
    Planter(const Network& network, const Span& span, const SpanPiece& piece)
        : m_network(network), m_document(network.document()), m_span(span), m_piece(piece),
          m_road(*network.shape(piece.road)), m_interval(std::max(span.interval, piece.along.size() / mostPropsOnRoad))
    {
    }

    std::vector<Prop> plant()
    {
        if (isGate(m_span.kind))
            standGate();
        for (const double side : {-1, 1}) {
            if (!m_piece.isOn(m_span, side))
                continue;
            if (m_span.kind == SpanKind::Row || m_span.kind == SpanKind::ClosedLane)
                plantRow(side);
            else if (m_span.kind == SpanKind::Scatter)
                scatter(side);
            else if (m_span.kind == SpanKind::Chevrons)
                markBends(side);
            else if (m_span.kind == SpanKind::City)
                buildCity(side);
        }
        return std::move(m_props);
    }

private:
    /// A prop that has all but its place. Its dice go on to find that.
    struct Seedling {
        Prop prop;
        Dice dice;
    };

    Seedling seedling(std::int64_t index, double side) const
    {
        const std::int64_t number = 2 * index + (side > 0 ? 1 : 0);
        const std::uint64_t road = isMeasuredFromStart(m_span.kind) ? 0 : m_road.id.value;
        Dice dice{m_span.id.value, std::uint64_t(m_span.seed), road, std::uint64_t(number)};
        Prop prop{m_span.id, number, 0, m_span.types[dice.below(m_span.types.size())], {}, m_road.id};
        prop.scale = roundTo(dice.between(m_span.scales.min, m_span.scales.max), 0.01);
        prop.tint = m_span.tint;
        prop.layer = m_span.layer;
        return {prop, dice};
    }

    void stand(Prop prop, double along, double side, double fromEdge)
    {
        const std::optional<Block>& block = m_document[prop.type].block;
        prop.along = along;
        prop.offset = side * (m_road.width.valueAt(along) / 2 + fromEdge + (block ? block->width * prop.scale / 2 : 0));
        prop.footing = footingBeside(m_road, along, prop.offset, 0);
        for (Prop& part : expanded(m_document, prop)) {
            if (!isRule(m_span.kind) || findClearance(m_network, part))
                m_props.push_back(part);
        }
    }

    void standGate()
    {
        // A gantry is drawn for a road of the default width, with room for its verges.
        constexpr double widthDrawnFor = 7.1;
        Prop prop = seedling(0, 0).prop;
        const double width = m_road.width.valueAt(m_piece.along.min);
        prop.scale = roundTo(width / widthDrawnFor, 0.01);
        stand(prop, m_piece.along.min, 0, 0);
    }

    void plantRow(double side)
    {
        constexpr double rounding = 1e-6;
        const Range open = betweenCrossings(m_road);
        for (auto index = std::int64_t(std::ceil(m_piece.runStart / m_interval - rounding));; ++index) {
            const double run = double(index) * m_interval;
            if (run >= m_piece.runEnd() - rounding)
                return;
            const double along = m_piece.alongAt(run);
            if (m_span.kind == SpanKind::Row)
                stand(seedling(index, side).prop, along, side, m_span.gap);
            else if (open.contains(along))
                stand(seedling(index, side).prop, along, side, -closedWidth(m_span, run, m_piece.runLength));
        }
    }

    /// Each road is cut into slots from its own start, so that nothing moves when another road or the span's ends do.
    void scatter(double side)
    {
        for (auto slot = std::int64_t(m_piece.along.min / m_interval); double(slot) * m_interval < m_piece.along.max;
             ++slot) {
            auto [prop, dice] = seedling(slot, side);
            const double along = (double(slot) + dice.share()) * m_interval;
            // Thicker towards the road, where it is seen.
            const double fromEdge = m_span.gap + m_span.width * std::pow(dice.share(), 1.5);
            if (m_piece.along.contains(along))
                stand(prop, along, side, fromEdge);
        }
    }

    /// A road ends in the middle of a bend, and chevrons are spaced from there.
    void markBends(double side)
    {
        const CentreLine& line = m_road.line;
        for (const bool atEnd : {false, true}) {
            const double curved = line.curves[atEnd ? 2 : 0].length;
            for (std::int64_t step = 0; (double(step) + 0.5) * m_interval < curved; ++step) {
                const double fromMiddle = (double(step) + 0.5) * m_interval;
                const double along = atEnd ? line.length() - fromMiddle : fromMiddle;
                if (step > std::int64_t(mostPropsOnRoad))
                    break;
                if (m_piece.along.contains(along) && -side * line.curvatureAt(along) * m_span.radius > 1)
                    stand(seedling(2 * step + (atEnd ? 1 : 0), side).prop, along, side, m_span.gap);
            }
        }
    }

    void buildCity(double side)
    {
        const double least = m_road.line.length() / mostPropsOnRoad;
        double reached = m_span.interval / 2;
        for (std::int64_t plot = 0; reached < m_piece.along.max; ++plot) {
            auto [prop, dice] = seedling(plot, side);
            const ObjectType& type = m_document[prop.type];
            const double frontage = (type.block ? type.block->depth : type.collisionWidth) * prop.scale;
            if (reached >= m_piece.along.min && reached + frontage <= m_piece.along.max)
                stand(prop, reached + frontage / 2, side, m_span.gap + dice.between(0, m_span.interval));
            reached += std::max(least, frontage + m_span.interval);
        }
    }

    const Network& m_network;
    const Document& m_document;
    const Span& m_span;
    const SpanPiece& m_piece;
    const RoadShape& m_road;
    double m_interval;
    std::vector<Prop> m_props;
};

} // namespace

std::vector<Prop> plant(const Network& network, const Span& span, const SpanPiece& piece)
{
    if (span.types.isEmpty() || !network.shape(piece.road)->drawn)
        return {};
    return Planter(network, span, piece).plant();
}

double roughlyPlanted(const Document& document)
{
    double count = 0;
    for (const Span& span : document.all<Span>()) {
        double each = 0;
        double spacing = span.interval;
        for (const ObjectTypeId id : span.types) {
            const ObjectType& type = document[id];
            const auto share = 1 / double(span.types.size());
            each += share * double(std::max<qsizetype>(1, type.parts.size()));
            spacing += span.kind == SpanKind::City && type.block ? share * type.block->depth : 0;
        }
        for (const Leg leg : span.extent.route)
            count += each * (span.side == Side::Both ? 2 : 1) *
                     std::min(mostPropsOnRoad, norm(chordOf(document, leg)) / spacing);
    }
    return count;
}

bool isMeasuredFromStart(SpanKind kind)
{
    return kind == SpanKind::Row || kind == SpanKind::ClosedLane;
}

} // namespace chicane
