#pragma once

#include "app/shell/menu_spot.h"
#include "app/views/theme.h"
#include "app/workspace/workspace.h"
#include "core/render/draw_list.h"
#include "core/tools/gesture.h"

#include <QQuickItem>

namespace chicane {

/// A view that draws a picture on the CPU with marks over it, and runs one gesture at a time.
///
/// The picture is kept until it is refreshed, so moving a mark is cheap, and nothing is drawn while nothing changes.
class CanvasItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(chicane::Workspace* workspace MEMBER m_workspace REQUIRED)

public:
    explicit CanvasItem(QQuickItem* parent = nullptr);

protected:
    Workspace& workspace() const { return *m_workspace; }
    Editor& editor() const { return m_workspace->editor(); }
    bool dragging() const { return m_gesture != nullptr; }
    std::optional<Pointer> pointer() const { return m_pointer; }
    Shading shading() const { return m_workspace->wireframe ? Shading::Wireframe : Shading::Textured; }

    void refreshPicture();
    void refreshMarks();

    /// Tells the view again where the pointer is, after what lies under it has changed.
    void hoverAgain();

    /// `picture` holds an older frame, whose memory can be used again.
    virtual void drawPicture(QImage& picture, QSize pixels, double pixelRatio) = 0;
    virtual void mark(Overlay& overlay) const = 0;
    virtual Theme::Backdrop backdrop() const { return Theme::Backdrop::Picture; }

    virtual std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) = 0;
    /// In place of a left press while a recipe is being tried out, when nothing can be selected or edited.
    virtual std::unique_ptr<Gesture> lookAround(const Pointer&) { return nullptr; }
    virtual void hover(std::optional<Pointer> pointer) = 0;
    virtual void doubleClick(const Pointer&) {}
    virtual void wheel(const Pointer& pointer, double notches) = 0;
    /// The wheel zooms it and the middle button pans it, and so a pinch and two fingers do.
    virtual bool zooms() const { return false; }
    virtual void gestureMoved() {}
    /// What a right click would be on; none for no menu.
    virtual std::optional<MenuSpot> menuSpotAt(Vec2) { return {}; }

    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::unique_ptr<Gesture> takeGesture();
    void openMenu(Vec2 pixel, bool onSelection);
    void slide(Vec2 pixels);
    void showFrameTime(double milliseconds);

    Workspace* m_workspace = nullptr;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Pointer> m_pointer;
    std::optional<Vec2> m_pressedAt; ///< Until the pointer has moved far enough to make a drag.
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_secondClick = false;

    bool m_pictureStale = true;
    QImage m_picture;
    QImage m_olderPicture; ///< The scene graph still shares the newer one, and drawing into that would copy it.
    QImage m_shown;
    QList<double> m_frameTimes; ///< Of the last few, while they are shown.
};

} // namespace chicane
