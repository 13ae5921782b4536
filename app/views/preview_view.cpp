#include "app/views/preview_view.h"

#include "core/render/rasteriser.h"

#include <QCursor>

namespace chicane {

void PreviewView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(&editor(), &Editor::playheadChanged, this, &PreviewView::refreshPicture);
    connect(workspace().driving(), &Driving::moved, this, &PreviewView::refreshPicture);
}

DriveCamera PreviewView::cameraFor(QSize size) const
{
    const Stage* stage = editor().document().find(editor().stage());
    DriveCamera camera = DriveCamera::forStage(stage ? *stage : Stage(), size, editor().playhead());
    if (const Driving* driving = workspace().driving(); driving->active()) {
        camera.distance = driving->car().distance;
        camera.offset = driving->car().offset;
    }
    return camera;
}

DriveScene PreviewView::sceneFor(QSize size) const
{
    const Driving& driving = *workspace().driving();
    return {editor().network(),
            editor().path(),
            cameraFor(size),
            shading(),
            workspace().trueProjection ? DriveProjection::True : DriveProjection::Classic,
            driving.active() ? std::optional(driving.car().wheel) : std::nullopt};
}

void PreviewView::drawPicture(QImage& picture, QSize pixels, double /*pixelRatio*/)
{
    workspace().previewAspect = width() / height();
    rasterise(buildDrawList(sceneFor(pixels), workspace().textures()), picture);
}

bool PreviewView::onHorizon(Vec2 pixel) const
{
    return std::abs(pixel.y - camera().lens.horizon) <= grabPixels * 0.7;
}

void PreviewView::mark(Overlay& overlay) const
{
    if (!editable())
        return;
    if (!idsIn<Object>(editor().selection()).isEmpty()) {
        for (const SeenObject& object : seenObjects()) {
            if (editor().selection().contains(object.id))
                overlay.addBox(object.box, Ink::Selected, Overlay::Stroke::Solid);
        }
    }
    if (!pointer())
        return;
    const double row = camera().lens.horizon;
    const Ink ink = dragging() || onHorizon(pointer()->at) ? Ink::Selected : Ink::Plain;
    overlay.lines.push_back({{{0, row}, {width(), row}}, ink, Overlay::Stroke::Dashed});
    overlay.handles.push_back({{width() - 12, row}, Overlay::Shape::Diamond, ink});
    overlay.labels.push_back({{6, row - 12}, tr("Horizon"), ink});
}

std::unique_ptr<Gesture> PreviewView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (button != Qt::LeftButton || !editable())
        return nullptr;
    if (!onHorizon(pointer.at)) {
        click(pointer);
        return nullptr;
    }
    const double slip = camera().lens.horizon - pointer.at.y;
    auto drag = std::make_unique<EditGesture>(
        editor(), tr("Change horizon"), [this, slip](Document document, const Pointer& now) {
            const double row = std::clamp(now.at.y + slip, 0.0, height()) / height() * StageCamera::referenceRows;
            document.change(editor().stage(), [&](Stage& stage) { stage.camera.horizon = std::round(row); });
            return document;
        });
    return std::make_unique<DragOrClick>(std::move(drag), [this, pointer] { click(pointer); });
}

void PreviewView::click(const Pointer& pointer)
{
    const std::vector<SeenObject> objects = seenObjects();
    const auto hit = std::find_if(objects.rbegin(), objects.rend(), [&](const SeenObject& object) {
        return object.covers(pointer.at) && workspace().plan().context().picks(object.id);
    });
    RecordSet selection = pointer.adds() ? editor().selection() : RecordSet();
    if (hit != objects.rend()) {
        selection.insert(hit->id);
    } else if (const auto ground = stationUnder(sceneFor(size().toSize()), pointer.at)) {
        editor().setPlayhead(ground->distance);
        if (std::abs(pointer.at.x - ground->centre.x) <= ground->halfWidth * ground->scale)
            selection.insert(editor().path().stretchAt(editor().playhead()).shape->id);
    }
    editor().select(workspace().plan().context().pickable(std::move(selection)));
}

void PreviewView::hover(std::optional<Pointer> pointer)
{
    setCursor(pointer && editable() && onHorizon(pointer->at) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    workspace().status()->setHint(pointer ? tr("Preview: wheel moves the camera · Drag the horizon · Click an object "
                                               "to select it, or the road to go there")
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
