#include "app/views/playtest_marks.h"

#include "app/playtest/pin_list.h"
#include "app/playtest/run_list.h"
#include "app/views/lane_plot.h"
#include "app/workspace/workspace.h"
#include "core/render/drive_frame.h"

namespace chicane {
namespace {

/// `footOf(entry)` gives the pixel that a pin stands on, if it is in the view.
void markPins(Overlay& overlay, Workspace& workspace, const auto& footOf)
{
    constexpr Vec2 stalk{0, -18};
    int number = 0;
    for (const PinList::Entry& entry : workspace.playtest()->pins()->entries()) {
        ++number;
        const bool wanted = !entry.pin.fixed || workspace.playtest()->active();
        if (const std::optional<Vec2> foot = wanted ? footOf(entry) : std::nullopt) {
            const Ink ink = entry.pin.fixed ? Ink::Stage : Ink::Warning;
            overlay.lines.push_back({{*foot, *foot + stalk}, ink});
            overlay.handles.push_back({*foot + stalk, Overlay::Shape::Circle, ink});
            overlay.labels.push_back({*foot + stalk + Vec2{8, 0}, QString::number(number), ink});
        }
    }
}

void markDrivenLine(Overlay& overlay, const Trace& trace, const PlanCamera& camera, Ink ink)
{
    constexpr double leastPixels = 3;
    // More than a car goes between two samples: the stage has wrapped.
    constexpr double jump = 20;
    const std::vector<Trace::Sample>& samples = trace.samples();
    for (size_t i = 0; i < samples.size(); ++i) {
        const Vec2 pixel = camera.toScreen(samples[i].position);
        const bool jumps = i == 0 || norm(samples[i].position.at - samples[i - 1].position.at) > jump;
        const bool changes = !jumps && samples[i].offRoad != samples[i - 1].offRoad;
        if (!jumps && (changes || norm(pixel - overlay.lines.back().points.back()) > leastPixels))
            overlay.lines.back().points.push_back(pixel);
        if (jumps || changes)
            overlay.lines.push_back({{pixel}, samples[i].offRoad ? Ink::Warning : ink});
        if (trace.crashesAt(i))
            overlay.handles.push_back({pixel, Overlay::Shape::Ring, Ink::Warning});
    }
}

std::optional<Vec2> pixelAhead(const DriveScene& scene, const PinList::Entry& entry)
{
    const double depth = entry.distance ? aheadOn(scene.path, scene.camera.distance, *entry.distance) : 0;
    if (depth < scene.camera.lens.nearLimit || depth > scene.camera.lens.drawDistance)
        return {};
    if (scene.projection == DriveProjection::True) {
        const Projector projector = trueProjector(scene, eyeOf(scene));
        return projector.depths.contains(projector.depth(entry.point)) ? std::optional(projector.toScreen(entry.point))
                                                                       : std::nullopt;
    }
    const UnrolledRoad road(scene.path, scene.camera);
    const Strip* strip = road.stripAt(depth);
    const double offset = entry.pin.anchor.offsetFrom(scene.path.sample(*entry.distance).pose);
    return strip ? std::optional(road.stationAt(*strip, depth).at(offset)) : std::nullopt;
}

} // namespace

void markPlaytestOnPlan(Overlay& overlay, Workspace& workspace, const PlanCamera& camera)
{
    if (workspace.playtest()->active()) {
        const QList<const RunList::Entry*> runs = workspace.playtest()->runs()->shown();
        for (qsizetype run = runs.size(); run-- > 0;)
            markDrivenLine(overlay, runs[run]->trace, camera, run == 0 ? Ink::Camera : Ink::Plain);
    }
    markPins(overlay, workspace,
             [&](const PinList::Entry& entry) { return std::optional(camera.toScreen(entry.point)); });
}

void markPinsAhead(Overlay& overlay, Workspace& workspace, const DriveScene& scene)
{
    markPins(overlay, workspace, [&](const PinList::Entry& entry) { return pixelAhead(scene, entry); });
}

void markPinsOnPlot(Overlay& overlay, Workspace& workspace, const LanePlot& plot)
{
    const Bounds area = plot.areaOf(0);
    markPins(overlay, workspace, [&](const PinList::Entry& entry) {
        const Vec2 foot{plot.xOf(entry.distance.value_or(0)), std::min(area.min.y + 28, area.max.y)};
        return entry.distance && area.contains(foot) ? std::optional(foot) : std::nullopt;
    });
}

} // namespace chicane
