// An arm that ends, or turns, before it is clear of the other arms of its crossing.

#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/edit/joining.h"
#include "core/edit/nodes.h"
#include "core/network/junction.h"

namespace chicane {
namespace {

constexpr Threshold armShortfall{
    "armShortfall",
    1,
    {0, 50},
    QT_TRANSLATE_NOOP("chicane::Text", "Arm shortfall"),
    QT_TRANSLATE_NOOP("chicane::Text", "m"),
    QT_TRANSLATE_NOOP("chicane::Text", "How much less of an arm a crossing may have than it needs")};

/// How far from the node the mouth's edges part from those of the other arms.
double lengthToClear(const Junction& junction, const Mouth& mouth)
{
    // Two arms at a smaller angle are a slip road, which is meant to run alongside.
    constexpr Range sideRoad{radians(30), radians(140)};
    double needed = 0;
    for (const Mouth& other : junction.mouths) {
        const double angle = std::abs(turnBetween(mouth.direction, other.direction));
        if (sideRoad.contains(angle))
            needed = std::max(needed, (other.halfWidth + mouth.halfWidth * std::cos(angle)) / std::sin(angle));
    }
    return needed;
}

void findShortArms(const CheckContext& context, const Node& node, Findings& found)
{
    const Document& document = context.document();
    const std::optional<Junction> junction = junctionAt(document, node.id);
    // A piece of the atlas is used only where it fits.
    if (!junction || junction->piece)
        return;
    for (const Mouth& mouth : junction->mouths) {
        const double has = norm(mouth.position - node.position);
        const double needs = lengthToClear(*junction, mouth);
        if (needs - has <= context.valueOf(armShortfall))
            continue;
        const NodeId far = document[mouth.road].otherEnd(node.id);
        const bool freeEnd = document.armsOf(far).size() == 1;
        const double along =
            document[mouth.road].from == node.id ? 0 : context.network().shape(mouth.road)->line.length();
        found.push_back(
            {.message = Text::tr("The crossing needs %1 m of an arm, and has %2 m")
                            .arg(roundedNumber(needs, 1), roundedNumber(has, 1)),
             .culprits = {mouth.road, node.id},
             .site = context.siteOn(mouth.road, along),
             .fix = freeEnd ? Text::tr("Lengthen the arm") : Text::tr("Merge its far end into the crossing")});
    }
}

Result<Document> mendShortArm(const Network& network, const Finding& finding)
{
    const Document& document = network.document();
    const RoadId arm = std::get<RoadId>(finding.culprits.front());
    const NodeId node = std::get<NodeId>(finding.culprits.back());
    const NodeId far = document[arm].otherEnd(node);
    if (document.armsOf(far).size() > 1)
        return mergeNodes(document, {far}, node);
    const Junction junction = *junctionAt(document, node);
    const Mouth& mouth = junction.mouthOf(arm);
    const double length = lengthToClear(junction, mouth) + 2 * mouth.halfWidth;
    return moveNodes(document, {far}, [&](Vec2) { return roundTo(junction.centre + mouth.direction * length, 0.01); });
}

} // namespace

CheckRule shortArmRule()
{
    return {.id = "short-arm",
            .title = Text::tr("Arm too short"),
            .thresholds = {armShortfall},
            .onNode = findShortArms,
            .fix = mendShortArm};
}

} // namespace chicane
