#pragma once

#include "core/stage/stage_path.h"

#include <QColor>
#include <QImage>

#include <memory>

class QCustomPlot;

namespace chicane {

/// Graphs against distance in lanes, one above another, drawn by QCustomPlot.
class LanePlot {
public:
    static constexpr int leftMargin = 52;
    static constexpr int rightMargin = 10;

    struct Lane {
        QString title;
        QColor (*colour)(); ///< One of the theme's.
        double share = 1;   ///< Of the height, against the other lanes'.
    };
    enum class Style { Plain, Filled, Dashed };

    explicit LanePlot(const QList<Lane>& lanes);
    Q_DISABLE_COPY_MOVE(LanePlot)
    ~LanePlot();

    /// Drops all lines. The lanes keep their values.
    void start(Range distances);
    void setValues(int lane, Range values);
    void add(int lane, const QList<double>& distances, const QList<double>& values, QColor colour, Style style);
    /// On a scale of its own from 0 to `top`, which is named at the lane's right.
    void addAside(int lane, const QList<double>& distances, const QList<double>& values, const QColor& colour,
                  double top, const QString& topLabel);
    void draw(QImage& picture, QSize pixels, double pixelRatio);

    // These describe the last picture drawn, in device-independent pixels.
    Bounds areaOf(int lane) const;
    double xOf(double distance) const;
    double distanceAt(double x) const;
    double yOf(int lane, double value) const;
    double valueAt(int lane, double y) const;

private:
    std::unique_ptr<QCustomPlot> m_plot;
    QList<Lane> m_lanes;
};

/// The safe speed along part of a stage, in km/h.
struct SafeSpeedLine {
    QList<double> distances;
    QList<double> speeds;
    double top = 0; ///< The vehicle's.
};
SafeSpeedLine safeSpeedLine(const Document& document, const StagePath& path, Range distances, int samples);

} // namespace chicane
