#pragma once

#include "app/views/canvas_item.h"
#include "core/art/test_yard.h"
#include "core/render/plan_camera.h"

namespace chicane {

class Yards;

/// One side of the yards.
class YardView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int side MEMBER m_side)

public:
    using CanvasItem::CanvasItem;

protected:
    Yards& yards() const { return *workspace().art()->yards(); }
    int side() const { return m_side; }

    void componentComplete() override;

private:
    int m_side = 0;
};

/// From above. It lights up the pieces of the part of the atlas that is pointed at, here or there.
class YardPlanView : public chicane::YardView {
    Q_OBJECT
    QML_ELEMENT

public:
    using YardView::YardView;

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    void hover(std::optional<Pointer> pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void wheel(const Pointer& pointer, double notches) override;
    bool zooms() const override { return true; }

private:
    PlanCamera camera() const;
    Outline onScreen(const PlanPiece& piece) const;
    const std::vector<PlanPiece>& pieces() const;

    mutable std::optional<std::vector<PlanPiece>> m_pieces; ///< Found on first use after each new picture.
};

/// From the road, going round and round.
class YardDriveView : public chicane::YardView {
    Q_OBJECT
    QML_ELEMENT

public:
    using YardView::YardView;

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay&) const override {}
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;
};

} // namespace chicane
