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

Status benchmarkPreview(Arguments& arguments, const Document& document)
{
    const QSize size = arguments.size("size", {1920, 1080});
    const auto projection = DriveProjection(arguments.choice("projection", {"classic", "true"}));
    const Network network(document);
    const StageId id = document.all<Stage>().empty() ? StageId() : document.all<Stage>().begin()->id;
    const StagePath path(network, id);
    if (!arguments.status())
        return arguments.status();
    if (path.empty())
        return failure(aboutFile(arguments.operand(0), {Text::tr("there is no stage with a road to drive on")}));

    TextureStore textures;
    textures.prepare(document);
    const auto frameAt = [&](int frame) {
        const DriveCamera camera = DriveCamera::forStage(document[id], size, path.length() * frame / frameCount);
        return buildDrawList(DriveScene{network, path, camera, Shading::Textured, projection, 0.0}, textures);
    };
    QImage picture;
    const double milliseconds = medianMilliseconds(frameCount, [&](int frame) { rasterise(frameAt(frame), picture); });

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
             {"projection", Text::tr("classic (default) or true."), "KIND"},
             {"dump", Text::tr("Writes the same frames for Canvas 2D, as DIR/frames.json."), "DIR"}},
            [](Arguments& arguments) {
                return loadDocument(arguments.operand(0)).and_then([&](const Document& document) {
                    return benchmarkPreview(arguments, document);
                });
            }};
}

} // namespace chicane
