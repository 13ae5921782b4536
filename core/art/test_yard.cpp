#include "core/art/test_yard.h"

#include "core/model/catalogue.h"
#include "core/model/limits.h"
#include "core/network/junction.h"
#include "core/network/kerbs.h"
#include "core/network/pieces.h"

namespace chicane {
namespace {

/// Its places are in road widths.
class YardBuilder {
public:
    explicit YardBuilder(const YardContents& contents)
        : m_contents(contents), m_unit(std::max(contents.road.width, contents.road.drawnWidth())),
          m_type(m_yard.add(contents.road))
    {
    }

    Document build()
    {
        const NodeId tee = node({0, 4});
        const NodeId branch = node({3.8, 9});
        const NodeId fork = node({9, 9});
        const NodeId patch = node({12, 3});
        const NodeId tight = node({12, 0});
        const NodeId cross = node({5.5, 0});
        const std::vector<NodeId> loop{node({0, 0}),  tee,   node({0, 9}), branch, fork,
                                       node({12, 6}), patch, tight,        cross};
        Stage stage;
        for (size_t i = 0; i < loop.size(); ++i)
            stage.route.append({road(loop[i], loop[(i + 1) % loop.size()])});
        for (const RoadId arm : Document::Arms(m_yard.armsOf(tight)))
            m_yard.change(arm, [&](Road& own) { own.flagsAt(tight).tight = true; });

        cappedSpur(tee, {2.2, 4});
        cappedSpur(branch, {6.2, 6.6});
        cappedSpur(fork, {10.4, 10.4});
        cappedSpur(cross, {5.5, -1.6});
        for (const Vec2 end : {Vec2{9.6, 3}, Vec2{14.2, 4.3}, Vec2{14.2, 1.7}})
            road(patch, node(end));
        addJoin(cross);

        stage.environment = m_yard.add(m_contents.environment);
        // A wider road is seen from as much higher, so that any type fills the picture alike.
        const double scale = std::max(1.0, m_unit / RoadType().width / 2);
        stage.camera.height = limits::cameraHeight.clamp(1.3 * stage.camera.height * scale);
        stage.camera.drawDistance = limits::drawDistance.clamp(stage.camera.drawDistance * scale);
        stage.camera.horizon = 210;
        addObjects(stage);
        m_yard.add(stage);
        return m_yard;
    }

private:
    NodeId node(Vec2 at) { return m_yard.add(Node{{}, at * m_unit, 0, {}, {CurveKind::Arc, 0, true}}); }
    RoadId road(NodeId from, NodeId to) { return m_yard.add(Road{{}, from, to, m_type}); }

    void cappedSpur(NodeId from, Vec2 to)
    {
        m_yard.change(road(from, node(to)), [](Road& spur) { spur.end.cap = true; });
    }

    /// A spur that fades out on a road of another type.
    void addJoin(NodeId from)
    {
        const bool loose = m_contents.road.texture == bundledRoadType("Gravel").texture;
        RoadType other = bundledRoadType(loose ? "Two-lane" : "Gravel");
        other.width = limits::width.clamp(m_unit);
        m_yard.add(Road{{}, node({3.4, 3.2}), node({8, 3.2}), m_yard.add(other)});
        cappedSpur(from, {5.5, 2.75});
    }

    void addObjects(Stage& stage)
    {
        if (m_contents.objects.isEmpty())
            return;
        for (const ObjectType& type : m_contents.objects)
            m_yard.put(type);
        const ObjectType& shown = m_contents.objects.front();
        if (shown.vehicle) {
            stage.vehicle = shown.id;
            return;
        }
        const double footprint = (shown.block ? shown.block->width : shown.height * m_contents.spriteAspect) / 2;
        const double offset = limits::offset.clamp(m_contents.road.drawnWidth() / 2 + 0.5 + footprint);
        for (qsizetype i = 0; i < stage.route.size(); ++i) {
            const Road& leg = m_yard[stage.route[i].road];
            const double share = i == 0 ? 0.85 : 0.5; // The first is in view from the start.
            Object object;
            object.type = shown.id;
            object.place =
                Place{leg.id, RoadEnd::Start, norm(m_yard[leg.to].position - m_yard[leg.from].position) * share};
            object.offset = i % 3 == 1 ? offset : -offset;
            m_yard.add(object);
        }
    }

    const YardContents& m_contents;
    Document m_yard;
    double m_unit;
    RoadTypeId m_type;
};

PlanPiece pieceOf(const Sheet& sheet)
{
    const sage::Rib& first = sheet.ribs.front();
    const sage::Rib& last = sheet.ribs.back();
    return {AtlasPart(sheet.kind),
            {{first.top, first.z}, {last.top, last.z}, {last.bottom, last.z}, {first.bottom, first.z}}};
}

/// All of a road that wedges do not pave.
PlanPiece straightOf(const RoadShape& road)
{
    constexpr double rounding = 1e-6;
    const Range paved{road.endings[0] == Ending::Wedges ? road.line.curves[0].length - rounding : 0,
                      road.line.length() + rounding -
                          (road.endings[1] == Ending::Wedges ? road.line.curves[2].length : 0)};
    PlanPiece piece;
    for (const double side : {-1.0, 1.0}) {
        for (const Rib& rib : road.ribs) {
            if (paved.contains(rib.distance))
                piece.outline.push_back({rib.at(side * rib.halfWidth), rib.height});
        }
        if (side < 0)
            std::reverse(piece.outline.begin(), piece.outline.end());
    }
    return piece;
}

void addPiecesAt(const Network& network, NodeId node, RoadTypeId type, std::vector<PlanPiece>& pieces)
{
    const std::optional<Junction> junction = junctionAt(network.document(), node);
    if (!junction) {
        for (const Sheet& sheet : sheetsAt(network, node)) {
            if (sheet.type == type)
                pieces.push_back(pieceOf(sheet));
        }
    } else if (junction->type == type && junction->piece) {
        pieces.push_back(pieceOf(levelSheet(*junction->piece, type, network.heightOf(node))));
    } else if (junction->type == type) {
        PlanPiece& patch = pieces.emplace_back(PlanPiece{AtlasPart::Patch, {}});
        for (const auto& [from, to] : fanOf(*junction))
            patch.outline.insert(patch.outline.end(), {{from, network.heightOf(node)}, {to, network.heightOf(node)}});
    }
}

} // namespace

Document testYard(const YardContents& contents)
{
    return YardBuilder(contents).build();
}

std::vector<PlanPiece> piecesIn(const Network& network, RoadTypeId type, const Bounds& area)
{
    std::vector<PlanPiece> pieces;
    if (network.document().settings().asSage) {
        for (const Sheet& sheet : network.sageSheets()) {
            if (sheet.type == type)
                pieces.push_back(pieceOf(sheet));
        }
        return pieces;
    }
    std::set<NodeId> nodes;
    for (const RoadId id : network.roadsIn(area)) {
        if (const RoadShape& road = *network.shape(id); road.drawn && road.type == type) {
            pieces.push_back(straightOf(road));
            nodes.insert({network.document()[id].from, network.document()[id].to});
        }
    }
    for (const NodeId node : nodes)
        addPiecesAt(network, node, type, pieces);
    return pieces;
}

} // namespace chicane
