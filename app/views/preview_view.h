#pragma once

#include "app/views/canvas_item.h"
#include "core/render/drive_scene.h"

namespace chicane {

/// The driver's view at the playhead. Its horizon and its objects can be dragged, and a click goes down the road.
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
    std::optional<MenuSpot> menuSpotAt(Vec2 pixel) override;
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;

private:
    bool editable() const { return !editor().path().empty() && !workspace().driving()->active(); }
    DriveView viewOf(QSize size) const;
    /// At the playhead, in the view's own pixels.
    DriveScene scene() const
    {
        return viewOf(size().toSize()).still(editor().network(), editor().path(), editor().playhead());
    }
    double horizon() const;
    bool onHorizon(Vec2 pixel) const { return std::abs(pixel.y - horizon()) <= grabPixels * 0.7; }
    std::optional<SeenObject> objectAt(Vec2 pixel) const;
    std::unique_ptr<Gesture> pressObject(const SeenObject& object, const Pointer& pointer);
    std::unique_ptr<Gesture> dragHorizon(const Pointer& pointer);
    void clickGround(const Pointer& pointer);

    QImage m_unscaled;
};

} // namespace chicane
