#include "app/views/preview_view.h"

#include "app/playtest/pin_list.h"
#include "app/views/playtest_marks.h"
#include "core/render/rasteriser.h"
#include "core/tools/preview_gestures.h"

#include <QCursor>

namespace chicane {

void PreviewView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(&editor(), &Editor::playheadChanged, this, &PreviewView::refreshPicture);
    connect(workspace().driving(), &Driving::moved, this, &PreviewView::refreshPicture);
}

DriveView PreviewView::viewOf(QSize size) const
{
    return {size, shading(), workspace().trueProjection ? DriveProjection::True : DriveProjection::Classic};
}

void PreviewView::drawPicture(QImage& picture, QSize pixels, double pixelRatio)
{
    workspace().previewAspect = width() / height();
    const Stage* stage = editor().document().find(editor().stage());
    const PreviewFrame& frame = workspace().frame;
    const DriveView view =
        viewOf(frame.pixelsFor(size(), pixelRatio, (stage ? stage->camera : StageCamera()).mostPixelRatio));
    QImage& drawn = view.size == pixels ? picture : m_unscaled;
    if (const std::optional<TestDrive>& drive = workspace().driving()->drive())
        drawDrive(*drive, view, workspace().textures(), drawn);
    else
        rasterise(
            buildDrawList(view.still(editor().network(), editor().path(), editor().playhead()), workspace().textures()),
            drawn);
    if (view.size != pixels)
        picture = m_unscaled.scaled(pixels, Qt::IgnoreAspectRatio,
                                    frame.retro ? Qt::FastTransformation : Qt::SmoothTransformation);
}

double PreviewView::horizon() const
{
    return DriveCamera::on(editor().network(), editor().path(), size().toSize(), editor().playhead()).lens.horizon;
}

std::optional<SeenObject> PreviewView::objectAt(Vec2 pixel) const
{
    const std::vector<SeenObject> objects = objectsSeen(scene(), workspace().textures());
    const auto hit = std::find_if(objects.rbegin(), objects.rend(), [&](const SeenObject& object) {
        return object.owner && object.covers(pixel) && workspace().plan().context().picks(*object.owner);
    });
    return hit == objects.rend() ? std::nullopt : std::optional(*hit);
}

void PreviewView::mark(Overlay& overlay) const
{
    if (!editable())
        return;
    if (!workspace().playtest()->pins()->entries().isEmpty())
        markPinsAhead(overlay, workspace(), scene());
    if (!idsIn<Object>(editor().selection()).isEmpty()) {
        for (const SeenObject& object : objectsSeen(scene(), workspace().textures())) {
            if (object.owner && std::holds_alternative<ObjectId>(*object.owner) &&
                editor().selection().contains(*object.owner))
                overlay.addBox(object.box, Ink::Selected, Overlay::Stroke::Solid);
        }
    }
    if (!pointer())
        return;
    const double row = horizon();
    const Ink ink = onHorizon(pointer()->at) ? Ink::Selected : Ink::Plain;
    overlay.lines.push_back({{{0, row}, {width(), row}}, ink, Overlay::Stroke::Dashed});
    overlay.handles.push_back({{width() - 12, row}, Overlay::Shape::Diamond, ink});
    overlay.labels.push_back({{6, row - 12}, tr("Horizon"), ink});
}

std::unique_ptr<Gesture> PreviewView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (button != Qt::LeftButton || !editable())
        return nullptr;
    const std::optional<SeenObject> object = objectAt(pointer.at);
    // Most things cross the horizon, so there only one that is selected already takes a drag.
    if (object && (!onHorizon(pointer.at) || editor().selection().contains(*object->owner)))
        return pressObject(*object, pointer);
    const auto click = [=, this] { object ? void(pressObject(*object, pointer)) : clickGround(pointer); };
    if (onHorizon(pointer.at))
        return std::make_unique<DragOrClick>(dragHorizon(pointer), click);
    click();
    return nullptr;
}

std::unique_ptr<Gesture> PreviewView::pressObject(const SeenObject& object, const Pointer& pointer)
{
    const RecordId owner = *object.owner;
    if (!editor().selection().contains(owner))
        editor().select((pointer.adds() ? editor().selection() : RecordSet()).with({owner}));
    if (!std::holds_alternative<ObjectId>(owner))
        return nullptr;
    const Vec2 foot{object.box.centre().x, object.isBlock() ? object.box.max.y : object.footPixel.y};
    return std::make_unique<DragOrClick>(dragInPreview(editor(), scene(), foot, pointer), [=, this] {
        if (!pointer.adds())
            editor().select({owner});
    });
}

std::unique_ptr<Gesture> PreviewView::dragHorizon(const Pointer& pointer)
{
    return std::make_unique<EditGesture>(
        editor(), tr("Change horizon"), [this, pointer](Document document, const Pointer& now) {
            const double rows =
                (std::clamp(now.at.y, 0.0, height()) - pointer.at.y) / height() * StageCamera::referenceRows;
            document.change(editor().stage(),
                            [&](Stage& stage) { stage.camera.horizon = std::round(stage.camera.horizon + rows); });
            return document;
        });
}

void PreviewView::clickGround(const Pointer& pointer)
{
    RecordSet selection = pointer.adds() ? editor().selection() : RecordSet();
    if (const auto ground = stationUnder(scene(), pointer.at)) {
        editor().setPlayhead(ground->distance);
        if (std::abs(pointer.at.x - ground->centre.x) <= ground->halfWidth * ground->scale)
            selection = selection.with({editor().path().stretchAt(editor().playhead()).shape->id});
    }
    editor().select(workspace().plan().context().pickable(selection));
}

std::optional<MenuSpot> PreviewView::menuSpotAt(Vec2 pixel)
{
    if (!editable())
        return {};
    MenuSpot spot{{"stage.rewind", "-", "view.trueProjection", "view.wireframe", "retro.toggle", "view.largePreview"}};
    if (const std::optional<SeenObject> object = objectAt(pixel))
        spot.record = object->owner;
    else if (const std::optional<Station> ground = stationUnder(scene(), pixel))
        spot.onStage = ground->distance;
    return spot;
}

void PreviewView::hover(std::optional<Pointer> pointer)
{
    setCursor(pointer && editable() && onHorizon(pointer->at) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    workspace().status()->setHint(
        pointer ? tr("Preview: wheel moves the camera · Drag an object or the horizon · Click what "
                     "a rule planted to select the rule, or the road to go there")
                : workspace().plan().tool().hint(),
        {});
}

void PreviewView::wheel(const Pointer& pointer, double notches)
{
    const double metres = pointer.modifiers.testFlag(Qt::ShiftModifier) ? 1 : 6;
    if (editable())
        editor().setPlayhead(editor().playhead() + notches * metres);
}

} // namespace chicane
