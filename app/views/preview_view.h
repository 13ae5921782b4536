#pragma once

#include "app/views/canvas_item.h"
#include "core/render/drive_scene.h"

namespace chicane {

/// The driver's view at the playhead. Its horizon can be dragged, and a click picks an object or goes down the road.
class PreviewView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using CanvasItem::CanvasItem;

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;

private:
    bool editable() const { return !editor().path().empty() && !workspace().driving()->active(); }
    DriveCamera cameraFor(QSize size) const;
    DriveCamera camera() const { return cameraFor(size().toSize()); }
    DriveScene sceneFor(QSize size) const;
    std::vector<SeenObject> seenObjects() const
    {
        return objectsSeen(sceneFor(size().toSize()), workspace().textures());
    }
    bool onHorizon(Vec2 pixel) const;
    void click(const Pointer& pointer);
};

} // namespace chicane
