#pragma once

#include "app/views/canvas_item.h"
#include "app/views/lane_plot.h"

namespace chicane {

/// Speed, steering, offset and frame time of the chosen runs against distance, with the playhead.
class TelemetryView : public chicane::CanvasItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit TelemetryView(QQuickItem* parent = nullptr);

protected:
    void componentComplete() override;
    void drawPicture(QImage& picture, QSize pixels, double pixelRatio) override;
    void mark(Overlay& overlay) const override;
    Theme::Backdrop backdrop() const override { return Theme::Backdrop::Plot; }
    std::unique_ptr<Gesture> press(const Pointer& pointer, Qt::MouseButton button) override;
    void hover(std::optional<Pointer> pointer) override;
    void wheel(const Pointer& pointer, double notches) override;
    bool zooms() const override { return true; }

private:
    Range shownDistances() const;

    LanePlot m_plot;
    Range m_shares{0, 1}; ///< The part of the stage that is in view.
};

} // namespace chicane
