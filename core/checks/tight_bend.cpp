// A bend whose radius leaves the road no inner edge.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/edit/nodes.h"
#include "core/model/limits.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

constexpr Threshold leastRadius{
    "leastRadius",
    0.5,
    {0, 50},
    QT_TRANSLATE_NOOP("chicane::Text", "Least radius"),
    QT_TRANSLATE_NOOP("chicane::Text", "widths"),
    QT_TRANSLATE_NOOP("chicane::Text",
                      "Of a bend's centre line. Below half the road's width, the inner edge is cut off")};
constexpr Threshold sharpestAngle{
    "sharpestAngle",
    45,
    {0, 180},
    QT_TRANSLATE_NOOP("chicane::Text", "Sharpest angle"),
    QT_TRANSLATE_NOOP("chicane::Text", "°"),
    QT_TRANSLATE_NOOP("chicane::Text", "A bend that turns no further than this may be as tight as it likes")};

struct Tightness {
    double radius = std::numeric_limits<double>::infinity();
    double width = 0;
};

/// A curve is tightest in its middle, which is at one of its nodes or halfway between two.
Tightness tightnessOf(const BendChain& bend, const auto& lineOf, const Network& network)
{
    Tightness tightest;
    for (qsizetype i = 0; i < bend.nodes.size(); ++i) {
        const Leg in = bend.legs[i];
        const Curve half = lineOf(in.road).curves[in.reversed ? 0 : 2];
        const double peak = std::max(std::abs(half.curvatureAt(0)), std::abs(half.curvatureAt(half.length)));
        const RoadShape& road = *network.shape(in.road);
        tightest.radius = std::min(tightest.radius, half.length > 0 ? 1 / peak : 0);
        tightest.width = std::max(tightest.width, road.width.valueAt(in.reversed ? 0 : road.line.length()));
    }
    return tightest;
}

/// None if the legs have no room for a curve that is wide enough.
std::optional<Document> withBendWidened(const Network& network, const BendChain& bend, double leastWidths)
{
    constexpr double margin = 1.2;
    const Document& document = network.document();
    const NodeId node = bend.nodes.front();
    if (document.settings().asSage)
        return {};
    const auto lineOf = [&](RoadId road) { return network.shape(road)->line; };
    const double radius = leastWidths * tightnessOf(bend, lineOf, network).width;
    // An eased curve's peak curvature is 1.5 times its mean.
    const CurveKind kind = cornerAt(document, node).kind;
    const double size = std::ceil(margin * radius * (kind == CurveKind::Arc ? 1 : 1.5 * std::abs(bend.turn())));
    const Document widened = setCorner(document, node, {kind, limits::cornerSize.clamp(size)});

    Surveyor surveyor(widened);
    const std::optional<BendChain> now = bendAt(widened, node);
    if (!now || now->legs != bend.legs ||
        tightnessOf(
            *now, [&](RoadId road) { return surveyor.centreLine(road); }, network)
                .radius < radius)
        return {};
    return widened;
}

void findTightBend(const CheckContext& context, const Node& node, Findings& found)
{
    const Document& document = context.document();
    const Network& network = context.network();
    const std::optional<BendChain> bend = bendAt(document, node.id);
    if (!bend || node.id != *std::min_element(bend->nodes.begin(), bend->nodes.end()) ||
        degrees(std::abs(bend->turn())) <= context.valueOf(sharpestAngle) ||
        cornerKindAt(document, node.id) == CornerKind::Angled || context.mayBePaint(bend->legs.front().road))
        return;
    const auto [radius, width] = tightnessOf(
        *bend, [&](RoadId road) { return network.shape(road)->line; }, network);
    constexpr double rounding = 0.1;
    const double widths = context.valueOf(leastRadius);
    if (radius + rounding >= widths * width)
        return;
    found.push_back({.message = Text::tr("A bend of %1° has a radius of %2 m, and its road needs %3 m")
                                    .arg(roundedNumber(degrees(std::abs(bend->turn())), 0), roundedNumber(radius, 1),
                                         roundedNumber(widths * width, 1)),
                     .culprits = {node.id},
                     .site = context.siteAt(node.id),
                     .fix = withBendWidened(network, *bend, widths) ? Text::tr("Widen the bend") : QString()});
}

Result<Document> widenTightBend(const Network& network, const Finding& finding)
{
    const Document& document = network.document();
    const BendChain bend = *bendAt(document, std::get<NodeId>(finding.culprits.front()));
    if (std::optional<Document> widened = withBendWidened(network, bend, leastRadius.in(document.settings())))
        return *widened;
    return failure(Text::tr("The legs have no room for a wider bend"));
}

} // namespace

CheckRule tightBendRule()
{
    return {.id = "tight-bend",
            .title = Text::tr("Bend too tight"),
            .thresholds = {leastRadius, sharpestAngle},
            .onNode = findTightBend,
            .fix = widenTightBend};
}

} // namespace chicane
