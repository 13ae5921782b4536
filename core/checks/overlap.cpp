// Two roads that share ground with neither a crossing nor headroom.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/edit/cutting.h"
#include "core/edit/joining.h"
#include "core/network/topology.h"

#include <queue>

namespace chicane {
namespace {

constexpr Threshold leastHeadroom{
    "headroom",
    4,
    {0, 50},
    QT_TRANSLATE_NOOP("chicane::Text", "Headroom"),
    QT_TRANSLATE_NOOP("chicane::Text", "m"),
    QT_TRANSLATE_NOOP("chicane::Text", "How far one road must be above another to pass over it")};
constexpr Threshold sharedWidth{"sharedWidth",
                                2,
                                {0, 50},
                                QT_TRANSLATE_NOOP("chicane::Text", "Shared width"),
                                QT_TRANSLATE_NOOP("chicane::Text", "m"),
                                QT_TRANSLATE_NOOP("chicane::Text", "How far two roads that do not cross may overlap")};

/// Where two roads come nearest to each other.
struct Contact {
    std::array<double, 2> along{};
    double depth = 0; ///< Of the overlap.
    double headroom = 0;
    bool crosses = false;
};

/// The shares of the segments from `a` and from `b` to the ribs after them, at which they are nearest.
std::array<double, 2> nearestShares(const Rib* a, const Rib* b)
{
    const Vec2 alongA = a[1].centre - a[0].centre;
    const Vec2 alongB = b[1].centre - b[0].centre;
    const Vec2 apart = b[0].centre - a[0].centre;
    const std::array<double, 2> crossing{cross(apart, alongB) / cross(alongA, alongB),
                                         cross(apart, alongA) / cross(alongA, alongB)};
    if (Range{0, 1}.contains(crossing[0]) && Range{0, 1}.contains(crossing[1]))
        return crossing;
    const auto on = [](const Rib* ribs, const Rib& to) {
        return nearestFraction(ribs[0].centre, ribs[1].centre, to.centre);
    };
    using Shares = std::array<double, 2>;
    const auto gap = [&](const Shares& shares) { return norm(apart + alongB * shares[1] - alongA * shares[0]); };
    return std::min({Shares{0, on(b, a[0])}, Shares{1, on(b, a[1])}, Shares{on(a, b[0]), 0}, Shares{on(a, b[1]), 1}},
                    [&](const Shares& first, const Shares& second) { return gap(first) < gap(second); });
}

Contact contactBetween(const Rib* a, const Rib* b)
{
    const auto [shareA, shareB] = nearestShares(a, b);
    const Vec2 apart = mix(b[0].centre, b[1].centre, shareB) - mix(a[0].centre, a[1].centre, shareA);
    const bool touches = norm(apart) < 1e-6;
    // A road reaches out to its sides, but not past its end.
    const auto reach = [&](const Rib* ribs, double share) {
        return mix(ribs[0].halfWidth, ribs[1].halfWidth, share) *
               (touches ? 1 : std::abs(dot(unit(ribs[0].right), unit(apart))));
    };
    return {{mix(a[0].distance, a[1].distance, shareA), mix(b[0].distance, b[1].distance, shareB)},
            reach(a, shareA) + reach(b, shareB) - norm(apart),
            std::abs(mix(a[0].height, a[1].height, shareA) - mix(b[0].height, b[1].height, shareB)),
            touches};
}

/// Each rib that begins a piece of `road` near `other`, with the bounds of that piece.
std::vector<std::pair<const Rib*, Bounds>> piecesNear(const RoadShape& road, const RoadShape& other)
{
    std::vector<std::pair<const Rib*, Bounds>> pieces;
    for (size_t i = 0; i + 1 < road.ribs.size(); ++i) {
        const Rib* rib = &road.ribs[i];
        const Bounds bounds =
            Bounds::between(rib[0].centre, rib[1].centre).grown(std::max(rib[0].halfWidth, rib[1].halfWidth));
        if (bounds.overlaps(other.bounds))
            pieces.emplace_back(rib, bounds);
    }
    return pieces;
}

/// The deepest that lacks headroom.
std::optional<Contact> worstContact(const RoadShape& a, const RoadShape& b, double headroom)
{
    std::optional<Contact> worst;
    const auto piecesOfB = piecesNear(b, a);
    for (const auto& [ribA, boundsA] : piecesNear(a, b)) {
        for (const auto& [ribB, boundsB] : piecesOfB) {
            const Contact contact = boundsA.overlaps(boundsB) ? contactBetween(ribA, ribB) : Contact();
            if (contact.headroom < headroom && contact.depth > 0 &&
                (!worst || std::pair(contact.crosses, contact.depth) > std::pair(worst->crosses, worst->depth)))
                worst = contact;
        }
    }
    return worst;
}

/// Whether a short drive leads from one side of the contact to the other. The arms of a fork overlap until they part.
bool isLinkedNearby(const Network& network, const RoadShape& a, const RoadShape& b, const Contact& contact)
{
    const Document& document = network.document();
    using Reached = std::pair<double, NodeId>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    open.emplace(contact.along[0], document[a.id].from);
    open.emplace(a.line.length() - contact.along[0], document[a.id].to);
    QSet<NodeId> done;
    while (!open.empty() && open.top().first < CheckContext::reach) {
        const auto [driven, node] = open.top();
        open.pop();
        if (done.contains(node))
            continue;
        done.insert(node);
        for (const RoadId arm : document.armsOf(node)) {
            const double toContact = document[arm].from == node ? contact.along[1] : b.line.length() - contact.along[1];
            if (arm == b.id && driven + toContact < CheckContext::reach)
                return true;
            open.emplace(driven + network.shape(arm)->line.length(), document[arm].otherEnd(node));
        }
    }
    return false;
}

/// The free end that a place on a road is at, if it is at one.
NodeId freeEndAt(const Document& document, const RoadShape& road, double along)
{
    const bool nearStart = along < road.line.length() / 2;
    const NodeId node = nearStart ? document[road.id].from : document[road.id].to;
    const double fromEnd = nearStart ? along : road.line.length() - along;
    return fromEnd <= road.width.valueAt(along) && drawnArms(document, node).size() == 1 ? node : NodeId();
}

void reportContact(const CheckContext& context, const RoadShape& a, const RoadShape& b, const Contact& contact,
                   Findings& found)
{
    const Document& document = context.document();
    const NodeId endA = freeEndAt(document, a, contact.along[0]);
    const NodeId endB = freeEndAt(document, b, contact.along[1]);
    // A cap is how SAGE lets one road end on another.
    if ((endA && document[a.id].flagsAt(endA).cap) || (endB && document[b.id].flagsAt(endB).cap))
        return;
    if (!contact.crosses &&
        (contact.depth <= context.valueOf(sharedWidth) || isLinkedNearby(context.network(), a, b, contact)))
        return;

    constexpr double level = 0.5;
    Finding finding{{}, {a.id, b.id}, context.siteOn(a.id, contact.along[0])};
    if (contact.headroom > level)
        finding.message = Text::tr("One road passes only %1 m above another").arg(roundedNumber(contact.headroom, 1));
    else if (endA || endB)
        finding.message = Text::tr("A road ends on another without joining it");
    else if (contact.crosses)
        finding.message = Text::tr("Two roads cross without a crossing");
    else
        finding.message = Text::tr("Two roads overlap by %1 m").arg(roundedNumber(contact.depth, 1));
    // Higher up, it was meant as a bridge.
    if ((contact.crosses || endA || endB) && contact.headroom < context.valueOf(leastHeadroom) / 2)
        finding.fix = Text::tr("Join the roads here");
    found.push_back(std::move(finding));
}

void findOverlaps(const CheckContext& context, const RoadShape& road, Findings& found)
{
    const Document& document = context.document();
    const Road& own = document[road.id];
    for (const RoadId id : context.network().roadsIn(road.bounds)) {
        const RoadShape& other = *context.network().shape(id);
        const auto isOwnEnd = [&](NodeId node) { return node == own.from || node == own.to; };
        if (id <= road.id || !other.drawn || isOwnEnd(document[id].from) || isOwnEnd(document[id].to))
            continue;
        // In SAGE, types never join: one is drawn over the other.
        if ((document.settings().asSage && other.type != road.type) ||
            (context.mayBePaint(id) && context.mayBePaint(road.id)))
            continue;
        if (const std::optional<Contact> contact = worstContact(road, other, context.valueOf(leastHeadroom)))
            reportContact(context, road, other, *contact, found);
    }
}

Result<Document> joinAtContact(const Network& network, const Finding& finding)
{
    Document document = network.document();
    std::vector<Spot> spots;
    for (const RecordId& culprit : finding.culprits) {
        const RoadShape& road = *network.shape(std::get<RoadId>(culprit));
        const double along = road.project(finding.site->position).distance;
        // A free end goes to the other road, which stays where it is.
        if (const NodeId end = freeEndAt(document, road, along))
            spots.push_back({document[end].position, document[end].height, end});
        else
            spots.insert(spots.begin(), spotOn(document, road, along));
    }
    const QList<NodeId> nodes = makeNodesAt(document, spots);
    if (!document.contains(nodes.front()) || !document.contains(nodes.back()))
        return failure(Text::tr("The roads cannot be joined here"));
    return mergeNodes(document, {nodes.back()}, nodes.front());
}

} // namespace

CheckRule overlapRule()
{
    return {.id = "overlap",
            .title = Text::tr("Overlapping roads"),
            .thresholds = {leastHeadroom, sharedWidth},
            .onRoad = findOverlaps,
            .fix = joinAtContact};
}

} // namespace chicane
