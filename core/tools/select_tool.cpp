#include "core/tools/select_tool.h"

#include "core/base/text.h"
#include "core/edit/nodes.h"
#include "core/edit/roads.h"
#include "core/tools/plan_gestures.h"
#include "core/tools/plan_marks.h"
#include "core/tools/size_handles.h"
#include "core/tools/span_marks.h"
#include "core/tools/span_tool.h"

namespace chicane {
namespace {

/// A marker that is not selected gives way to the node or the camera that it shares a place with.
bool isSpanHandle(const PlanContext& context, Vec2 pixel)
{
    const std::optional<SpanHandle> handle = spanHandleAt(context, pixel);
    return handle &&
           (context.editor.selection().contains(handle->span) || !(nodeAt(context, pixel) || cameraAt(context, pixel)));
}

} // namespace

RecordSet wholeOf(const Document& document, const RecordId& record)
{
    const auto* node = std::get_if<NodeId>(&record);
    if (!node)
        return {record};
    const QList<NodeId> nodes = withWholeBends(document, {*node});
    return {nodes.begin(), nodes.end()};
}

QString SelectTool::hint() const
{
    if (m_grip == Grip::SizeHandle)
        return Text::tr("Drag to size the bend");
    if (m_grip == Grip::SpanHandle)
        return Text::tr("Drag along the roads");
    if (m_grip == Grip::Camera)
        return Text::tr("Drag the camera along the stage");
    if (m_hovered && std::holds_alternative<RoadId>(*m_hovered))
        return Text::tr("Click to select the road and move the camera here · Double-click to insert a node");
    if (m_hovered)
        return Text::tr(
            "Drag to move · Shift snaps to 15° · A road's end joins what it is dropped on, unless Ctrl is held");
    return Text::tr("Select: click, or drag a box · Shift adds · Right or middle button pans · Wheel zooms");
}

Qt::CursorShape SelectTool::cursor() const
{
    return m_grip != Grip::None || m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void SelectTool::hover(std::optional<Pointer> pointer)
{
    m_grip = Grip::None;
    m_hovered.reset();
    if (!pointer)
        return;
    if (sizeHandleAt(context(), pointer->at))
        m_grip = Grip::SizeHandle;
    else if (isSpanHandle(context(), pointer->at))
        m_grip = Grip::SpanHandle;
    else if (cameraAt(context(), pointer->at) && !nodeAt(context(), pointer->at))
        m_grip = Grip::Camera;
    else
        m_hovered = recordAt(context(), pointer->at);
}

std::unique_ptr<Gesture> SelectTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (m_grip == Grip::SizeHandle)
        return dragSizeHandle(context(), *sizeHandleAt(context(), pointer.at), pointer);
    if (m_grip == Grip::SpanHandle)
        return dragSpanEnd(context(), pointer);
    if (m_grip == Grip::Camera)
        return std::make_unique<ScrubGesture>(editor(),
                                              [this](Vec2 pixel) { return nearestOnStage(context(), pixel); });
    if (const std::optional<RecordId> record = std::exchange(m_hovered, {}))
        return pressRecord(*record, pointer);
    if (editor().document().settings().reference && context().picks(PlanKind::Reference))
        return dragReference(context(), pointer);
    // Rules cover so much ground that they take only a click, and leave a drag to the box.
    return std::make_unique<DragOrClick>(dragSelectionBox(context(), pointer), [this, pointer] {
        if (const std::optional<SpanId> span = spanAt(context(), pointer.at))
            editor().select(editor().selection().with({*span}));
    });
}

std::unique_ptr<Gesture> SelectTool::pressRecord(const RecordId& record, const Pointer& pointer)
{
    const RecordSet whole = wholeOf(editor().document(), record);
    const bool wasSelected = editor().selection().contains(record);
    if (!std::all_of(whole.begin(), whole.end(),
                     [&](const RecordId& id) { return editor().selection().contains(id); })) {
        editor().select(pointer.adds() || wasSelected ? editor().selection().with(whole) : whole);
    }

    if (!std::holds_alternative<RoadId>(record)) {
        editor().reveal(record);
    } else if (const std::optional<RoadHit> hit = roadAt(context(), pointer.at)) {
        editor().setPlayhead(editor().path().distanceOf(hit->road, hit->at.distance).value_or(editor().playhead()));
    }

    // Pressing part of a selection may begin a drag of all of it, so only a click narrows it.
    return std::make_unique<DragOrClick>(dragSelection(context(), record, pointer), [=, this] {
        if (!pointer.adds())
            editor().select(whole);
        else if (wasSelected)
            editor().select(editor().selection().without([&](const RecordId& id) { return whole.contains(id); }));
    });
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    const std::optional<RoadHit> hit = roadAt(context(), pointer.at);
    if (!hit || nodeAt(context(), pointer.at))
        return;
    const Made<Node> split = splitRoad(editor().committed(), hit->road, hit->at.distance);
    if (editor().apply(Text::tr("Insert node"), split.document))
        editor().select({split.id});
}

void SelectTool::draw(Overlay& overlay) const
{
    if (m_hovered && !editor().selection().contains(*m_hovered))
        markRecord(overlay, context(), *m_hovered, Ink::Hovered);
    for (const SizeHandle& handle : sizeHandles(context()))
        overlay.handles.push_back({handle.pixel(camera()), Overlay::Shape::Diamond, Ink::Selected});
}

ToolKind selectTool()
{
    return {.id = "select",
            .title = Text::tr("Select and move"),
            .icon = "near_me",
            .key = "V",
            .make = makeTool<SelectTool>};
}

} // namespace chicane
