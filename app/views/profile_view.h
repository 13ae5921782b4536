#pragma once

#include "app/views/canvas_item.h"
#include "app/views/profile_plot.h"
#include "core/stage/profile_keys.h"

namespace chicane {

/// The stage's graphs, with the playhead and with height and width points that drag.
class ProfileView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString readings READ readings NOTIFY readingsChanged)

public:
    using CanvasItem::CanvasItem;

    const ProfilePlot& plot() const { return m_plot; }

    /// The three values at the playhead.
    QString readings() const;

    // For the lanes below it, which share its axis.
    Range shownDistances() const;
    std::unique_ptr<Gesture> pan(const Pointer& pointer);
    std::unique_ptr<Gesture> scrub(const Pointer& pointer);
    void zoomAt(double x, double notches);

signals:
    void readingsChanged();
    void shownChanged();

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    Theme::Backdrop backdrop() const override { return Theme::Backdrop::Plot; }
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    std::unique_ptr<Gesture> lookAround(const Pointer& pointer) override { return scrub(pointer); }
    std::optional<MenuSpot> menuSpotAt(Vec2 pixel) override;
    void hover(std::optional<Pointer> pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void wheel(const Pointer& pointer, double notches) override { zoomAt(pointer.at.x, notches); }
    bool zooms() const override { return true; }

private:
    struct KeyHandle {
        ProfileKey key;
        ProfilePlot::Lane lane;
        Vec2 pixel;
    };

    void showDistances(Range distances);
    void followPlayhead();
    double stageDistanceAt(double x) const;
    const KeyHandle* handleAt(Vec2 pixel) const;
    std::unique_ptr<Gesture> dragKey(const KeyHandle& handle, const Pointer& pointer);

    ProfilePlot m_plot;
    std::optional<Range> m_zoom; ///< None shows the whole stage.
    std::vector<KeyHandle> m_handles;
    bool m_axesHeld = false;
};

} // namespace chicane
