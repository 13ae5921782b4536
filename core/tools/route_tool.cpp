#include "core/base/text.h"
#include "core/edit/routing.h"
#include "core/edit/stages.h"
#include "core/tools/picking.h"
#include "core/tools/plan_tool.h"

namespace chicane {
namespace {

/// The leg by which the shown stage leaves a node that it has come to.
std::optional<Leg> legLeaving(const Editor& editor, NodeId node)
{
    const std::vector<Stretch>& stretches = editor.path().stretches();
    for (size_t i = 1; i < stretches.size(); ++i) {
        if (editor.document().startOf(stretches[i].leg()) == node && stretches[i].leg() != stretches.front().leg())
            return stretches[i].leg();
    }
    return {};
}

/// Makes a stage from waypoints clicked on the network, by the shortest way between them. Each is one undo step.
class RouteTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void doubleClick(const Pointer&) override { finish(); }
    bool finish() override;
    void draw(Overlay& overlay) const override;

protected:
    /// The route that is being laid.
    struct Target {
        StageId stage;
        std::optional<qsizetype> branch; ///< None for the stage's main route.
    };

    /// Where a route from this node goes. Its stage or branch need not exist yet.
    virtual Result<Target> targetFrom(NodeId first) const;
    bool begun() const { return editor().committed().find(m_first) != nullptr; }

private:
    std::optional<NodeId> waypointAt(Vec2 pixel) const;
    Status showRouteTo(NodeId waypoint);

    NodeId m_first;
    Target m_target;
    StageId m_shownStage;
    std::optional<NodeId> m_hovered;
    std::optional<Draft> m_draft;
};

/// The same for another way through the stage, from a crossing that the stage passes.
class ForkTool : public RouteTool {
public:
    using RouteTool::RouteTool;

    QString hint() const override;

protected:
    Result<Target> targetFrom(NodeId first) const override;
};

} // namespace

QString RouteTool::hint() const
{
    return begun()
               ? Text::tr(
                     "Click the next waypoint · Come back to the first to close the loop · Escape or double-click ends")
               : Text::tr("Route: click a node to begin a new stage there, or this stage's last node to go on from it");
}

QString ForkTool::hint() const
{
    return begun() ? Text::tr("Click waypoints along the other way · End on the stage to rejoin it · Escape or "
                              "double-click ends")
                   : Text::tr("Fork: click a crossing that the stage passes; the driver will choose there by steering");
}

Result<RouteTool::Target> RouteTool::targetFrom(NodeId first) const
{
    const Document& document = editor().committed();
    const Stage* shown = document.find(editor().stage());
    const bool goesOn =
        shown != nullptr &&
        (shown->route.isEmpty() || (document.endOf(shown->route.back()) == first && !editor().path().closed()));
    return Target{goesOn ? shown->id : StageId(), {}};
}

Result<RouteTool::Target> ForkTool::targetFrom(NodeId first) const
{
    if (!legLeaving(editor(), first) || editor().committed().armsOf(first).size() < 3)
        return failure(
            Text::tr("A fork begins at a crossing that the stage passes. Draw a side road from the stage first"));
    return Target{editor().stage(), editor().committed()[editor().stage()].branches.size()};
}

std::optional<NodeId> RouteTool::waypointAt(Vec2 pixel) const
{
    if (const std::optional<NodeId> node = nodeAt(context(), pixel))
        return node;
    const std::optional<RoadHit> hit = roadAt(context(), pixel);
    if (!hit)
        return {};
    const Road& road = editor().document()[hit->road];
    return hit->at.distance < editor().network().shape(road.id)->line.length() / 2 ? road.from : road.to;
}

Status RouteTool::showRouteTo(NodeId waypoint)
{
    Draft& draft = renew(m_draft, editor(), m_target.branch ? Text::tr("Fork stage") : Text::tr("Route stage"));
    draft.show(draft.base());
    Made<Stage> stage{draft.base(), m_target.stage};
    if (!stage.document.find(stage.id))
        stage = addStage(draft.base(), {}, draft.baseStage());
    Stage record = stage.document[stage.id];
    if (m_target.branch && *m_target.branch >= record.branches.size())
        record.branches.resize(*m_target.branch + 1);
    Route& route = m_target.branch ? record.branches[*m_target.branch] : record.route;

    const NodeId from = route.isEmpty() ? m_first : stage.document.endOf(route.back());
    const std::optional<Leg> notFirst = !route.isEmpty()  ? route.back().turned()
                                        : m_target.branch ? legLeaving(editor(), from)
                                                          : std::nullopt;
    const std::optional<Route> way = shortestRoute(stage.document, from, waypoint, notFirst);
    if (!way || way->isEmpty())
        return failure(way ? QString()
                           : Text::tr("There is no way there, short of turning round or going against a one-way road"));
    route += *way;
    stage.document.put(record);
    draft.show(stage.document, m_shownStage = stage.id);
    return {};
}

void RouteTool::hover(std::optional<Pointer> pointer)
{
    const std::optional<NodeId> waypoint = pointer ? waypointAt(pointer->at) : std::nullopt;
    if (std::exchange(m_hovered, waypoint) == waypoint)
        return;
    if (waypoint && begun())
        std::ignore = showRouteTo(*waypoint);
    else
        m_draft.reset();
}

std::unique_ptr<Gesture> RouteTool::press(const Pointer& pointer)
{
    const std::optional<NodeId> waypoint = waypointAt(pointer.at);
    if (!waypoint)
        return nullptr;
    const bool first = !begun();
    const Status status = !first ? showRouteTo(*waypoint) : targetFrom(*waypoint).map([&](const Target& target) {
        m_first = *waypoint;
        m_target = target;
    });
    if (!status && !status.error().message.isEmpty())
        emit editor().refused(status.error().message);
    if (!status || first)
        return nullptr;

    m_draft->commit();
    m_target.stage = m_shownStage;
    const auto reaches = [&](const Stretch& stretch) { return editor().document().endOf(stretch.leg()) == *waypoint; };
    const std::vector<Stretch>& stretches = editor().path().stretches();
    if (m_target.branch ? std::any_of(stretches.begin(), stretches.end(), reaches) : editor().path().closed())
        finish();
    return nullptr;
}

bool RouteTool::finish()
{
    m_draft.reset();
    return std::exchange(m_first, {}) != NodeId();
}

void RouteTool::draw(Overlay& overlay) const
{
    for (const NodeId node : {m_first, m_hovered.value_or(NodeId())}) {
        if (editor().document().find(node))
            overlay.handles.push_back({context().pixelOf(node), Overlay::Shape::Ring, Ink::Selected});
    }
}

ToolKind routeTool()
{
    return {
        .id = "route", .title = Text::tr("Route a stage"), .icon = "route", .key = "U", .make = makeTool<RouteTool>};
}

ToolKind forkTool()
{
    return {
        .id = "fork", .title = Text::tr("Fork the stage"), .icon = "alt_route", .key = "Y", .make = makeTool<ForkTool>};
}

} // namespace chicane
