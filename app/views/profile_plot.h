#pragma once

#include "app/views/lane_plot.h"
#include "core/stage/bends.h"

namespace chicane {

/// Graphs of a stage's curvature, height and width against distance, one above another, drawn by QCustomPlot.
class ProfilePlot {
public:
    enum class Lane { Curvature, Height, Width };
    static constexpr std::array lanes{Lane::Curvature, Lane::Height, Lane::Width};

    static constexpr int leftMargin = LanePlot::leftMargin;
    static constexpr int rightMargin = LanePlot::rightMargin;

    ProfilePlot();

    /// With `rescale` false the value axes hold still, as they must under a dragged point.
    void show(const StagePath& path, const std::vector<Bend>& bends, Range distances, int samples, bool rescale);
    /// Over the curvature that was last shown.
    void addSafeSpeed(const Document& document, const StagePath& path, Range distances, int samples);
    void draw(QImage& picture, QSize pixels, double pixelRatio) { m_plot.draw(picture, pixels, pixelRatio); }

    // These describe the last picture drawn, in device-independent pixels.
    const LanePlot& lanePlot() const { return m_plot; }
    Bounds areaOf(Lane lane) const { return m_plot.areaOf(int(lane)); }
    Lane laneAt(double y) const;
    double xOf(double distance) const { return m_plot.xOf(distance); }
    double distanceAt(double x) const { return m_plot.distanceAt(x); }
    double yOf(Lane lane, double value) const { return m_plot.yOf(int(lane), value); }
    double valueAt(Lane lane, double y) const { return m_plot.valueAt(int(lane), y); }

private:
    LanePlot m_plot;
};

} // namespace chicane
