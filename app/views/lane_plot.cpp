#include "app/views/lane_plot.h"

#include "app/views/theme.h"
#include "core/drive/car.h"
#include "core/drive/pace.h"

#include <qcustomplot.h>

namespace chicane {
namespace {

QCPAxis* axisOf(const QCustomPlot& plot, int lane, QCPAxis::AxisType side)
{
    return plot.axisRect(lane)->axis(side);
}

void styleAxis(QCPAxis* axis)
{
    QFont font = Theme::font();
    font.setPixelSize(10);
    axis->setTickLabelFont(font);
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setNumberFormat("g");
    axis->setNumberPrecision(9);
    axis->setPadding(0);
    axis->setTickLabelPadding(3);
}

void colourLane(QCPAxisRect& area, const LanePlot::Lane& lane)
{
    area.setBackground(Theme::plot());
    area.axis(QCPAxis::atLeft)->setLabelColor(lane.colour());
    for (QCPAxis* axis : area.axes(QCPAxis::atLeft | QCPAxis::atBottom)) {
        axis->setTickLabelColor(Theme::dimText());
        axis->grid()->setPen(QPen(Theme::raised(), 0));
        axis->grid()->setZeroLinePen(QPen(Theme::hover(), 0));
    }
}

/// Leaves out the text that would run together in a lane so high. The title's unit, after a comma, is the first to go.
void fitText(const QCPAxisRect& area, const QString& title, int pixels)
{
    constexpr int gap = 8;
    constexpr int leastForNumbers = 32;
    QCPAxis* values = area.axis(QCPAxis::atLeft);
    const auto fits = [&](const QString& text) {
        return QFontMetrics(values->labelFont()).horizontalAdvance(text) + gap <= pixels;
    };
    const QString name = title.section(u',', 0, 0);
    values->setLabel(fits(name) ? name : QString());
    if (fits(title))
        values->setLabel(title);
    for (QCPAxis* axis : area.axes(QCPAxis::atLeft | QCPAxis::atRight))
        axis->setTickLabels(pixels >= leastForNumbers);
}

void addLane(QCustomPlot& plot, int row, const LanePlot::Lane& lane, bool last)
{
    auto* area = new QCPAxisRect(&plot);
    area->setAutoMargins(QCP::msNone);
    area->setMargins({LanePlot::leftMargin, 4, LanePlot::rightMargin, last ? 18 : 2});
    area->setMinimumSize(10, 10);
    plot.plotLayout()->addElement(row, 0, area);
    plot.plotLayout()->setRowStretchFactor(row, lane.share);

    QCPAxis* distance = area->axis(QCPAxis::atBottom);
    QCPAxis* value = area->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {distance, value}) {
        styleAxis(axis);
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    area->setLayer("background");
    value->setLabelFont(value->tickLabelFont());
    value->setLabelPadding(4);
    distance->setTickLabels(last);
    value->ticker()->setTickCount(lane.share < 4 && (last || row > 0) ? 1 : 3);
    value->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
}

QCPGraph* addGraph(QCustomPlot& plot, QCPAxis* axis, const QList<double>& distances, const QList<double>& values)
{
    QCPGraph* graph = plot.addGraph(axis->axisRect()->axis(QCPAxis::atBottom), axis);
    graph->setData(distances, values, std::is_sorted(distances.begin(), distances.end()));
    graph->setAntialiasedFill(false);
    return graph;
}

} // namespace

LanePlot::LanePlot(const QList<Lane>& lanes) : m_plot(std::make_unique<QCustomPlot>()), m_lanes(lanes)
{
    m_plot->setLocale(QLocale::c());
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);
    for (int row = 0; row < lanes.size(); ++row)
        addLane(*m_plot, row, lanes[row], row + 1 == lanes.size());
}

LanePlot::~LanePlot() = default;

void LanePlot::start(Range distances)
{
    m_plot->clearGraphs();
    for (QCPAxisRect* area : m_plot->axisRects()) {
        area->axis(QCPAxis::atBottom)->setRange(distances.min, distances.max);
        area->axis(QCPAxis::atRight)->setVisible(false);
    }
}

