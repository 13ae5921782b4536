#include "tests/bench/benchmarks.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "tests/bench/canvas_frames.h"

namespace chicane {
namespace {

constexpr int frameCount = 200;
/// As many as the peer draws before it starts its clock.
constexpr int untimedFrames = 10;

Status benchmarkPreview(Arguments& arguments, const Document& document)
{
    const QSize size = arguments.size("size", {1920, 1080});
    const auto projection = DriveProjection(arguments.choice("projection", {"classic", "true"}));
    const Network network(document);
    const StageId id = arguments.stage(document);
    const StagePath path(network, id);
    if (!arguments.status())
        return arguments.status();
    if (path.empty())
        return failure(aboutFile(arguments.operand(0), {Text::tr("there is no stage with a road to drive on")}));

    TextureStore textures;
    textures.prepare(document);
    // The car stands at even steps along the stage, in the traffic that a drive from there would meet.
    const Course course(network, path);
    std::vector<Moment> moments;
    for (int frame = 0; frame < frameCount; ++frame) {
        const Simulation start(course, path.length() * frame / frameCount);
        moments.push_back({frame / 3.0, start.car, start.traffic});
    }
    const DriveView view{size, Shading::Textured, projection};
    const auto frameAt = [&](int frame) {
        return buildDrawList(view.following(network, path, moments[size_t(frame)]), textures);
    };
    QImage picture;
    const auto draw = [&](int frame) { rasterise(frameAt(frame), picture); };
    for (int frame = 0; frame < untimedFrames; ++frame)
        draw(frame);
    const double milliseconds = medianMilliseconds(frameCount, draw);

    const Status dumped =
        arguments.has("dump") ? writeCanvasFrames(arguments.text("dump"), frameCount, frameAt) : Status();
    return dumped.and_then(
        [&] { return print(QStringLiteral("{\"ms_per_frame\": %1}\n").arg(roundedNumber(milliseconds, 4)).toUtf8()); });
}

} // namespace

Command previewBenchmark()
{
    return {"preview",
            Text::tr("Times building and drawing frames along the first stage."),
            {"FILE"},
            {{"size", Text::tr("Default: 1920x1080."), "WxH"},
             {"stage", Text::tr("Default: the first."), "NAME"},
             {"projection", Text::tr("classic (default) or true."), "KIND"},
             {"dump", Text::tr("Writes the same frames for Canvas 2D, as DIR/frames.json."), "DIR"}},
            [](Arguments& arguments) {
                return loadDocument(arguments.operand(0)).and_then([&](const Document& document) {
                    return benchmarkPreview(arguments, document);
                });
            }};
}

} // namespace chicane
