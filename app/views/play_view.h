#pragma once

#include "app/views/canvas_item.h"

namespace chicane {

/// The large preview with its minimap: the run or the replay, or else the stage at the playhead. It hands the window's
/// keys to the playtest.
class PlayView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using CanvasItem::CanvasItem;

protected:
    void componentComplete() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    std::unique_ptr<Gesture> press(const Pointer&, Qt::MouseButton) override { return nullptr; }
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;

private:
    Session& session() const { return *workspace().playtest()->session(); }
    DriveView viewOf(QSize size) const;
    void traceMinimap();
    void traceOtherRoad(const RoadShape& road);
    void markMinimap(Overlay& overlay) const;

    std::vector<Vec2> m_outline;                 ///< Of the way that is driven, on the plan.
    std::vector<std::vector<Vec2>> m_otherRoads; ///< Those of the forks that it does not take.
    Bounds m_extent;
};

} // namespace chicane
