#pragma once

#include "app/views/profile_view.h"
#include "core/tools/span_lanes.h"

namespace chicane {

/// The stage's spans as bars under the profile, on its axis of distance.
class SpanLaneView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(chicane::ProfileView* profile MEMBER m_profile REQUIRED)
    Q_PROPERTY(double fullHeight MEMBER m_fullHeight NOTIFY fullHeightChanged)

public:
    using CanvasItem::CanvasItem;

    SpanLanes lanes() const;

signals:
    void fullHeightChanged();

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    Theme::Backdrop backdrop() const override { return Theme::Backdrop::Plot; }
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    std::optional<MenuSpot> menuSpotAt(Vec2 pixel) override;
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;
    bool zooms() const override { return true; }

private:
    bool laying() const { return workspace().plan().toolId() == u"span"; }
    /// With the span tool in hand only the ends of a selected bar drag, so that a new one can begin anywhere.
    std::optional<SpanLanes::Hit> gripAt(const SpanLanes& lanes, Vec2 pixel) const;
    void measure();

    ProfileView* m_profile = nullptr;
    double m_fullHeight = 0;
};

} // namespace chicane
