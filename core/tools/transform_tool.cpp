#include "core/tools/transform_tool.h"

#include "core/base/text.h"
#include "core/edit/transforming.h"
#include "core/tools/bulk_edit.h"
#include "core/tools/plan_marks.h"
#include "core/tools/selection_marks.h"

namespace chicane {
namespace {

class TransformDrag : public Gesture {
public:
    TransformDrag(PlanContext& context, const Vec3& pivot, const Pointer& pointer, bool turns)
        : m_context(context), m_draft(context.editor, turns ? Text::tr("Rotate") : Text::tr("Scale")), m_pivot(pivot),
          m_turns(turns), m_from(reachTo(pointer)), m_change{pivot.at}
    {
    }

    void move(const Pointer& pointer) override
    {
        constexpr Range scales{0.05, 20};
        if (m_turns)
            m_change.turn =
                m_context.snappedAngle(radians(roundTo(degrees(turnBetween(m_from, reachTo(pointer))), 0.5)), pointer);
        else
            m_change.scale = scales.clamp(roundTo(norm(reachTo(pointer)) / norm(m_from), 0.01));
        m_pointer = pointer.at;
        if (m_heldBack)
            return;
        m_draft.rewind();
        m_draft.show(changes() ? transformed(m_context.editor.network(), m_context.editor.selection(), m_change)
                               : m_draft.base());
    }

    void finish() override
    {
        if (!m_heldBack)
            m_draft.commit();
        else if (m_draft.active() && changes())
            editSelection(m_context.editor, m_draft.label(),
                          [change = m_change](const Network& network, const RecordSet& selection) {
                              return Edited{transformed(network, selection, change)};
                          });
    }

    void draw(Overlay& overlay) const override
    {
        if (!m_pointer)
            return;
        if (m_heldBack && changes())
            traceSelection(overlay, m_context, m_change, Ink::Hovered);
        overlay.lines.push_back(
            {{m_context.camera.toScreen(m_pivot), *m_pointer}, Ink::Selected, Overlay::Stroke::Dashed});
        const QString text = m_turns ? Text::tr("%1°").arg(roundedNumber(degrees(m_change.turn), 1))
                                     : Text::tr("%1%").arg(roundedNumber(100 * m_change.scale, 0));
        overlay.labels.push_back({*m_pointer + Vec2{14, -14}, text, Ink::Selected});
    }

private:
    bool changes() const { return m_change.turn != 0 || m_change.scale != 1; }
    Vec2 reachTo(const Pointer& pointer) const { return m_context.camera.toPlan(pointer.at, m_pivot.z) - m_pivot.at; }

    PlanContext& m_context;
    Draft m_draft;
    bool m_heldBack = m_context.editor.selection().size() >= BulkEdit::leastHeldBack;
    Vec3 m_pivot;
    bool m_turns;
    Vec2 m_from;
    Similarity m_change;
    std::optional<Vec2> m_pointer;
};

} // namespace

QString TransformTool::hint() const
{
    return handles() ? Text::tr("Drag the round handle to rotate (Shift snaps to 15°) and the diamond to scale · The "
                                "Edit menu mirrors")
                     : Text::tr("Rotate and scale: first select something, by clicking or with a box");
}

std::optional<TransformTool::Handles> TransformTool::handles() const
{
    if (m_measured.selection != editor().selection() || !m_measured.document.sameRecordsAs(editor().document()))
        m_measured = {editor().document(), editor().selection(), boundsOf(editor().network(), editor().selection())};
    const Bounds& bounds = m_measured.bounds;
    if (bounds.empty())
        return {};
    const Vec3 pivot{bounds.centre(), editor().network().ground().heightAt(bounds.centre())};
    const Vec2 middle = camera().toScreen(pivot);
    const double most = 0.42 * std::min(camera().size.width(), camera().size.height());
    const double pixels = std::min(std::max(norm(bounds.size()) / 2 * camera().scale + 20, 50.0), most);
    const auto onRing = [&](Vec2 way) {
        return camera().toScreen(
            {pivot.at + unit(camera().toPlan(middle + way, pivot.z) - pivot.at) * (pixels / camera().scale), pivot.z});
    };
    return Handles{pivot, pixels / camera().scale, onRing({0, -1}), onRing({1, 0})};
}

std::unique_ptr<Gesture> TransformTool::press(const Pointer& pointer)
{
    const std::optional<Handles> at = handles();
    if (!at || std::min(norm(at->turning - pointer.at), norm(at->scaling - pointer.at)) > grabPixels)
        return SelectTool::press(pointer);
    return std::make_unique<TransformDrag>(context(), at->pivot, pointer, norm(at->turning - pointer.at) <= grabPixels);
}

void TransformTool::draw(Overlay& overlay) const
{
    SelectTool::draw(overlay);
    const std::optional<Handles> at = handles();
    if (!at)
        return;
    overlay.lines.push_back(ringAround(camera(), at->pivot, at->radius));
    overlay.handles.push_back({at->turning, Overlay::Shape::Circle, Ink::Plain});
    overlay.handles.push_back({at->scaling, Overlay::Shape::Diamond, Ink::Plain});
}

ToolKind transformTool()
{
    return {.id = "transform",
            .title = Text::tr("Rotate and scale"),
            .icon = "transform",
            .key = "Shift+V",
            .make = makeTool<TransformTool>};
}

} // namespace chicane
