#include "core/tools/plan_marks.h"

#include "core/base/text.h"
#include "core/stage/race.h"

namespace chicane {
namespace {

void addDrivenLine(Overlay::Line& line, const Projector& view, const Stretch& stretch)
{
    double reached = stretch.start - stretch.skipped;
    for (size_t curve = 0; curve < 3; ++curve) {
        const double length = stretch.curveLength(curve);
        const bool plain = stretch.curveTurn(curve) == 0 && (!view.seesSides() || stretch.shape->ribs.size() == 2);
        const int steps = plain ? 1 : std::clamp(int(length * view.scale / 6), 1, 24);
        for (int step = 0; step <= steps; ++step) {
            const double distance = std::clamp(reached + length * step / steps, stretch.start, stretch.end());
            line.points.push_back(
                view.toScreen({stretch.line.poseAt(stretch.toLine(distance)).position, stretch.heightAt(distance)}));
        }
        reached += length;
    }
}

void markRoute(Overlay& overlay, const PlanContext& context)
{
    const Editor& editor = context.editor;
    const Projector view = context.camera.projector(heightsOf(editor.network()));
    QSet<RoadId> driven;
    bool joined = false;
    for (const Stretch& stretch : editor.path().stretches()) {
        driven.insert(stretch.shape->id);
        const bool inView = stretch.shape->bounds.overlaps(view.area);
        if (inView && !joined)
            overlay.lines.push_back({{}, Ink::Course});
        if ((joined = inView))
            addDrivenLine(overlay.lines.back(), view, stretch);
    }
    // The ways that are not taken at its forks.
    Stage stage = editor.document()[editor.stage()];
    stage.forEachRoute([&](const Route& route) {
        for (const Leg leg : route) {
            Stretch other(editor.network().shape(leg.road), leg.reversed);
            other.length = other.line.length();
            if (!driven.contains(leg.road) && other.shape->bounds.overlaps(view.area))
                addDrivenLine(overlay.lines.emplace_back(Overlay::Line{{}, Ink::Stage, Overlay::Stroke::Dashed}), view,
                              other);
        }
    });
}

} // namespace

void markStage(Overlay& overlay, const PlanContext& context)
{
    const StagePath& path = context.editor.path();
    // Where the stage is all there is, it needs no pointing out.
    if (context.editor.document().all<Road>().size() >
        std::ssize(path.stretches()) - (path.stretches().front().skipped > 0 ? 1 : 0))
        markRoute(overlay, context);

    const auto addLine = [&](double distance, const QString& text, Ink ink) {
        const PathSample at = path.sample(distance);
        const double reach = at.width / 2 + 7 / context.camera.scale;
        const Vec2 left = context.camera.toScreen({at.pose.toPlan({-reach, 0}), at.height});
        const Vec2 right = context.camera.toScreen({at.pose.toPlan({reach, 0}), at.height});
        overlay.lines.push_back({{left, right}, ink});
        overlay.labels.push_back({(left.x > right.x ? left : right) + Vec2{6, 0}, text, ink});
    };
    const Range race = raceOn(context.editor.document(), path, spansOn(context.editor.network(), path));
    addLine(race.min, Text::tr("Start"), Ink::Stage);
    for (const NodeId node : context.editor.breaks()) {
        overlay.handles.push_back({context.pixelOf(node), Overlay::Shape::Ring, Ink::Warning});
        overlay.labels.push_back(
            {context.pixelOf(node) + Vec2{12, 0}, Text::tr("The stage is broken here"), Ink::Warning});
    }
    if (!path.closed() && !path.brokenAt())
        addLine(race.max, path.repeats() ? Text::tr("Wraps to the start") : Text::tr("Finish"), Ink::Stage);
}

void markCamera(Overlay& overlay, const PlanContext& context, Outlook outlook)
{
    const StageCamera& lens = context.editor.document()[context.editor.stage()].camera;
    const PathSample eye = context.editor.path().sample(context.editor.playhead());
    const double halfAngle = std::atan(StageCamera::referenceRows * outlook.aspect / 2 / lens.focalLength);
    const double reach = std::min(lens.drawDistance, 140 / context.camera.scale);
    const Vec2 place = eye.pose.toPlan({outlook.offset, 0});
    const auto pixelAt = [&](double turn, double metres) {
        return context.camera.toScreen({place + directionOf(eye.pose.heading + turn) * metres, eye.height});
    };

    constexpr int steps = 24;
    Overlay::Line field{{pixelAt(0, 0)}, Ink::Camera, Overlay::Stroke::Filled};
    for (int i = 0; i <= steps; ++i)
        field.points.push_back(pixelAt(mix(-halfAngle, halfAngle, double(i) / steps), reach));
    overlay.lines.push_back(field);
    overlay.handles.push_back({pixelAt(0, 0), Overlay::Shape::Arrow, Ink::Camera, unit(pixelAt(0, 1) - pixelAt(0, 0))});
}

} // namespace chicane
