#include "core/render/world_trackside.h"

#include "core/render/ribbons.h"
#include "core/render/roads_in_view.h"

namespace chicane {
namespace {

Rib ribAt(const RoadShape& road, double distance)
{
    const Pose pose = road.line.poseAt(distance);
    return {distance, pose.position, rightOf(pose.ahead()), road.height.valueAt(distance),
            road.width.valueAt(distance) / 2};
}

Rib ribBetween(const Rib& from, const Rib& to, double distance)
{
    const double share = to.distance > from.distance ? (distance - from.distance) / (to.distance - from.distance) : 0;
    if (share <= 0 || share >= 1)
        return share <= 0 ? from : to;
    return {distance,
            mix(from.centre, to.centre, share),
            mix(from.right, to.right, share),
            mix(from.height, to.height, share),
            mix(from.halfWidth, to.halfWidth, share),
            0,
            {std::max(from.reach.min, to.reach.min), std::min(from.reach.max, to.reach.max)}};
}

/// The road's ribs that the view can tell apart, from node to node, and close enough together to follow a shore.
std::vector<Rib> ribsFor(const RoadShape& road, const Projector& projector)
{
    const double longestStep =
        std::max({8.0, projector.hasPerspective() ? 0 : 8 / projector.scale, road.line.length() / 2000});
    std::vector<Rib> ribs{road.ribs.front()};
    if (road.endings[0] == Ending::Mouth)
        ribs.insert(ribs.begin(), ribAt(road, 0));
    forEachRibPair(road.ribs, projector, [&](const Rib& from, const Rib& to) {
        const int steps = int(std::ceil((to.distance - from.distance) / longestStep));
        for (int step = 1; step < steps; ++step)
            ribs.push_back(ribBetween(from, to, mix(from.distance, to.distance, double(step) / steps)));
        ribs.push_back(to);
    });
    if (road.endings[1] == Ending::Mouth)
        ribs.push_back(ribAt(road, road.line.length()));
    return ribs;
}

WorldVertex vertexOn(const Rib& rib, const SectionPoint& point)
{
    return {{rib.at(point.offset), rib.height + point.up}, point.uv};
}

bool mayBeInView(const Projector& projector, const Face& face)
{
    Bounds bounds;
    for (const WorldVertex& corner : face)
        bounds.include(corner.point.at);
    constexpr double tallest = 30;
    return bounds.grown(tallest).overlaps(projector.area);
}

} // namespace

WorldTrackside::WorldTrackside(WorldCanvas& canvas, const TracksideContext& context) : m_canvas(canvas)
{
    const Network& network = context.network;
    const Projector& view = canvas.projector();
    QList<RoadId> roads = network.scenery().roadsReaching(view.area);
    for (const RoadId id : context.night.any() ? network.roadsIn(view.area) : QList<RoadId>()) {
        if (network.scenery().piecesOn(id).empty())
            roads.append(id);
    }
    for (const RoadId id : std::as_const(roads)) {
        if (network.shape(id)->drawn)
            addRoad(context, *network.shape(id));
    }
    // Shores go over all the water, which the next road's may overlap.
    std::stable_sort(m_water.begin(), m_water.end(), [](const Part& a, const Part& b) { return a.depth > b.depth; });
    std::stable_sort(m_sorted.begin(), m_sorted.end(), [](const Part& a, const Part& b) { return a.depth < b.depth; });
}

void WorldTrackside::addRoad(const TracksideContext& context, const RoadShape& road)
{
    const Projector& view = m_canvas.projector();
    const Trackside side = tracksideOf(context, road, {0, road.line.length()});
    const std::vector<Rib> ribs = side.ribbons.empty() ? std::vector<Rib>() : ribsFor(road, view);
    for (const Ribbon& ribbon : side.ribbons) {
        if (ribbon.tier == Ribbon::Tier::Water || !isHairline(road, view))
            addRibbon(ribbon, ribs);
    }
    for (const CrossFace& across : side.faces) {
        Face face;
        std::transform(across.corners.begin(), across.corners.end(), face.begin(),
                       [rib = ribAt(road, across.along)](const SectionPoint& point) { return vertexOn(rib, point); });
        m_solid.push_back({face, across.look});
    }
    for (const Gleam& gleam : view.fading.size() > 0 ? side.gleams : std::vector<Gleam>()) {
        const Rib rib = ribAt(road, gleam.along);
        const Face ends{vertexOn(rib, gleam.at), vertexOn(rib, gleam.to.value_or(gleam.at))};
        m_sorted.push_back({ends, {}, view.sortingDepth(ends[0].point), gleam});
    }
}

void WorldTrackside::addRibbon(const Ribbon& ribbon, const std::vector<Rib>& ribs)
{
    const Projector& view = m_canvas.projector();
    // From far above, repeats a few pixels wide would look like a weave.
    constexpr double leastRepeatPixels = 96;
    const double repeat =
        std::max(ribbon.planRepeat,
                 view.fading.size() > 0 ? 0 : std::exp2(std::ceil(std::log2(leastRepeatPixels / view.scale))));
    auto to = std::partition_point(ribs.begin() + 1, ribs.end(),
                                   [&](const Rib& rib) { return rib.distance < ribbon.along.min; });
    for (; to != ribs.end() && to[-1].distance < ribbon.along.max; ++to) {
        const Rib near = to[-1].distance < ribbon.along.min ? ribBetween(to[-1], *to, ribbon.along.min) : to[-1];
        const Rib far = to->distance > ribbon.along.max ? ribBetween(to[-1], *to, ribbon.along.max) : *to;
        const Ribbon::Section first = ribbon.sectionAt(near.distance, near.halfWidth);
        const Ribbon::Section second = ribbon.sectionAt(far.distance, far.halfWidth);
        Face face{vertexOn(near, first[0]), vertexOn(near, first[1]), vertexOn(far, second[1]),
                  vertexOn(far, second[0])};
        if (!mayBeInView(view, face))
            continue;
        for (WorldVertex& corner : face)
            corner.uv = ribbon.planRepeat > 0 ? corner.point.at / repeat : corner.uv;
        if (ribbon.tier == Ribbon::Tier::Water)
            m_water.push_back({face, ribbon.look, ribbon.planRepeat});
        else if (ribbon.tier == Ribbon::Tier::Flat)
            m_flat.push_back({face, ribbon.look});
        else if (ribbon.look.depth == Depth::Solid)
            m_solid.push_back({face, ribbon.look});
        else
            m_sorted.push_back({face, ribbon.look, view.sortingDepth(mix(face[0], face[3], 0.5).point)});
    }
}

void WorldTrackside::draw(const Part& part)
{
    if (m_canvas.shading() == Shading::Mask) {
        if (part.look.depth == Depth::Solid && !part.gleam)
            m_canvas.add(part.face, {nullptr, black, Depth::Solid});
    } else if (part.gleam) {
        if (m_canvas.textured())
            m_canvas.addGleam(part.face[0].point, part.face[1].point, *part.gleam);
    } else if (m_canvas.textured()) {
        m_canvas.add(part.face, part.look);
    } else if (part.look.texture != &softSpot()) {
        m_canvas.addOutline(part.face, DrawList::wirePiece);
    }
}

void WorldTrackside::addBeneath()
{
    for (const std::vector<Part>* parts : {&m_water, &m_solid}) {
        for (const Part& part : *parts)
            draw(part);
    }
}

void WorldTrackside::addOnRoads()
{
    for (const Part& part : m_flat)
        draw(part);
}

void WorldTrackside::addBeyond(double depth)
{
    for (; !m_sorted.empty() && m_sorted.back().depth > depth; m_sorted.pop_back())
        draw(m_sorted.back());
}

void addTrackside(WorldCanvas& canvas, const TracksideContext& context)
{
    WorldTrackside side(canvas, context);
    side.addBeneath();
    side.addOnRoads();
    side.addBeyond(std::numeric_limits<double>::lowest());
}

} // namespace chicane
