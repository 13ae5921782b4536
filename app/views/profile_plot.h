#pragma once

#include "core/stage/bends.h"

#include <QImage>

#include <memory>

class QCustomPlot;

namespace chicane {

/// Graphs of a stage's curvature, height and width against distance, one above another, drawn by QCustomPlot.
class ProfilePlot {
public:
    enum class Lane { Curvature, Height, Width };
    static constexpr std::array lanes{Lane::Curvature, Lane::Height, Lane::Width};

    static constexpr int leftMargin = 52;
    static constexpr int rightMargin = 10;

    ProfilePlot();
    Q_DISABLE_COPY_MOVE(ProfilePlot)
    ~ProfilePlot();

    /// With `rescale` false the value axes hold still, as they must under a dragged point.
    void show(const StagePath& path, const std::vector<Bend>& bends, Range distances, int samples, bool rescale);
    void draw(QImage& picture, QSize pixels, double pixelRatio);

    // These describe the last picture drawn, in device-independent pixels.
    Bounds areaOf(Lane lane) const;
    Lane laneAt(double y) const;
    double xOf(double distance) const;
    double distanceAt(double x) const;
    double yOf(Lane lane, double value) const;
    double valueAt(Lane lane, double y) const;

private:
    std::unique_ptr<QCustomPlot> m_plot;
};

} // namespace chicane
