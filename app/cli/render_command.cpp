#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/pictures.h"
#include "core/model/limits.h"
#include "core/render/drive_scene.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"

namespace chicane {
namespace {

enum class View { Drive, Plan, Isometric };

/// With the player's car at rest while the rest goes on.
Moment afterWaiting(const Network& network, const StagePath& path, double distance, double seconds)
{
    const Course course(network, path);
    Simulation simulation(course, distance);
    while (double(simulation.steps) * stepSeconds < seconds)
        simulation.step(course, {});
    return Moment::between(simulation, simulation, 1);
}

Result<DrawList> driveView(Arguments& arguments, const Network& network, QSize size, Shading shading,
                           TextureStore& textures)
{
    const StageId id = arguments.stage(network.document());
    const StagePath path(network, id);
    if (!arguments.status())
        return failure(arguments.status().error());
    if (path.empty())
        return failure(aboutFile(arguments.operand(0), {Text::tr("there is no stage with a road to drive on")}));

    // The length as `info` prints it may be rounded up.
    const Range onStage = path.repeats() ? Range{-1e9, 1e9} : Range{0, path.length() + 0.05};
    const double at = arguments.number("at", onStage, 0);
    const DriveView view{size, shading, DriveProjection(arguments.choice("projection", {"classic", "true"}))};
    DriveScene scene =
        arguments.has("play")
            ? view.following(network, path, afterWaiting(network, path, at, arguments.number("play", {0, 3600}, 0)))
            : view.still(network, path, at);
    DriveCamera& camera = scene.camera;
    camera.lens.focalLength = arguments.number("focal", {1, 1e6}, camera.lens.focalLength);
    camera.lens.horizon = arguments.number("horizon", {-1e6, 1e6}, camera.lens.horizon);
    camera.lens.height = arguments.number("camera-height", {0.001, 1e4}, camera.lens.height);
    return buildDrawList(scene, textures);
}

Status render(Arguments& arguments)
{
    if (!arguments.text("output").endsWith(".png", Qt::CaseInsensitive))
        return failure(Text::tr("give the picture's file with -o OUT.png"));
    const Result<Document> document = loadInput(arguments);
    if (!document)
        return failure(document.error());

    const auto view = View(arguments.choice("view", {"drive", "plan", "iso"}));
    const auto shading = Shading(arguments.choice("shading", {"textured", "wireframe", "mask"}));
    const QSize size = arguments.size("size", {900, 600});
    const Network network(*document);
    TextureStore textures;
    PlanCamera above{size, {}};
    above.setIsometric(view == View::Isometric);
    fitToNetwork(above, network);

    const Result<DrawList> list =
        view == View::Drive
            ? driveView(arguments, network, size, shading, textures)
            : buildDrawList(PlanScene{network, above, 1, {.layers = {*document, arguments.stage(*document)}}, shading},
                            textures);
    if (!arguments.status())
        return arguments.status();
    for (const QString& problem : textures.problems())
        printProblem(Text::tr("drawn as a placeholder: %1").arg(problem));
    return list.and_then([&](const DrawList& quads) { return savePng(rasterise(quads), arguments.text("output")); });
}

} // namespace

Command renderCommand()
{
    return {"render",
            Text::tr("Draws a picture, as the window would."),
            {"FILE"},
            withInputOptions(
                {{{"o", "output"}, Text::tr("The PNG file to write."), "OUT.png"},
                 {"view", Text::tr("drive (default), plan or iso."), "VIEW"},
                 {"stage", Text::tr("Default: the first."), "NAME"},
                 {"at", Text::tr("The camera's distance on the stage. Default: 0."), "METRES"},
                 {"play", Text::tr("Shows the player's car there, with traffic and camera after so long."), "SECONDS"},
                 {"size", Text::tr("Default: 900x600."), "WxH"},
                 {"focal", Text::tr("The focal length, in pixels of the output."), "PX"},
                 {"horizon", Text::tr("The horizon's row, in pixels of the output."), "PX"},
                 {"camera-height", Text::tr("Above the road."), "METRES"},
                 {"projection", Text::tr("classic (default) or true."), "KIND"},
                 {"shading", Text::tr("textured (default), wireframe or mask."), "KIND"}}),
            render};
}

} // namespace chicane
