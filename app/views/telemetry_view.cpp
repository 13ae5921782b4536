#include "app/views/telemetry_view.h"

#include "app/playtest/run_list.h"
#include "app/views/playtest_marks.h"
#include "app/views/scrolling.h"
#include "app/views/theme.h"
#include "core/drive/pace.h"

namespace chicane {
namespace {

enum TelemetryLane { SpeedLane, SteeringLane, OffsetLane, FrameLane, TelemetryLanes };
using Readings = std::array<double, TelemetryLanes>;

Readings readingsOf(const Trace::Sample& sample)
{
    return {sample.speed * kilometresPerHour, sample.steering, sample.offset, sample.frameMilliseconds};
}

/// A line for each lap. `most` grows to the largest size of each reading.
void plotRun(LanePlot& plot, const RunList::Entry& run, Readings& most)
{
    const std::vector<Trace::Sample>& samples = run.trace.samples();
    const auto wraps = [](const Trace::Sample& a, const Trace::Sample& b) { return b.onLap < a.onLap - 10; };
    for (auto sample = samples.begin(); sample != samples.end();) {
        const auto last = std::min(std::adjacent_find(sample, samples.end(), wraps), samples.end() - 1);
        QList<double> distances;
        std::array<QList<double>, TelemetryLanes> values;
        for (; sample <= last; ++sample) {
            distances.append(sample->onLap);
            const Readings readings = readingsOf(*sample);
            for (size_t lane = 0; lane < readings.size(); ++lane) {
                values[lane].append(readings[lane]);
                most[lane] = std::max(most[lane], std::abs(readings[lane]));
            }
        }
        for (size_t lane = 0; lane < values.size(); ++lane)
            plot.add(int(lane), distances, values[lane], Theme::legible(run.colour), LanePlot::Style::Plain);
    }
}

} // namespace

TelemetryView::TelemetryView(QQuickItem* parent)
    : CanvasItem(parent), m_plot({{tr("km/h"), Theme::dimText, 5},
                                  {tr("Steer"), Theme::dimText, 3},
                                  {tr("Offset"), Theme::dimText, 3},
                                  {tr("ms"), Theme::dimText, 3.6}})
{
}

void TelemetryView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(workspace().playtest()->runs(), &RunList::changed, this, &TelemetryView::refreshPicture);
    connect(&workspace(), &Workspace::fitRequested, this, [this] {
        m_shares = {0, 1};
        refreshPicture();
    });
}

Range TelemetryView::shownDistances() const
{
    const double length = editor().path().empty() ? 1000 : editor().path().length();
    return {m_shares.min * length, m_shares.max * length};
}

void TelemetryView::drawPicture(QImage& picture, QSize pixels, double pixelRatio)
{
    constexpr double headroom = 1.15;
    const Range shown = shownDistances();
    Readings most{100, 1, 4, 5};
    m_plot.start(shown);
    if (!editor().path().empty()) {
        const SafeSpeedLine safe = safeSpeedLine(editor().document(), editor().path(), shown, int(width() / 2));
        m_plot.add(SpeedLane, safe.distances, safe.speeds, Theme::dimText(), LanePlot::Style::Dashed);
        most[SpeedLane] = std::max(most[SpeedLane], safe.top);
    }
    const QList<const RunList::Entry*> runs = workspace().playtest()->runs()->shown();
    std::for_each(runs.rbegin(), runs.rend(), [&](const RunList::Entry* run) { plotRun(m_plot, *run, most); });
    for (int lane = 0; lane < TelemetryLanes; ++lane) {
        const double reach = headroom * most[size_t(lane)];
        m_plot.setValues(lane, {lane == SteeringLane || lane == OffsetLane ? -reach : 0, reach});
    }
    m_plot.draw(picture, pixels, pixelRatio);
}

void TelemetryView::mark(Overlay& overlay) const
{
    if (editor().path().empty())
        return;
    for (const RunList::Entry* run : workspace().playtest()->runs()->shown()) {
        const std::vector<Trace::Sample>& samples = run->trace.samples();
        for (size_t i = 0; i < samples.size(); ++i) {
            if (run->trace.crashesAt(i) && shownDistances().contains(samples[i].onLap))
                overlay.handles.push_back(
                    {{m_plot.xOf(samples[i].onLap), m_plot.yOf(SpeedLane, readingsOf(samples[i - 1])[SpeedLane])},
                     Overlay::Shape::Ring,
                     Ink::Warning});
        }
    }
    markPinsOnPlot(overlay, workspace(), m_plot);
    if (shownDistances().contains(editor().playhead())) {
        const double x = m_plot.xOf(editor().playhead());
        overlay.lines.push_back(
            {{{x, m_plot.areaOf(SpeedLane).min.y}, {x, m_plot.areaOf(FrameLane).max.y}}, Ink::Camera});
    }
}

std::unique_ptr<Gesture> TelemetryView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (editor().path().empty())
        return nullptr;
    if (button != Qt::LeftButton) {
        const double sharePerPixel = (m_plot.distanceAt(1) - m_plot.distanceAt(0)) / editor().path().length();
        return std::make_unique<ViewGesture>([=, this, from = m_shares](Vec2 pixel) {
            const double start = std::clamp(from.min + (pointer.at.x - pixel.x) * sharePerPixel, 0.0, 1 - from.size());
            m_shares = {start, start + from.size()};
            refreshPicture();
        });
    }
    auto gesture = std::make_unique<ScrubGesture>(editor(), [this](Vec2 pixel) {
        return std::clamp(m_plot.distanceAt(pixel.x), 0.0, std::nextafter(editor().path().length(), 0));
    });
    gesture->move(pointer);
    return gesture;
}

void TelemetryView::hover(std::optional<Pointer> pointer)
{
    if (pointer)
        workspace().status()->setHint(
            tr("Telemetry: the dashed line is the safe speed · Drag the playhead, to restart from there · Wheel zooms"),
            tr("%1 m").arg(shownDistances().clamp(m_plot.distanceAt(pointer->at.x)), 0, 'f', 1));
}

void TelemetryView::wheel(const Pointer& pointer, double notches)
{
    constexpr double leastMetres = 20;
    const Range shown = shownDistances();
    const double across = (shown.clamp(m_plot.distanceAt(pointer.at.x)) - shown.min) / shown.size();
    const double size = std::min(1.0, m_shares.size() * std::max(zoomOf(-notches), leastMetres / shown.size()));
    const double start = std::clamp(m_shares.min + across * (m_shares.size() - size), 0.0, 1 - size);
    m_shares = {start, start + size};
    refreshPicture();
}

} // namespace chicane
