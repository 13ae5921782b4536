#include "core/tools/draw_tool.h"

#include "core/base/text.h"
#include "core/edit/stages.h"
#include "core/tools/picking.h"

namespace chicane {

QString DrawTool::hint() const
{
    if (!anchor())
        return Text::tr("Draw road: click open ground to begin a stage, or a road's end to go on from it");
    return Text::tr(
        "Click to add a corner · Click the start to close the loop · Shift snaps to 15° · Escape or double-click ends");
}

std::optional<DrawTool::Spot> DrawTool::anchor() const
{
    for (auto spot = m_clicked.rbegin(); spot != m_clicked.rend(); ++spot) {
        if (!spot->node)
            return *spot;
        if (const Node* node = editor().committed().find(spot->node))
            return Spot{node->position, node->id};
    }
    return {};
}

DrawTool::Spot DrawTool::spotAt(const Pointer& pointer) const
{
    if (const std::optional<NodeId> node = nodeAt(context(), pointer.at))
        return {editor().document()[*node].position, *node};
    const std::optional<Spot> from = anchor();
    return {
        context().snapped(camera().toPlan(pointer.at), pointer, from ? std::optional(from->position) : std::nullopt),
        {}};
}

Result<DrawTool::Drawn> DrawTool::drawRoad(const Document& base, const Spot& from, const Spot& to) const
{
    Document document = base;
    const auto nodeFor = [&](const Spot& spot, const Spot& other) {
        return spot.node ? spot.node
                         : document.add(Node{{}, spot.position, other.node ? base[other.node].height : 0, {}, {}});
    };
    const NodeId start = nodeFor(from, to);
    const NodeId end = nodeFor(to, from);
    const RoadTypeId type = adopt(document, context().roadType);
    const Result<Made<Road>> road = connectNodes(document, start, end, type);
    if (!road)
        return failure(road.error());

    QList<StageId> stages;
    for (const Stage& stage : base.all<Stage>()) {
        if (stage.id == m_stage)
            stages.prepend(stage.id);
        else if (!stage.route.isEmpty())
            stages.append(stage.id);
    }
    for (const StageId stage : std::as_const(stages)) {
        if (const std::optional<Document> longer = extendStage(road->document, stage, road->id))
            return Drawn{*longer, stage, end};
    }
    if (from.node || to.node)
        return Drawn{road->document, m_stage, end};
    const Made<Stage> stage = addStage(road->document, {{road->id}}, m_stage);
    return Drawn{stage.document, stage.id, end};
}

Result<DrawTool::Drawn> DrawTool::showRoadTo(const Pointer& pointer)
{
    if (!m_draft || !m_draft->active()) {
        m_draft.emplace(editor(), Text::tr("Draw road"));
        m_stage = editor().stage();
    }
    m_draft->rewind();
    m_target = spotAt(pointer);
    const Spot from = *anchor();
    Result<Drawn> drawn = failure(QString());
    if (norm(camera().toScreen(from.position) - pointer.at) > grabPixels)
        drawn = drawRoad(m_draft->base(), from, *m_target);
    if (!m_draft->show(drawn ? drawn->document : m_draft->base(), drawn ? drawn->stage : StageId()))
        return failure(QString());
    return drawn;
}

void DrawTool::hover(std::optional<Pointer> pointer)
{
    if (pointer && anchor()) {
        std::ignore = showRoadTo(*pointer);
        return;
    }
    m_draft.reset();
    m_target = pointer ? std::optional(spotAt(*pointer)) : std::nullopt;
}

std::unique_ptr<Gesture> DrawTool::press(const Pointer& pointer)
{
    if (!anchor()) {
        m_clicked = {spotAt(pointer)};
        editor().select({});
        return nullptr;
    }
    const Result<Drawn> drawn = showRoadTo(pointer);
    if (!drawn) {
        if (!drawn.error().message.isEmpty())
            emit editor().refused(drawn.error().message);
        return nullptr;
    }
    m_draft->commit();
    if (m_target->node)
        m_clicked.clear();
    else
        m_clicked.push_back({m_target->position, drawn->end});
    return nullptr;
}

bool DrawTool::finish()
{
    const bool wasDrawing = anchor().has_value();
    m_draft.reset();
    m_clicked.clear();
    return wasDrawing;
}

void DrawTool::draw(Overlay& overlay) const
{
    const std::optional<Spot> from = anchor();
    if (from)
        overlay.handles.push_back({camera().toScreen(from->position), Overlay::Shape::Square, Ink::Selected});
    if (!m_target)
        return;
    const Vec2 at = camera().toScreen(m_target->position);
    overlay.handles.push_back({at, m_target->node ? Overlay::Shape::Ring : Overlay::Shape::Circle, Ink::Selected});
    if (from && from->position != m_target->position) {
        const Vec2 span = m_target->position - from->position;
        const double compass = std::fmod(degrees(headingOf(span)) + 360, 360);
        overlay.labels.push_back(
            {at + Vec2{14, -14}, Text::tr("%1 m · %2°").arg(roundedNumber(norm(span), 1), roundedNumber(compass, 1))});
    }
}

} // namespace chicane