void LanePlot::setValues(int lane, Range values)
{
    axisOf(*m_plot, lane, QCPAxis::atLeft)->setRange(values.min, values.max);
}

void LanePlot::add(int lane, const QList<double>& distances, const QList<double>& values, QColor colour, Style style)
{
    QCPGraph* graph = addGraph(*m_plot, axisOf(*m_plot, lane, QCPAxis::atLeft), distances, values);
    // A hairline takes Qt's fast path.
    graph->setPen(QPen(colour, 0, style == Style::Dashed ? Qt::DashLine : Qt::SolidLine));
    if (style == Style::Filled) {
        graph->setAdaptiveSampling(false);
        colour.setAlphaF(0.2F);
        graph->setBrush(colour);
    }
}

void LanePlot::addAside(int lane, const QList<double>& distances, const QList<double>& values, const QColor& colour,
                        double top, const QString& topLabel)
{
    constexpr double headroom = 1.08;
    constexpr double labelHeight = 0.14;
    QCPAxis* axis = axisOf(*m_plot, lane, QCPAxis::atRight);
    styleAxis(axis);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(labelHeight * top, topLabel);
    axis->setTicker(ticker);
    axis->setTickLabelSide(QCPAxis::lsInside);
    axis->setTickLabelColor(colour);
    axis->setLayer("axes");
    axis->setRange(0, headroom * top);
    axis->setVisible(true);
    addGraph(*m_plot, axis, distances, values)->setPen(QPen(colour, 0));
}

void LanePlot::draw(QImage& picture, QSize pixels, double pixelRatio)
{
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Theme::panel());
    m_plot->setBackground(Theme::panel());
    const QSize size = picture.deviceIndependentSize().toSize().expandedTo({1, 1});
    double shares = 0;
    for (const Lane& lane : std::as_const(m_lanes))
        shares += lane.share;
    for (int lane = 0; lane < m_lanes.size(); ++lane) {
        colourLane(*m_plot->axisRect(lane), m_lanes[lane]);
        axisOf(*m_plot, lane, QCPAxis::atBottom)->ticker()->setTickCount(std::clamp(size.width() / 90, 1, 8));
        fitText(*m_plot->axisRect(lane), m_lanes[lane].title, int(size.height() * m_lanes[lane].share / shares));
    }
    QCPPainter painter(&picture);
    m_plot->toPainter(&painter, size.width(), size.height());
}

Bounds LanePlot::areaOf(int lane) const
{
    const QRectF area = m_plot->axisRect(lane)->rect();
    return {{area.left(), area.top()}, {area.right(), area.bottom()}};
}

double LanePlot::xOf(double distance) const
{
    return axisOf(*m_plot, 0, QCPAxis::atBottom)->coordToPixel(distance);
}

double LanePlot::distanceAt(double x) const
{
    return axisOf(*m_plot, 0, QCPAxis::atBottom)->pixelToCoord(x);
}

double LanePlot::yOf(int lane, double value) const
{
    return axisOf(*m_plot, lane, QCPAxis::atLeft)->coordToPixel(value);
}

double LanePlot::valueAt(int lane, double y) const
{
    return axisOf(*m_plot, lane, QCPAxis::atLeft)->pixelToCoord(y);
}

SafeSpeedLine safeSpeedLine(const Document& document, const StagePath& path, Range distances, int samples)
{
    // It is drawn for each step of a drag, so a very long stage is looked at less closely.
    constexpr double mostSteps = 10'000;
    const SafeSpeeds safe(document, path, std::max(1.0, path.length() / mostSteps));
    SafeSpeedLine line{{}, {}, handlingOn(document, path.stage()).topSpeed * kilometresPerHour};
    for (int i = 0; i <= samples; ++i) {
        line.distances.append(mix(distances.min, std::min(distances.max, path.length()), i / (samples + 1e-9)));
        line.speeds.append(safe.at(line.distances.back()) * kilometresPerHour);
    }
    return line;
}

} // namespace chicane
