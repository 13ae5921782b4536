#include "core/render/side_roads.h"

#include "core/network/topology.h"

namespace chicane {
namespace {

SideRoad sideRoad(const Document& document, Leg arm, const Mouth& mouth, const Station& crossing, double stageHeading,
                  const Asset& stageTexture)
{
    constexpr double longest = 90;
    const RoadType& type = document[document[arm.road].type];
    const double overEdgeLine = type.texture == stageTexture ? 0.5 : 0;
    const Vec2 chord = chordOf(document, arm);
    const Pose leaving{{0, crossing.depth}, wrapAngle(headingOf(chord) - stageHeading)};
    const double length = std::min(longest, norm(chord));
    const auto point = [&](double across, double along) {
        const Vec2 at = leaving.toPlan({(2 * across - 1) * mouth.halfWidth, along});
        return SideRoad::Point{at.y, at.x, {across, along / type.repeatLength()}, 3 * (1 - along / length)};
    };
    const Polygon<SideRoad::Point> whole{point(0, 0), point(1, 0), point(1, length), point(0, length)};
    const double side = std::copysign(1.0, leaving.heading);
    return {type.id, clipped(whole, [&](const SideRoad::Point& at) {
                return at.offset * side - crossing.halfWidth + overEdgeLine;
            })};
}

} // namespace

Polygon<SideRoad::Point> SideRoad::on(const Strip& strip) const
{
    const auto beyond = [&](const Point& at) { return at.depth > strip.far.depth; };
    const auto before = [&](const Point& at) { return at.depth < strip.near.depth; };
    if (std::all_of(outline.begin(), outline.end(), beyond) || std::all_of(outline.begin(), outline.end(), before))
        return {};
    return clipped(clipped(outline, [&](const Point& at) { return at.depth - strip.near.depth; }),
                   [&](const Point& at) { return strip.far.depth - at.depth; });
}

std::vector<SideRoad> sideRoadsOf(const Document& document, const UnrolledRoad& road)
{
    std::vector<SideRoad> sides;
    for (const UnrolledRoad::Joint& joint : road.joints()) {
        const NodeId node = document.endOf(joint.in->leg());
        const std::optional<Junction> junction = joint.in->endsAtCrossing() ? junctionAt(document, node) : std::nullopt;
        if (!junction)
            continue;
        const Station crossing{joint.depth, 0, {}, joint.in->widthAt(joint.in->end()) / 2};
        for (const Mouth& mouth : junction->mouths) {
            if (mouth.road != joint.in->shape->id && (!joint.out || mouth.road != joint.out->shape->id))
                sides.push_back(sideRoad(document, document.leaving(node, mouth.road), mouth, crossing,
                                         joint.in->headingAt(joint.in->end()),
                                         document[joint.in->shape->type].texture));
        }
    }
    return sides;
}

} // namespace chicane
