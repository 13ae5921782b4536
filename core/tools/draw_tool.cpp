#include "core/base/text.h"
#include "core/edit/drawing.h"
#include "core/edit/stages.h"
#include "core/tools/picking.h"
#include "core/tools/plan_marks.h"
#include "core/tools/plan_tool.h"

namespace chicane {
namespace {

/// Draws roads by clicks, showing the next one and its crossings as the pointer moves. Each click after the first is
/// one undo step.
///
/// A road drawn from a stage's loose end lengthens that stage, and one drawn apart from all others begins a new stage.
class DrawTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void doubleClick(const Pointer&) override { finish(); }
    bool finish() override;
    void draw(Overlay& overlay) const override;

private:
    std::optional<Spot> anchor() const;
    /// Adds the road to a stage if it should be, and returns the stage to show.
    StageId addToStage(DrawnRoad& drawn) const;
    /// The error has no message if there is nothing to say.
    Result<DrawnRoad> showRoadTo(const Pointer& pointer);

    std::vector<Spot> m_clicked; ///< Undo takes nodes away, and drawing then goes on from the last that is left.
    std::optional<Spot> m_target;
    QList<NodeId> m_touched;
    std::optional<Draft> m_draft;
};

} // namespace

QString DrawTool::hint() const
{
    if (!anchor())
        return Text::tr("Draw road: click open ground, a road, or a road's end to go on from it");
    return Text::tr("Click to add a node · Roads in the way get crossings; Ctrl bridges them · Shift snaps to 15° · "
                    "Escape or double-click ends");
}

std::optional<Spot> DrawTool::anchor() const
{
    const Document& document = editor().committed();
    for (auto spot = m_clicked.rbegin(); spot != m_clicked.rend(); ++spot) {
        if (const Node* node = document.find(spot->node))
            return Spot{node->position, node->height, node->id};
        if (!spot->node && (!spot->road || document.find(spot->road)))
            return *spot;
    }
    return {};
}

StageId DrawTool::addToStage(DrawnRoad& drawn) const
{
    const Document& base = m_draft->base();
    QList<StageId> stages;
    for (const Stage& stage : base.all<Stage>()) {
        if (stage.id == m_draft->baseStage())
            stages.prepend(stage.id);
        else if (!stage.route.isEmpty())
            stages.append(stage.id);
    }
    for (const StageId stage : std::as_const(stages)) {
        const std::optional<Document> longer = extendStage(drawn.document, stage, drawn.legs);
        if (longer) {
            drawn.document = *longer;
            return stage;
        }
    }
    const auto isFreeEnd = [&](NodeId node) { return drawn.document.armsOf(node).size() == 1; };
    const auto hasCrossing = [&](Leg leg) { return base.armsOf(base.endOf(leg)).size() > 2; };
    const Route current = base.find(m_draft->baseStage()) ? base[m_draft->baseStage()].route : Route();
    // In a town, a new street is seldom meant as a stage.
    if (!std::all_of(drawn.nodes.begin(), drawn.nodes.end(), isFreeEnd) ||
        std::any_of(current.begin(), current.end(), hasCrossing) || drawn.document[drawn.legs.front().road].bridge)
        return {};
    const Made<Stage> stage = addStage(drawn.document, drawn.legs, m_draft->baseStage());
    drawn.document = stage.document;
    return stage.id;
}

Result<DrawnRoad> DrawTool::showRoadTo(const Pointer& pointer)
{
    renew(m_draft, editor(), Text::tr("Draw road")).rewind();
    const Spot from = *anchor();
    m_target = spotAt(context(), pointer, from);
    Result<DrawnRoad> drawn = failure(QString());
    if (norm(pixelOf(context(), from) - pointer.at) > grabPixels)
        drawn = drawRoad(editor().network(), from, *m_target, context().currentRoadType(),
                         pointer.modifiers.testFlag(Qt::ControlModifier));
    const StageId stage = drawn ? addToStage(*drawn) : StageId();
    m_touched = drawn ? drawn->nodes : QList<NodeId>();
    if (!m_draft->show(drawn ? drawn->document : m_draft->base(), stage))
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
    m_touched.clear();
    m_target = pointer ? std::optional(spotAt(context(), *pointer)) : std::nullopt;
}

std::unique_ptr<Gesture> DrawTool::press(const Pointer& pointer)
{
    if (!anchor()) {
        m_clicked = {spotAt(context(), pointer)};
        editor().select({});
        return nullptr;
    }
    const Result<DrawnRoad> drawn = showRoadTo(pointer);
    if (!drawn) {
        if (!drawn.error().message.isEmpty())
            emit editor().refused(drawn.error().message);
        return nullptr;
    }
    m_draft->commit();
    if (m_target->node || m_target->road)
        m_clicked.clear();
    else
        m_clicked.push_back({m_target->position, m_target->height, drawn->nodes.back()});
    return nullptr;
}

bool DrawTool::finish()
{
    const bool wasDrawing = anchor().has_value();
    m_draft.reset();
    m_clicked.clear();
    m_touched.clear();
    return wasDrawing;
}

void DrawTool::draw(Overlay& overlay) const
{
    const std::optional<Spot> from = anchor();
    if (from)
        overlay.handles.push_back({pixelOf(context(), *from), Overlay::Shape::Square, Ink::Selected});
    if (!m_target)
        return;
    markCrossings(overlay, context(), m_touched);
    const Vec2 at = pixelOf(context(), *m_target);
    overlay.handles.push_back(
        {at, m_target->node || m_target->road ? Overlay::Shape::Ring : Overlay::Shape::Circle, Ink::Selected});
    if (from && from->position != m_target->position)
        overlay.labels.push_back({at + Vec2{14, -14}, lengthAndBearing(m_target->position - from->position)});
}

ToolKind drawTool()
{
    return {.id = "draw", .title = Text::tr("Draw road"), .icon = "edit_road", .key = "R", .make = makeTool<DrawTool>};
}

} // namespace chicane
