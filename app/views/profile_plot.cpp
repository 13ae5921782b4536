#include "app/views/profile_plot.h"

#include "app/views/theme.h"
#include "core/base/text.h"

#include <qcustomplot.h>

namespace chicane {
namespace {

using Lane = ProfilePlot::Lane;

QCPGraph* graphOf(const QCustomPlot& plot, Lane lane)
{
    return plot.graph(int(lane));
}

void styleAxis(QCPAxis* axis)
{
    QFont font = Theme::font();
    font.setPixelSize(10);
    axis->setTickLabelFont(font);
    axis->setTickLabelColor(Theme::dimText());
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setNumberFormat("g");
    axis->setNumberPrecision(9);
    axis->setPadding(0);
    axis->setTickLabelPadding(3);
    axis->grid()->setPen(QPen(Theme::raised(), 0));
    axis->grid()->setZeroLinePen(QPen(Theme::hover(), 0));
}

void addLane(QCustomPlot& plot, Lane lane, const QString& title, QColor colour, double share)
{
    const bool last = lane == ProfilePlot::lanes.back();
    auto* area = new QCPAxisRect(&plot);
    area->setBackground(Theme::window());
    area->setAutoMargins(QCP::msNone);
    area->setMargins({ProfilePlot::leftMargin, 4, ProfilePlot::rightMargin, last ? 18 : 2});
    area->setMinimumSize(10, 10);
    plot.plotLayout()->addElement(int(lane), 0, area);
    plot.plotLayout()->setRowStretchFactor(int(lane), share);

    QCPAxis* distance = area->axis(QCPAxis::atBottom);
    QCPAxis* value = area->axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {distance, value}) {
        styleAxis(axis);
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    area->setLayer("background");
    value->setLabel(title);
    value->setLabelFont(value->tickLabelFont());
    value->setLabelColor(colour);
    value->setLabelPadding(4);
    distance->setTickLabels(last);
    distance->ticker()->setTickCount(8);
    value->ticker()->setTickCount(last ? 1 : 3);
    value->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);

    QCPGraph* graph = plot.addGraph(distance, value);
    graph->setPen(QPen(colour, 0)); // A hairline takes Qt's fast path.
    graph->setAdaptiveSampling(false);
    graph->setAntialiasedFill(false);
    colour.setAlphaF(0.2F);
    graph->setBrush(colour);
}

/// Even steps, and each bend's ends and middle, so that a bend narrower than a step still shows.
QList<double> sampleDistances(const std::vector<Bend>& bends, Range distances, int samples)
{
    QList<double> at;
    for (int i = 0; i <= samples; ++i)
        at.append(mix(distances.min, distances.max, double(i) / samples));
    for (const Bend& bend : bends) {
        constexpr double hair = 1e-4;
        const bool crowded = std::ssize(bends) > samples && bend.length() < distances.size() / samples;
        const double middle = (bend.start + bend.end) / 2;
        for (const double distance : {bend.start - hair, bend.start + hair, middle, bend.end - hair, bend.end + hair}) {
            if (distances.contains(distance) && (!crowded || distance == middle))
                at.append(distance);
        }
    }
    std::sort(at.begin(), at.end());
    return at;
}

QCPRange rangeFor(Lane lane, const QList<double>& values)
{
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    const Range span = values.isEmpty() ? Range() : Range{*low, *high};
    if (lane == Lane::Curvature) {
        const double reach = 1.15 * std::max({-span.min, span.max, 5.0});
        return {-reach, reach};
    }
    if (lane == Lane::Width)
        return {0, std::max(span.max * 1.5, 12.0)};
    const double margin = std::max(span.size() * 0.22, (16 - span.size()) / 2);
    return {span.min - margin, span.max + margin};
}

} // namespace

ProfilePlot::ProfilePlot() : m_plot(std::make_unique<QCustomPlot>())
{
    m_plot->setLocale(QLocale::c());
    m_plot->setBackground(Theme::panel());
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);
    addLane(*m_plot, Lane::Curvature, Text::tr("Curve, 1/km"), QColor(0xc79bff), 3);
    addLane(*m_plot, Lane::Height, Text::tr("Height, m"), Theme::stage(), 4);
    addLane(*m_plot, Lane::Width, Text::tr("Width"), Theme::dimText(), 2.6);
}

ProfilePlot::~ProfilePlot() = default;

void ProfilePlot::show(const StagePath& path, const std::vector<Bend>& bends, Range distances, int samples,
                       bool rescale)
{
    const Range onStage{distances.min, std::min(distances.max, path.length())};
    const QList<double> at = path.empty() ? QList<double>() : sampleDistances(bends, onStage, samples);
    std::array<QList<double>, lanes.size()> values;
    for (const double distance : at) {
        const Stretch& stretch = path.stretchAt(distance);
        values[size_t(Lane::Curvature)].append(1000 * stretch.curvatureAt(distance));
        values[size_t(Lane::Height)].append(stretch.heightAt(distance));
        values[size_t(Lane::Width)].append(stretch.widthAt(distance));
    }
    for (const Lane lane : lanes) {
        QCPGraph* graph = graphOf(*m_plot, lane);
        graph->setData(at, values[size_t(lane)], true);
        graph->keyAxis()->setRange(distances.min, distances.max);
        if (rescale)
            graph->valueAxis()->setRange(rangeFor(lane, values[size_t(lane)]));
    }
}

void ProfilePlot::draw(QImage& picture, QSize pixels, double pixelRatio)
{
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Theme::panel());
    QCPPainter painter(&picture);
    const QSize size = picture.deviceIndependentSize().toSize().expandedTo({1, 1});
    m_plot->toPainter(&painter, size.width(), size.height());
}

Bounds ProfilePlot::areaOf(Lane lane) const
{
    const QRectF area = graphOf(*m_plot, lane)->keyAxis()->axisRect()->rect();
    return {{area.left(), area.top()}, {area.right(), area.bottom()}};
}

ProfilePlot::Lane ProfilePlot::laneAt(double y) const
{
    return *std::find_if(lanes.begin(), lanes.end() - 1, [&](Lane lane) { return y <= areaOf(lane).max.y + 3; });
}

double ProfilePlot::xOf(double distance) const
{
    return m_plot->graph(0)->keyAxis()->coordToPixel(distance);
}

double ProfilePlot::distanceAt(double x) const
{
    return m_plot->graph(0)->keyAxis()->pixelToCoord(x);
}

double ProfilePlot::yOf(Lane lane, double value) const
{
    return graphOf(*m_plot, lane)->valueAxis()->coordToPixel(value);
}

double ProfilePlot::valueAt(Lane lane, double y) const
{
    return graphOf(*m_plot, lane)->valueAxis()->pixelToCoord(y);
}

} // namespace chicane
