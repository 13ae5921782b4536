#include "tests/bench/benchmarks.h"

#include "core/base/text.h"
#include "core/generate/town.h"
#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "core/tools/plan_marks.h"
#include "core/tools/select_tool.h"

namespace chicane {
namespace {

/// Drags a crossing of the town's stage with the select tool, and draws both views after each step.
double millisecondsPerDragStep(int roadCount, bool isometric)
{
    constexpr int steps = 300;
    constexpr QSize paneSize(960, 720);
    Editor editor(generateTown(roadCount, 1));
    TextureStore textures;
    textures.prepare(editor.document());

    const Vec2 crossing{270, 180};
    PlanContext context{editor, {paneSize, crossing, 2}};
    context.camera.setIsometric(isometric);
    SelectTool tool(context);
    const Vec2 pressedAt = context.camera.toScreen({crossing});
    const std::unique_ptr<Gesture> drag = tool.press({pressedAt});

    QImage plan;
    QImage preview;
    return medianMilliseconds(steps, [&](int step) {
        drag->move({pressedAt + directionOf(step / 10.0) * 30});
        Overlay overlay;
        markPlan(overlay, context, 4.0 / 3);
        rasterise(buildDrawList(PlanScene{editor.network(), context.camera}, textures), plan);
        const Stage& stage = editor.document()[editor.stage()];
        rasterise(buildDrawList(DriveScene{editor.network(), editor.path(),

                                           DriveCamera::forStage(stage, paneSize, editor.playhead()), Shading::Textured,
                                           isometric ? DriveProjection::True : DriveProjection::Classic},
                                textures),
                  preview);
    });
}

Status benchmarkDrag(Arguments& arguments)
{
    const bool isometric = arguments.has("iso");
    const double small = millisecondsPerDragStep(1000, isometric);
    const double large = millisecondsPerDragStep(100'000, isometric);
    return print(QStringLiteral("{\"ms_at_1000\": %1, \"ms_at_100000\": %2, \"ratio\": %3}\n")
                     .arg(roundedNumber(small, 3), roundedNumber(large, 3), roundedNumber(large / small, 2))
                     .toUtf8());
}

} // namespace

Command dragBenchmark()
{
    return {"drag",
            Text::tr("Times one step of dragging a node, in towns of 1,000 and 100,000 roads."),
            {},
            {{"iso", Text::tr("With the isometric view and the true projection.")}},
            benchmarkDrag};
}

} // namespace chicane
