#pragma once

#include "app/views/canvas_item.h"

namespace chicane {

/// The plan. Forwards the left button to the tool in hand, and pans and zooms by itself.
class PlanView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using CanvasItem::CanvasItem;

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    std::optional<MenuSpot> menuSpotAt(Vec2 pixel) override;
    void hover(std::optional<Pointer> pointer) override;
    void doubleClick(const Pointer& pointer) override { plan().tool().doubleClick(pointer); }
    void wheel(const Pointer& pointer, double notches) override;
    bool zooms() const override { return true; }
    void gestureMoved() override;

private:
    PlanTools& plan() const { return workspace().plan(); }
    PlanCamera& camera() const { return plan().context().camera; }
    void takeSize();
    void followPlayhead();

    PlanCamera m_drawnWith;
    double m_playhead = 0;
};

} // namespace chicane
