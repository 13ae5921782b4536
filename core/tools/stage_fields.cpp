// The fields of a stage: its layers, its traffic and its camera.

#include "core/tools/inspection.h"

#include "core/drive/car.h"
#include "core/model/camera_presets.h"
#include "core/model/limits.h"
#include "core/tools/shared_fields.h"

namespace chicane {
namespace {

auto lensValue(auto value)
{
    return member(&Stage::camera, value);
}

QList<ObjectType> vehiclesIn(const Document& document)
{
    QList<ObjectType> types = availableObjectTypes(document);
    types.removeIf([](const ObjectType& type) { return !type.vehicle; });
    return types;
}

void addShownLayers(FieldMaker<Stage>& stages)
{
    // The inspector makes every row at once. Each layer's own fields have the same switch.
    constexpr qsizetype mostListed = 100;
    if (const qsizetype count = stages.document().all<Layer>().size(); count == 0 || count > mostListed)
        return;
    stages.heading(Text::tr("Layers shown"));
    for (const Layer& layer : stages.document().all<Layer>()) {
        stages.add(
            Field::Kind::Toggle, "shows." + layer.name, layer.name,
            [id = layer.id](const Stage& stage) { return stage.layers.contains(id); },
            [id = layer.id](Document& document, StageId stage, bool shown) {
                document.change(stage, [&](Stage& own) { own.show(id, shown); });
            });
    }
}

void addTraffic(FieldMaker<Stage>& stages)
{
    const auto ofTraffic = [](auto field) { return member(&Stage::traffic, field); };
    stages.heading(Text::tr("Traffic"));
    stages
        .number("density", Text::tr("In each km"), {}, limits::trafficDensity, ofTraffic(&Traffic::density),
                [](Document& document, StageId id, double density) {
                    Traffic traffic = document[id].traffic;
                    traffic.density = density;
                    for (const char* name : {"Hatchback", "Saloon", "Van", "Bus"}) {
                        if (document[id].traffic.types.isEmpty() && density > 0)
                            traffic.types.append(adopt(document, bundledObjectType(name)));
                    }
                    document.change(id, [&](Stage& stage) { stage.traffic = traffic; });
                })
        .withSlider({0, 50}, 0);
    if (stages.first().traffic.density == 0)
        return;
    stages
        .number(
            "trafficSpeed", Text::tr("Speed"), Text::tr("km/h"), {4, limits::trafficSpeed.max * kilometresPerHour},
            [](const Stage& stage) { return roundTo(stage.traffic.speed * kilometresPerHour, 1); },
            [](Document& document, StageId id, double speed) {
                document.change(id,
                                [&](Stage& stage) { stage.traffic.speed = roundTo(speed / kilometresPerHour, 0.01); });
            })
        .withSlider({20, 160}, 0);
    stages.number("oncoming", Text::tr("Oncoming"), {}, limits::fraction, ofTraffic(&Traffic::oncoming))
        .withSlider(limits::fraction, 2)
        .explained(Text::tr("The share that comes the other way, where the road has a lane for it"));
    stages.add(Field::Kind::Toggle, "keepsLeft", Text::tr("Keeps left"), ofTraffic(&Traffic::keepsLeft));
    stages.wholeNumber("trafficSeed", Text::tr("Seed"), limits::seed, ofTraffic(&Traffic::seed)).withSlider({0, 99}, 0);
    addTypeList(stages, Text::tr("Vehicles"), vehiclesIn(stages.document()), ofTraffic(&Traffic::types));
}

void addCamera(FieldMaker<Stage>& stages)
{
    const QString metres = Text::tr("m");
    stages.heading(Text::tr("Camera"));
    stages.menu("cameraPreset", Text::tr("Use a preset"),
                {Text::tr("Chase"), Text::tr("Bumper"), Text::tr("High"), Text::tr("Long lens"), Text::tr("Flying")},
                [](Document& document, StageId id, int preset) {
                    document.change(
                        id, [&](Stage& stage) { stage.camera = withPreset(stage.camera, CameraPreset(preset)); });
                });
    stages.number("follow", Text::tr("Follow"), {}, limits::fraction, lensValue(&StageCamera::follow))
        .withSlider(limits::fraction, 2)
        .explained(Text::tr("How much of the car's sideways movement the camera takes on"));
    stages.number("aim", Text::tr("Aim"), {}, limits::fraction, lensValue(&StageCamera::aim))
        .withSlider(limits::fraction, 2)
        .explained(Text::tr("How far it turns from the road's heading to where the road vanishes"));
    stages.add(Field::Kind::Toggle, "showsCar", Text::tr("Shows the car"), lensValue(&StageCamera::showsCar));
    const QString whileDriving = Text::tr("A flying camera's motion, which shows while you drive");
    stages.number("sway", Text::tr("Sway"), metres, limits::sway, lensValue(&StageCamera::sway))
        .withSlider({0, 8}, 1)
        .explained(whileDriving);
    stages.number("bob", Text::tr("Bob"), metres, limits::sway, lensValue(&StageCamera::bob))
        .withSlider({0, 3}, 1)
        .explained(whileDriving);
    stages.number("roll", Text::tr("Roll"), Text::tr("°"), limits::roll, lensValue(&StageCamera::roll))
        .withSlider({0, 20}, 1)
        .explained(whileDriving);
    stages.add(Field::Kind::Toggle, "barrelRoll", Text::tr("Barrel roll"), lensValue(&StageCamera::barrelRoll))
        .explained(Text::tr("One full turn in the last tenth of the stage"));
    stages.number("drawDistance", Text::tr("Draw distance"), metres, limits::drawDistance,
                  lensValue(&StageCamera::drawDistance));
    stages.number("stripLength", Text::tr("Strip length"), metres, limits::stripLength,
                  lensValue(&StageCamera::stripLength));
    stages.number("nearLimit", Text::tr("Near limit"), metres, limits::nearLimit, lensValue(&StageCamera::nearLimit));
    stages
        .number("mostPixelRatio", Text::tr("Pixel ratio"), {}, limits::pixelRatio,
                lensValue(&StageCamera::mostPixelRatio))
        .explained(Text::tr("In a device frame the picture is drawn at no more than this, and scaled up"));
}

} // namespace

Fields cameraFields(const Editor& editor)
{
    Fields fields;
    if (!editor.stage())
        return fields;
    FieldMaker<Stage> stage(fields, editor.document(), {editor.stage()});
    stage
        .number("focalLength", Text::tr("Focal length"), Text::tr("px"), limits::focalLength,
                lensValue(&StageCamera::focalLength))
        .withSlider({150, 1200}, 0)
        .explained(Text::tr("In pixels of a picture 600 high; shorter is wider and feels faster"));
    stage.number("horizon", Text::tr("Horizon"), Text::tr("px"), limits::horizon, lensValue(&StageCamera::horizon))
        .withSlider({0, StageCamera::referenceRows}, 0)
        .explained(Text::tr("Its row in a picture 600 high; it can also be dragged in the preview"));
    stage
        .number("cameraHeight", Text::tr("Camera height"), Text::tr("m"), limits::cameraHeight,
                lensValue(&StageCamera::height))
        .withSlider({0.5, 12}, 2);
    return fields;
}

void addStageFields(FieldMaker<Stage> stages, const Editor& editor)
{
    stages.heading(Text::tr("Stage"));
    stages.add(Field::Kind::Text, "name", Text::tr("Name"), member(&Stage::name),
               [](Document& document, StageId id, const QString& name) {
                   document.change(Settings::id, [&](Settings& settings) {
                       for (RememberedExport& remembered : settings.exports)
                           remembered.stage = remembered.stage == document[id].name ? name : remembered.stage;
                   });
                   document.change(id, [&](Stage& stage) { stage.name = name; });
               });
    if (editor.path().closed())
        stages.readout(Text::tr("At its end"), Text::tr("Closed loop"));
    else
        stages
            .choice(
                "wraps", Text::tr("At its end"), {Text::tr("Finish"), Text::tr("Wrap to the start")},
                [](const Stage& stage) { return int(stage.wraps); },
                [](Document& document, StageId id, int wraps) {
                    document.change(id, [&](Stage& stage) { stage.wraps = wraps != 0; });
                })
            .explained(Text::tr("A wrapping stage restarts without closing on the plan, as most arcade laps do"));
    addTypeChoice(stages, "environment", Text::tr("Environment"), availableEnvironments(editor.document()),
                  member(&Stage::environment));
    addTypeChoice(stages, "vehicle", Text::tr("Player"), vehiclesIn(editor.document()), member(&Stage::vehicle));
    addShownLayers(stages);
    addTraffic(stages);
    addCamera(stages);
}

} // namespace chicane
